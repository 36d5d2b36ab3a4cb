/// Numbers that are held as digits: whole strings, tokens, and the numbers within a string.

#include <algorithm>
#include <limits>
#include <utility>

#include "generators/shapes/strings.h"

namespace judge::gen {
namespace {

/// The automaton of a range has a few states for each digit.
constexpr Number most_bound_digits = 1000;
/// Powers of ten from here on are spelled out, since arithmetic saturates.
constexpr Number first_long_exponent = 19;

using NumeralRange = std::pair<std::string, std::string>;

std::string numeral_pattern(const NumeralRange& range) {
  return "<" + range.first + "-" + range.second + ">";
}

/// "1 to 10^100".
std::string numeral_range_in_words(const NumeralRange& range) {
  const auto spelled = [](const std::string& numeral) {
    if (std::ssize(numeral) < first_long_exponent - 1) return numeral;
    if (numeral.find_first_not_of('9') == numeral.npos)
      return "10^" + std::to_string(numeral.size()) + " - 1";
    const bool is_power = numeral[0] == '1' && numeral.find_first_not_of('0', 1) == numeral.npos;
    return is_power ? "10^" + std::to_string(numeral.size() - 1) : numeral;
  };
  return spelled(range.first) + " to " + spelled(range.second);
}

/// "in the range [1, 10^100]", "between 1 and 9".
std::optional<NumeralRange> read_numeral_range(LineParser& line) {
  line.take("in/within the? inclusive? range of?");
  const bool is_bracketed = line.take("[");
  if (!is_bracketed && !line.take("between/from")) return std::nullopt;
  const auto low = read_long_constant(line);
  if (!low || !line.take(is_bracketed ? "," : "and/to")) return std::nullopt;
  const auto high = read_long_constant(line);
  if (!high || (is_bracketed && !line.take("]"))) return std::nullopt;
  if (!line.take("( both? inclusive )")) line.take(",? inclusive");
  return NumeralRange{*low, *high};
}

bool read_no_leading_zeros(LineParser& line) {
  return line.take(",? with/and has/have? no leading zero/zeros/zeroes") ||
         line.take(",? without any? leading zero/zeros/zeroes");
}

/// "represents an integer in the range [1, 9]", "is a positive integer without leading zeros".
bool read_numeral(LineParser& line, const Term& subject) {
  const StringFields texts = strings_of(line, subject);
  if (texts.empty()) return false;
  if (!line.take("is/are a? string/strings? representing") &&
      !line.take("represent/represents/is/are"))
    return false;
  line.take("a/an/valid~");
  const bool is_positive = line.take("positive");
  const bool is_natural = is_positive || line.take("non -? negative") || line.take("nonnegative");
  if (!line.take("decimal? integer/integers") && !line.take("whole number/numbers")) return false;
  std::optional<NumeralRange> range;
  const bool has_range =
      line.attempt([&] { return (range = read_numeral_range(line)).has_value(); });
  const bool is_plain = read_no_leading_zeros(line);
  if (has_range && !is_plain) return state_numerals(line, texts, range->first, range->second);
  if (!has_range && !is_natural) return false;
  const std::string plain = has_range     ? numeral_pattern(*range)
                            : is_positive ? R"([1-9]\d*)"
                                          : R"((0|[1-9]\d*))";
  return state_pattern(line, texts,
                       {.pattern = is_plain ? plain : "0*" + plain,
                        .generated = plain,
                        .is_ordered = !has_range || !range->first.starts_with('-')});
}

/// `"+", "-" or an integer in the range [-9, 9]`.
bool read_tokens(LineParser& line, const Term& subject) {
  const StringFields texts = strings_of(line, subject);
  if (texts.empty() || !line.cursor.sees_later("integer/number")) return false;
  Words choices;
  bool has_numbers = false;
  const auto read_item = [&] {
    line.take("an/the operator/operators/string :?");
    if (line.cursor.at(TokenKind::Literal)) {
      choices.push_back(literal_pattern(line.cursor.next().text));
      return true;
    }
    line.take("a? string? representing");
    const auto range = line.take("a/an integer/number") ? read_numeral_range(line) : std::nullopt;
    if (range) choices.push_back(numeral_pattern(*range));
    has_numbers = has_numbers || range;
    return range.has_value();
  };
  return read_list(line, read_item) && has_numbers &&
         state_pattern(line, texts, {join(choices, "|")});
}

/// "a positive number less than 100", "non-negative integers in the range [0, 9]".
std::optional<Range> read_magnitudes(LineParser& line) {
  if (line.take("will? is/are? guaranteed? to? fit/fits in/into/within a signed?")) {
    const bool is_int = read_plain_count(line) == std::numeric_limits<std::uint32_t>::digits;
    if (!is_int || !line.take("-? bit signed? integer")) return std::nullopt;
    return Range{0, INT32_MAX};
  }
  if (!line.take("is/are") && !line.take("will be")) return std::nullopt;
  line.take("a/an?");
  const Range signs{line.take("positive") ? 1 : 0, unbounded};
  line.take("non -? negative");
  line.take("integer/integers/number/numbers?");
  const auto range = read_count_range(line);
  // Digits are seen without their sign, which does no harm where the range is the same on both
  // sides.
  if (!range || range->high >= unbounded ||
      (range->low > -unbounded && range->low < -range->high)) {
    return std::nullopt;
  }
  return *range & signs;
}

/// "all the integers in s are in the range [1, 300]", which is of each run of digits.
bool read_numbers_within(LineParser& line, const Term& /*subject*/) {
  if (!line.take("all/each/every the? integer/integers/number/numbers values?") ||
      !line.cursor.sees("in"))
    return false;
  const StringFields texts = read_strings_meant(line);
  const auto magnitudes = texts.empty() ? std::nullopt : read_magnitudes(line);
  if (!magnitudes) return false;
  const NumeralRange range{to_string(magnitudes->low), to_string(magnitudes->high)};
  const std::string number = (read_no_leading_zeros(line) ? "" : "0*") + numeral_pattern(range);
  return state_pattern(line, texts,
                       {R"(\D*()" + number + R"((\D+)" + number + R"()*\D*)?)",
                        "holds only numbers from " + numeral_range_in_words(range)});
}

/// "at least two numbers in s".
bool read_number_amount(LineParser& line, const Term& subject) {
  const auto least = line.take("at least") ? read_plain_count(line) : std::nullopt;
  if (!least || *least < 1 || !line.take("number/numbers/integer/integers")) return false;
  return state_pattern(line, read_strings_meant(line, subject),
                       {R"(\D*(\d+\D+){)" + to_string(*least - 1) + R"(}\d.*)",
                        "holds at least " + counted(static_cast<std::uint64_t>(*least), "number")});
}

}  // namespace

std::optional<std::string> read_long_constant(LineParser& line) {
  std::string numeral;
  const auto read_power = [&] {
    if (line.cursor.next().value != constant(10) || !line.take("^/**")) return false;
    const Expr& exponent = line.cursor.next().value;
    if (!exponent.is(Op::Constant) ||
        !Range{first_long_exponent, most_bound_digits}.contains(exponent.number))
      return false;
    const bool is_below = line.take("-");
    numeral =
        is_below ? std::string(exponent.index(), '9') : "1" + std::string(exponent.index(), '0');
    return !is_below || line.cursor.next().value == constant(1);
  };
  if (line.attempt(read_power)) return numeral;
  const auto number = line.cursor.at(TokenKind::Literal) ? std::nullopt : read_number(line);
  if (!number || !number->is(Op::Constant) ||
      !Range{-unbounded, unbounded}.contains(number->number)) {
    return std::nullopt;
  }
  return to_string(number->number);
}

bool state_numerals(LineParser& line, const StringFields& texts, const std::string& low,
                    const std::string& high) {
  const std::string plain = numeral_pattern({low, high});
  const bool is_natural = !low.starts_with('-');
  return state_pattern(line, texts,
                       {.pattern = is_natural ? "0*" + plain : plain,
                        .meaning = "is an integer from " + numeral_range_in_words({low, high}),
                        .generated = plain,
                        .is_ordered = is_natural});
}

bool is_ordered_string(const Model& model, FieldId text) {
  const auto allows_only_digits = [&](const Relation& relation) {
    return relation.left == everywhere(model, model[text].item) && relation.guards.empty() &&
           !relation.options.empty() && relation.options.front() >= '0' &&
           relation.options.back() <= '9';
  };
  return std::ranges::any_of(model.relations, allows_only_digits) ||
         std::ranges::any_of(shapes_on<PatternShape>(model, text), &PatternShape::is_ordered);
}

Phrases numeral_phrases() {
  return {{Slot::Predicate, read_numeral},
          {Slot::AfterIs, read_tokens},
          {Slot::Clause, read_numbers_within},
          {Slot::AfterHas, read_number_amount}};
}

}  // namespace judge::gen
