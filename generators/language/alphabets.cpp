#include <algorithm>
#include <array>
#include <cctype>
#include <climits>
#include <iterator>
#include <ranges>
#include <utility>

#include "generators/shapes/shapes.h"

namespace judge::gen {
namespace {

using ValueList = std::vector<std::int64_t>;

constexpr Number widest_listed_range = 4096;
constexpr std::string_view connectives = ",/and/or/:/(/)/{/}";
/// Words that say nothing about which characters are meant.
constexpr std::string_view fillers =
    "only/either/the/a/an/any/one/of/both/following/from/set/english/latin/character/characters/"
    "special/inclusive/string/ascii/square/brackets/mark/marks/sign/signs/in/small/decimal/"
    "arabic/operator/operators/plus";

/// A sign that a list may give by its name. Where a quotation follows, that says which is meant.
struct NamedSign {
  std::string_view phrase;
  std::string_view letters;
};
constexpr auto named_signs = std::to_array<NamedSign>({
    {"dot/dots/period/periods", "."},
    {"dash/dashes/hyphen/hyphens/minus sign/signs?", "-"},
    {"star/stars/asterisk/asterisks", "*"},
    {"comma/commas", ","},
    {"underscore/underscores", "_"},
    {"plus sign/signs", "+"},
    {"exclamation mark/marks?", "!"},
    {"question mark/marks?", "?"},
    {"colon/colons", ":"},
    {"semicolon/semicolons", ";"},
    {"backslash/backslashes", "\\"},
    {"forward? slash/slashes", "/"},
    {"dollar sign/signs?", "$"},
    {"apostrophe/apostrophes", "'"},
    {"single -? quote/quotes", "'"},
    {"double -? quote/quotes", "\""},
    {"square brackets", "[]"},
    {"curly brackets/braces", "{}"},
    {"tab/tabs", "\t"},
    {"newline/newlines", "\n"},
    {"new -? line", "\n"},
});

void add_range(ValueList& options, Number low, Number high) {
  for (Number x = low; x <= high; ++x) options.push_back(static_cast<std::int64_t>(x));
}

/// The items of a list such as "lowercase English letters, digits 1-9 and '*'".
class Alphabet {
 public:
  explicit Alphabet(LineParser& line) : line_(line), cursor_(line.cursor) {}

  /// Reads as far as the list goes, leaving a trailing "and" or "in" to the sentence.
  ValueList read() {
    std::size_t end = cursor_.position;
    while (true) {
      if (read_item()) {
        awaits_literal_ = false;
      } else if (cursor_.take("( excluding the quotes )") || cursor_.take(connectives)) {
        if (cursor_.previous().folded != ")" && cursor_.previous().folded != "}") continue;
      } else if (!read_filler()) {
        break;
      } else if (cursor_.previous().folded == "in") {
        continue;
      }
      end = cursor_.position;
    }
    cursor_.position = end;
    return awaits_literal_ ? ValueList{} : resolve();
  }

  bool is_distinct() const { return distinct_; }

 private:
  bool read_filler() {
    const bool is_article = cursor_.sees("a/an") && cursor_.peek(1).type != TokenKind::Word;
    if (is_article || cursor_.sees("the/both/a/an the? string/array/input")) {
      if (!cursor_.sees("the string") || cursor_.peek(2).type != TokenKind::Literal) return false;
    }
    const std::string& word = cursor_.peek().folded;
    if (cursor_.take("/")) return true;
    if (cursor_.take("if it is non - empty")) return true;
    if (!cursor_.take(fillers)) return false;
    // These words name no sign in particular, so one must be spelled out as well.
    for (const char* sign : {"bracket", "mark", "sign", "special", "operator", "plus"}) {
      awaits_literal_ = awaits_literal_ || word.starts_with(sign);
    }
    allows_sets_ = allows_sets_ || word == "string" || word == "following" || word == "brackets";
    return true;
  }

  std::optional<char> read_character() {
    const Token& token = cursor_.peek();
    std::optional<char> found;
    if (token.type == TokenKind::Literal && token.text.size() == 1) found = token.text[0];
    if (token.type == TokenKind::Numeral && token.value.is(Op::Constant) &&
        token.value.number <= 9) {
      found = static_cast<char>('0' + token.value.index());
    }
    if (token.type == TokenKind::Symbol && cursor_.sees("*/#/%/$/@/+/&")) found = token.text[0];
    const bool is_article = cursor_.sees("a") && !cursor_.sees("a ,/or/and/-/to");
    if (token.type == TokenKind::Word && token.text.size() == 1 && !is_article &&
        !line_.names.contains(token.text)) {
      found = token.text[0];
    }
    if (found) cursor_.next();
    return found;
  }

  bool read_characters() {
    const bool is_interval = cursor_.take("in? the? range [");
    const auto first = read_character();
    if (!first) return false;
    std::optional<char> last = first;
    if (cursor_.take(is_interval ? "," : "-/to/through/..")) last = read_character();
    if (!last || *last < *first || *first < 0 || (is_interval && !cursor_.take("]"))) return false;
    add_range(listed_, *first, *last);
    return true;
  }

  bool read_named_sign() {
    const auto* const sign = std::ranges::find_if(
        named_signs, [&](const NamedSign& x) { return cursor_.take(x.phrase); });
    if (sign == named_signs.end()) return false;
    allows_sets_ = allows_sets_ || sign->letters.size() > 1;
    cursor_.take("character/characters/symbol/symbols?");
    const bool is_quoted = cursor_.peek(cursor_.sees("(/:") ? 1 : 0).type == TokenKind::Literal;
    if (!is_quoted) listed_.insert(listed_.end(), sign->letters.begin(), sign->letters.end());
    return true;
  }

  /// "any valid ASCII character", "any of the 256 ASCII characters".
  bool read_all_of_ascii() {
    cursor_.take("any/possible/valid/standard/character/characters/out/of/the~");
    if (cursor_.previous().folded == "of") cursor_.take("all the?");
    if (cursor_.at(TokenKind::Numeral) && cursor_.peek().value.number > SCHAR_MAX) cursor_.next();
    const bool is_found = cursor_.take("ascii character/characters/table/value/values");
    ascii_ = ascii_ || is_found;
    return is_found;
  }

  bool read_item() {
    const auto note = [&](std::string_view phrase, bool& flag) {
      const bool found = cursor_.take(phrase);
      flag = flag || found;
      return found;
    };
    if (note("lowercase", lower_) || note("lower -? case?", lower_) || note("uppercase", upper_) ||
        note("upper -? case?", upper_) || note("capital", upper_) ||
        note("letter/letters/alphabet/alphabets", letters_) || note("digit/digits", digits_) ||
        note("space/spaces", spaces_) || note("printable", printable_) ||
        note("parentheses", parentheses_) || note("distinct/unique", distinct_)) {
      return true;
    }
    if (cursor_.take("alphanumeric")) return letters_ = digits_ = true;
    if (note("symbol/symbols", symbols_) || note("punctuation mark/marks?", symbols_) ||
        note("alphabetic/alphabetical", letters_) || read_named_sign() ||
        line_.attempt([&] { return read_all_of_ascii(); })) {
      return true;
    }
    if (cursor_.sees("english characters")) letters_ = true;
    if (line_.attempt([&] { return read_characters(); })) return true;
    if (!cursor_.at(TokenKind::Literal) || !(allows_sets_ || parentheses_ || symbols_))
      return false;
    const std::string& text = cursor_.next().text;
    listed_.insert(listed_.end(), text.begin(), text.end());
    return true;
  }

  /// A class stands for all its members unless some are listed: "digits from '1' to '9'".
  ValueList resolve() const {
    ValueList options = listed_;
    const auto lists = [&](char low, char high) {
      return std::ranges::any_of(listed_, [&](auto x) { return low <= x && x <= high; });
    };
    const bool any_case = letters_ && !lower_ && !upper_ && !lists('a', 'z') && !lists('A', 'Z');
    if (any_case || (lower_ && !lists('a', 'z'))) add_range(options, 'a', 'z');
    if (any_case || (upper_ && !lists('A', 'Z'))) add_range(options, 'A', 'Z');
    if (digits_ && !lists('0', '9')) add_range(options, '0', '9');
    if (spaces_) options.push_back(' ');
    if (parentheses_) add_range(options, '(', ')');
    if (printable_) add_range(options, ' ', '~');
    const auto is_sign = [](std::int64_t code) {
      return code > 0 && std::ispunct(static_cast<int>(code)) != 0;
    };
    if (symbols_ && std::ranges::none_of(listed_, is_sign)) {
      std::ranges::copy_if(std::views::iota(0, SCHAR_MAX), std::back_inserter(options), is_sign);
    }
    if (ascii_ && options.empty()) add_range(options, 1, SCHAR_MAX);
    return std::ranges::all_of(options, [](auto x) { return x > 0; }) ? options : ValueList{};
  }

  LineParser& line_;
  Cursor& cursor_;
  ValueList listed_;
  bool lower_ = false;
  bool upper_ = false;
  bool letters_ = false;
  bool digits_ = false;
  bool spaces_ = false;
  bool printable_ = false;
  bool parentheses_ = false;
  bool symbols_ = false;
  bool ascii_ = false;
  bool distinct_ = false;
  bool allows_sets_ = false;
  bool awaits_literal_ = false;
};

bool read_numbers(LineParser& line, const Expr& leaf) {
  ValueList options;
  const auto read_item = [&] {
    std::optional<std::pair<Expr, Expr>> interval;
    if (line.take("an integer in the range")) {
      interval = read_interval(line);
    } else if (line.cursor.at(TokenKind::Literal)) {
      const std::string& text = line.cursor.next().text;
      if (text.size() != 1 || text[0] < '0' || text[0] > '9') return false;
      interval = {constant(text[0] - '0'), constant(text[0] - '0')};
    } else if (const auto number = read_number(line)) {
      interval = {*number, *number};
    }
    if (!interval || !interval->first.is(Op::Constant) || !interval->second.is(Op::Constant)) {
      return false;
    }
    const Range range{interval->first.number, interval->second.number};
    if (range.high - range.low > widest_listed_range) return false;
    if ((range & Range{INT64_MIN, INT64_MAX}) != range) return false;
    add_range(options, range.low, range.high);
    return true;
  };
  return read_list(line, read_item) && relate_one_of(line, leaf, options);
}

}  // namespace

bool read_list(LineParser& line, const std::function<bool()>& read_item) {
  line.take("only/either/one/of/the/following/values/integers/numbers/digits/strings/in/set/:~");
  const bool is_bracketed = line.take("{");
  if (!read_item()) return false;
  while (line.attempt([&] { return (line.take(",? and/or") || line.take(",")) && read_item(); })) {
  }
  if (is_bracketed && !line.take("}")) return false;
  line.take("only");
  return true;
}

std::vector<std::int64_t> read_alphabet(LineParser& line) {
  // "Only digits" and "2 digits" say more than which letters are meant.
  const bool is_counted =
      line.cursor.at(TokenKind::Numeral) && line.cursor.peek(1).type == TokenKind::Word;
  if (is_counted || line.cursor.sees("only/both")) return {};
  Alphabet alphabet(line);
  ValueList letters = alphabet.read();
  return alphabet.is_distinct() ? ValueList{} : letters;
}

bool read_choices(LineParser& line, const Term& subject) {
  if (!subject.expr.is(Op::Field)) return false;
  const Model& model = line.model;
  const FieldId id = subject.expr.field();
  if (subject.is_whole && !is_throughout(model, subject.expr)) return false;
  const FieldId leaf = subject.is_whole ? leaf_of(model, id) : id;
  const Expr element = subject.is_whole ? everywhere(model, leaf) : subject.expr;
  if (model[leaf].kind != Kind::Letter) return read_numbers(line, element);

  if (read_phrase(line, Slot::Choices, subject)) return true;

  Alphabet alphabet(line);
  if (!relate_one_of(line, element, alphabet.read())) return false;
  const FieldId text = model[leaf].parent;
  return !alphabet.is_distinct() ||
         (text != no_field &&
          state_distinct(line, text, leaf,
                         model[text].path.empty() ? "" : " within " + model[text].name));
}

}  // namespace judge::gen
