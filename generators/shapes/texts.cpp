#include <algorithm>
#include <utility>

#include "generators/shapes/strings.h"

namespace judge::gen {
namespace {

bool is_balanced(std::string_view text) {
  std::int64_t depth = 0;
  for (const char letter : text) {
    if (letter == '(') ++depth;
    if (letter == ')' && --depth < 0) return false;
  }
  return depth == 0;
}

/// Turns the parentheses that cannot be matched. An odd number of them stays unbalanced.
void balance(std::string& text) {
  const auto is_parenthesis = [](char letter) { return letter == '(' || letter == ')'; };
  std::int64_t left = std::ranges::count_if(text, is_parenthesis);
  std::int64_t depth = 0;
  for (char& letter : text) {
    if (!is_parenthesis(letter)) continue;
    if (depth == 0) letter = '(';
    if (depth >= left--) letter = ')';
    depth += letter == '(' ? 1 : -1;
  }
}

/// Draws a letter anew until it is not the banned one.
using Replace = std::function<void(char& letter, char banned)>;

struct TextProperty {
  const char* explanation;
  const char* pattern;  ///< The same, for a string that has other patterns. Null if there is none.
  bool (*holds)(std::string_view text);
  void (*repair)(std::string& text, const Replace& replace);
};

constexpr TextProperty no_leading_zero{
    " has no leading zero", "0?|[^0].*",
    [](std::string_view text) { return text.size() < 2 || text.front() != '0'; },
    [](std::string& text, const Replace& replace) { replace(text.front(), '0'); }};
constexpr TextProperty trimmed{
    " has no space at either end", "([^ ](.*[^ ])?)?",
    [](std::string_view text) { return !text.starts_with(' ') && !text.ends_with(' '); },
    [](std::string& text, const Replace& replace) {
      replace(text.front(), ' ');
      replace(text.back(), ' ');
    }};
constexpr TextProperty single_spaced{
    " has no two spaces in a row", " ?([^ ] ?)*",
    [](std::string_view text) { return text.find("  ") == std::string_view::npos; },
    [](std::string& text, const Replace& replace) {
      for (std::size_t i = 1; i < text.size(); ++i) {
        if (text[i - 1] == ' ') replace(text[i], ' ');
      }
    }};
constexpr TextProperty palindrome{
    " is a palindrome", nullptr,
    [](std::string_view text) { return std::equal(text.begin(), text.end(), text.rbegin()); },
    [](std::string& s, const Replace&) { std::copy_n(s.begin(), s.size() / 2, s.rbegin()); }};
constexpr TextProperty balanced{" has balanced parentheses",
                                R"(<all> where all = ([^()]|\(<all>\))*)", is_balanced,
                                [](std::string& text, const Replace&) { balance(text); }};

class TextShape final : public StringShape {
 public:
  TextShape(FieldId text, const TextProperty& property) : StringShape(text), property_(property) {}

 private:
  bool holds(std::string_view text) const override { return property_.holds(text); }

  std::optional<Automaton> automaton() const override {
    return property_.pattern == nullptr ? std::nullopt : compile_pattern(property_.pattern);
  }

  void mend(InputDraft& draft, std::string& text) const override {
    const LegalValues legal = draft.legal(draft.plan[field_].item);
    if (legal.first >= legal.last || holds(text)) return;
    property_.repair(text, [&](char& letter, char banned) {
      while (letter == banned) letter = static_cast<char>(legal.pick(draft.random));
    });
  }

  std::vector<Relation> requirements(const Plan& plan) const override {
    const PlannedField& text = plan[field_];
    const bool is_all_parentheses = plan[text.item].range == Range{'(', ')'};
    if (&property_ != &balanced || !text.is_global || !is_all_parentheses) return {};
    const Expr parity = combine(Op::Remainder, variable(text.variable), constant(2));
    return {{parity, RelationOp::AtMost, constant(0)}};
  }

  const TextProperty& property_;
};

class Vocabulary final : public FieldShape {
 public:
  Vocabulary(FieldId text, std::vector<std::string> words)
      : FieldShape(text), words_(std::move(words)) {}

 private:
  Complaint check(const Plan& plan, const Value& text) const override {
    if (std::ranges::count(words_, text.string()) > 0) return std::nullopt;
    return plan[field_].name + " is " + quoted_value(text);
  }

  /// The first letter picks the word, so that runs and repeats in the draft carry over.
  void repair(InputDraft& /*draft*/, Value& text) const override {
    if (std::ranges::count(words_, text.string()) > 0) return;
    text = words_[static_cast<unsigned char>(text.string()[0]) % words_.size()];
  }

  void narrow_ranges(Plan& plan) const override {
    const auto [shortest, longest] = std::ranges::minmax(words_, {}, &std::string::size);
    plan.fields[field_].range &= {shortest.size(), longest.size()};
    plan.fields[plan[field_].item].range &= {'!', '~'};
  }

  std::vector<std::string> words_;
};

bool state_property(LineParser& line, const StringFields& texts, const TextProperty& property) {
  for (const FieldId text : texts) {
    line.add(TextShape(text, property), line.model[text].name + property.explanation);
  }
  return !texts.empty();
}

/// "The words of s" and "the digits of s" stand for s here.
bool state_text(LineParser& line, const Term& subject, const TextProperty& property) {
  const auto id = subject.is_absent ? std::nullopt : field_of(line, subject);
  const bool is_string = id && is_string_field(line.model, *id);
  return state_property(line, is_string ? StringFields{*id} : read_strings_meant(line, subject),
                        property);
}

/// A list of digits may start with 0 only if that is all of it.
bool state_no_leading_zero(LineParser& line, const Term& subject) {
  Model& model = line.model;
  const auto id = field_of(line, subject);
  if (id && model[*id].kind == Kind::Integer) return true;
  if (!id || model[*id].kind != Kind::List || model[leaf_of(model, *id)].kind == Kind::Letter) {
    return state_text(line, subject, no_leading_zero);
  }
  // A linked list may hold its digits in either order.
  if (!model[*id].path.empty() || model[*id].base.is(Notation::Sequence) ||
      model[model[*id].item].kind != Kind::Integer)
    return false;
  const FieldId first = column_of(model, *id, 0);
  return relate(line, everywhere(model, first), RelationOp::AtLeast,
                combine(Op::Min, subject.expr - constant(1), constant(1)));
}

bool read_text_kind(LineParser& line, const Term& subject) {
  if (line.take("a? palindrome/palindromic")) return state_text(line, subject, palindrome);
  if (line.take("a balanced/valid parentheses string")) return state_text(line, subject, balanced);
  return line.take("separated by a/exactly? single/one space") && subject.has_noun &&
         state_text(line, subject, single_spaced);
}

/// "leading zeros", "leading or trailing spaces".
bool read_forbidden_ends(LineParser& line, const Term& subject) {
  if (!line.take("leading")) return false;
  if (line.take("space/spaces? or/and/nor trailing white? space/spaces/whitespace")) {
    return state_text(line, subject, trimmed);
  }
  if (!line.take("zero/zeros/zeroes") && read_number(line) != constant(0)) return false;
  line.attempt([&] {
    if (!line.take(",/(? except for? the? number?")) return false;
    line.cursor.next();
    return line.take("itself )?");
  });
  return state_no_leading_zero(line, subject);
}

/// `"UP", "DOWN" or "LEFT"`, for whole strings.
bool read_words(LineParser& line, const Term& subject) {
  if (!subject.is_whole) return false;
  const FieldId text = line.model[leaf_of(line.model, subject.expr.field())].parent;
  if (line.model[text].kind != Kind::Text) return false;
  // "s consists of "G" and "()"" is about pieces of a string, which is not read.
  if (text == subject.expr.field() && line.cursor.previous().folded != "is") return false;
  std::vector<std::string> words;
  const auto read_item = [&] {
    if (!line.cursor.at(TokenKind::Literal)) return false;
    words.push_back(line.cursor.next().text);
    return true;
  };
  if (!read_list(line, read_item)) return false;
  if (std::ranges::max(words, {}, &std::string::size).size() < 2) return false;
  return line.add(Vocabulary(text, words),
                  line.model[text].name + " is one of \"" + join(words, "\", \"") + "\"");
}

}  // namespace

bool state_single_spaced(LineParser& line, const StringFields& texts) {
  return state_property(line, texts, single_spaced);
}

Phrases text_phrases() {
  return {{Slot::AfterIs, read_text_kind},
          {Slot::AfterNo, read_forbidden_ends},
          {Slot::Choices, read_words}};
}

}  // namespace judge::gen
