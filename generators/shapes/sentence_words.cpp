/// Strings that are words between spaces: how many words, how long, and how far apart.

#include <algorithm>
#include <utility>

#include "generators/shapes/strings.h"

namespace judge::gen {
namespace {

constexpr std::string_view word_nouns = "word/words/token/tokens";

std::vector<std::int64_t> word_lengths(std::string_view text) {
  std::vector<std::int64_t> lengths;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == ' ') continue;
    if (at == 0 || text[at - 1] == ' ') lengths.push_back(0);
    ++lengths.back();
  }
  return lengths;
}

/// The length of so many words of one length, with single spaces.
Number sentence_length(Number words, Number length) {
  return std::max<Number>(calculate(Op::Multiply, words, length + 1) - 1, 0);
}

struct WordLimits {
  Range count{0, infinity};
  Range length{1, infinity};

  bool allow(std::string_view text) const {
    const auto lengths = word_lengths(text);
    return count.contains(std::ssize(lengths)) &&
           std::ranges::all_of(lengths, [&](std::int64_t one) { return length.contains(one); });
  }
};

/// Fills gaps between words at random, until so many words are left.
void join_words(std::string& text, Number most, Random& random) {
  std::int64_t gaps = std::ssize(word_lengths(text)) - 1;
  Number excess = gaps + 1 - most;
  for (std::size_t at = 1; at < text.size() && excess > 0 && gaps > 0; ++at) {
    if (text[at] != ' ' || text[at - 1] == ' ' || random.below(gaps--) >= excess) continue;
    --excess;
    for (; at < text.size() && text[at] == ' '; ++at) text[at] = text[at - 1];
  }
}

/// Moves a space or a letter only where the rest of the text could not keep the limits otherwise.
void space_words(std::string& text, const WordLimits& limits, char filler) {
  const auto& [count, length] = limits;
  const bool ended_in_space = text.ends_with(' ');
  Number words = 0;
  Number run = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const Number rest = text.size() - at - 1;
    const Number needed = words < count.low ? sentence_length(count.low - words, length.low) : -1;
    const bool needs_space = run > 0 ? run >= length.high || (run >= length.low && rest <= needed)
                                     : words >= count.high || rest + 1 < length.low;
    const bool needs_letter =
        run > 0 ? run < length.low || rest > sentence_length(count.high - words, length.high)
                : rest < needed;
    if (needs_space) {
      text[at] = ' ';
    } else if (needs_letter && text[at] == ' ') {
      text[at] = run > 0 ? text[at - 1] : filler;
    }
    run = text[at] == ' ' ? 0 : run + 1;
    if (run == 1) ++words;
  }
  if (!ended_in_space) text.erase(text.find_last_not_of(' ') + 1);
}

class WordShape final : public StringShape {
 public:
  WordShape(FieldId text, WordLimits limits) : StringShape(text), limits_(limits) {}

 private:
  bool holds(std::string_view text) const override { return limits_.allow(text); }

  /// Those of all the lines on this field.
  WordLimits joint_limits(const Model& model) const {
    WordLimits joint;
    for (const WordShape* other : shapes_on<WordShape>(model, field_)) {
      joint.count &= other->limits_.count;
      joint.length &= other->limits_.length;
    }
    return joint;
  }

  void mend(InputDraft& draft, std::string& text) const override {
    const LegalValues legal = draft.legal(draft.plan[field_].item);
    if (holds(text) || legal.empty()) return;
    const WordLimits limits = joint_limits(draft.plan.model);
    const Number longest = sentence_length(limits.count.high, limits.length.high);
    text.resize(static_cast<std::size_t>(std::min<Number>(text.size(), longest)));
    join_words(text, limits.count.high, draft.random);
    space_words(text, limits, static_cast<char>(legal.nearest('a')));
  }

  void narrow_ranges(Plan& plan) const override {
    const WordLimits limits = joint_limits(plan.model);
    const Range lengths{sentence_length(limits.count.low, limits.length.low), infinity};
    plan.fields[plan[field_].is_global ? plan[field_].variable : field_].range &= lengths;
  }

  WordLimits limits_;
};

/// An integer argument is at most the number of words in a string argument.
class WithinWordCount final : public Shape {
 public:
  WithinWordCount(FieldId number, FieldId text) : number_(number), text_(text) {}

  Complaint violation(const Plan& plan, const Input& input) const override {
    const std::int64_t number = input[plan[number_].argument].integer();
    const std::int64_t words = count_words(plan, input);
    if (number <= words) return std::nullopt;
    return plan[number_].name + " is " + std::to_string(number) + " and " + plan[text_].name +
           " has " + counted(words, "word");
  }

  /// The number wraps round, so that it stays spread over the words.
  void enforce(InputDraft& draft) const override {
    const Range allowed =
        draft.plan[number_].range & Range{.high = count_words(draft.plan, draft.input)};
    if (allowed.empty()) return;
    Value& number = draft.input[draft.plan[number_].argument];
    const Number wrapped =
        allowed.low + (number.integer() - allowed.low) % (allowed.high - allowed.low + 1);
    number = static_cast<std::int64_t>(draft.is_orderly ? allowed.high : wrapped);
  }

  /// The text may be bounded only by an assumption, which comes later, so the bound is a link.
  void narrow_ranges(Plan& plan) const override {
    const Expr most_words =
        combine(Op::Divide, variable(plan[text_].variable) + constant(1), constant(2));
    plan.links.push_back({variable(plan[number_].variable), RelationOp::AtMost, most_words});
  }

 private:
  std::int64_t count_words(const Plan& plan, const Input& input) const {
    return std::ssize(word_lengths(string_in(input[plan[text_].argument])));
  }

  FieldId number_;
  FieldId text_;
};

std::string range_in_words(Range range) {
  if (range.is_single()) return to_string(range.low);
  if (range.high >= unbounded) return "at least " + to_string(range.low);
  return to_string(range.low) + " to " + to_string(range.high);
}

bool state_words(LineParser& line, const StringFields& texts, const std::optional<Range>& range,
                 Range WordLimits::* limit) {
  if (!range) return false;
  WordLimits limits;
  const Range kept = limits.*limit &= *range;
  const bool is_count = limit == &WordLimits::count;
  const std::string meaning =
      is_count
          ? " has " + range_in_words(kept) +
                (kept.high == 1 || (kept.low == 1 && kept.high >= unbounded) ? " word" : " words")
          : " has words of length " + range_in_words(kept);
  for (const FieldId text : texts)
    line.add(WordShape(text, limits), line.model[text].name + meaning);
  return !texts.empty() && !kept.empty();
}

/// The strings that hold the words. A list of strings holds its own, which are not these.
StringFields read_sentences(LineParser& line, const Term& subject = {.is_absent = true}) {
  const bool is_element = line.cursor.peek(2).folded == "[" || !subject.is_absent;
  StringFields texts = read_strings_meant(line, subject);
  const auto is_listed = [&](FieldId text) {
    const FieldId parent = line.model[text].parent;
    return parent != no_field && line.model[parent].kind == Kind::List;
  };
  return is_element || std::ranges::none_of(texts, is_listed) ? texts : StringFields{};
}

/// "at least one word in s".
bool read_word_amount(LineParser& line, const Term& subject) {
  const auto count = read_count_range(line);
  return count && line.take(word_nouns) &&
         state_words(line, read_sentences(line, subject), count, &WordLimits::count);
}

StringFields read_number_of_words(LineParser& line) {
  return line.take("the? number of") && line.take(word_nouns) ? read_sentences(line)
                                                              : StringFields{};
}

/// "the number of words in s is at most 9", "each word in s has a length of at most 9".
bool read_word_measure(LineParser& line, const Term& /*subject*/) {
  if (line.cursor.sees("the? number of")) {
    const StringFields texts = read_number_of_words(line);
    return state_words(line, texts, read_said_count_range(line), &WordLimits::count);
  }
  const bool is_length = line.take("the length of");
  if (!line.take("each/every/any") || !line.take(word_nouns)) return false;
  const StringFields texts = read_sentences(line);
  if (is_length) return state_words(line, texts, read_said_count_range(line), &WordLimits::length);
  if (!line.take("has/contains") && !line.take("consists of")) return false;
  const bool names_length = line.take("a? length of?");
  const auto length = read_count_range(line);
  return (names_length || line.take("letters/characters")) &&
         state_words(line, texts, length, &WordLimits::length);
}

bool state_within_word_count(LineParser& line, const Expr& number, const StringFields& texts) {
  const Model& model = line.model;
  if (texts.size() != 1 || !model[texts[0]].path.empty() || !number.is(Op::Field)) return false;
  const Field& field = model[number.field()];
  return field.kind == Kind::Integer && field.path.empty() &&
         line.add(WithinWordCount(number.field(), texts[0]),
                  field.name + " <= the number of words in " + model[texts[0]].name);
}

/// `1 <= k <= the number of words in s`, `1 <= the number of words in s <= 9`.
bool read_word_count_chain(LineParser& line, const Term& /*subject*/) {
  if (!line.cursor.sees_later("<= the? number of word/words/token/tokens")) return false;
  auto number = read_number(line);
  if (!number || !line.take("<=")) return false;
  if (!line.cursor.sees("the? number of")) {
    const auto low = std::exchange(number, read_number(line));
    if (!number || !line.take("<=") || !relate(line, *low, RelationOp::AtMost, *number))
      return false;
  }
  const StringFields texts = read_number_of_words(line);
  if (!number->is(Op::Constant)) return state_within_word_count(line, *number, texts);
  const auto count = line.cursor.sees("<=") ? read_said_count_range(line) : Range{};
  return count &&
         state_words(line, texts, *count & Range{.low = number->number}, &WordLimits::count);
}

/// "in the range [1, the number of words in s]", "at most the number of words in s".
bool read_word_count_bound(LineParser& line, const Term& subject) {
  const auto number = number_of(line, subject);
  if (!number) return false;
  const bool is_range = line.take("in the? range [");
  const auto low = is_range ? read_number(line) : std::nullopt;
  if (is_range ? !low || !line.take(",") || !relate(line, *low, RelationOp::AtMost, *number)
               : read_worded_comparison(line) != RelationOp::AtMost) {
    return false;
  }
  return state_within_word_count(line, *number, read_number_of_words(line)) &&
         (!is_range || line.take("]"));
}

/// "a single space", "exactly one space", "single spaces".
bool read_one_space(LineParser& line) {
  line.take("exactly/only/just?");
  return (line.take("a? single") || line.take("a/one") || read_plain_count(line) == 1) &&
         line.take("space/spaces character/characters?") &&
         (!line.cursor.at(TokenKind::Literal) || line.cursor.next().text == " ");
}

/// "every two consecutive words".
bool read_neighbouring_words(LineParser& line) {
  line.take("all/any/each/every/the/pair/of~");
  line.attempt([&] { return read_plain_count(line) == 2; });
  return line.take("consecutive/adjacent? pair/pairs? of?") && line.take(word_nouns);
}

bool read_separated_words(LineParser& line, const Term& /*subject*/) {
  if (!read_neighbouring_words(line)) return false;
  const bool names_text = line.cursor.sees("in/of");
  StringFields texts = names_text ? read_strings_meant(line) : StringFields{};
  if (!line.take("is/are/will/guaranteed/to/be/always~ separated by") || !read_one_space(line))
    return false;
  return state_single_spaced(line, names_text ? texts : read_strings_meant(line));
}

/// Such a sentence hardly means to allow a space at either end, so none is generated.
bool read_space_between_words(LineParser& line, const Term& subject) {
  return read_one_space(line) && line.take("between") && read_neighbouring_words(line) &&
         state_pattern(line, read_strings_meant(line, subject),
                       {" ?([^ ]+ ?)*", "has no two spaces in a row", "([^ ]+( [^ ]+)*)?"});
}

}  // namespace

Phrases sentence_word_phrases() {
  return {{Slot::AfterHas, read_word_amount},         {Slot::Choices, read_word_amount},
          {Slot::AfterHas, read_space_between_words}, {Slot::Clause, read_word_measure},
          {Slot::Clause, read_separated_words},       {Slot::Comparison, read_word_count_chain},
          {Slot::AfterIs, read_word_count_bound}};
}

}  // namespace judge::gen
