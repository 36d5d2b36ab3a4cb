/// Phrases that say in words how long a list or string is, or that a number is a power.

#include <cstdint>
#include <optional>
#include <vector>

#include "generators/shapes/shapes.h"

namespace judge::gen {
namespace {

/// The length that a subject has. "The strings of words" have that of `words[i]`.
std::optional<Expr> length_meant(const LineParser& line, const Term& subject) {
  if (!subject.is_whole || !subject.columns.empty() || subject.means_leaves) return std::nullopt;
  if (!subject.has_noun) return subject.expr;
  const auto list = field_of(line, subject);
  if (!list || !line.model[line.model[*list].item].has_length()) return std::nullopt;
  return everywhere(line.model, line.model[*list].item);
}

/// "at most 9", "between 1 and n", "3".
bool read_amount_of(LineParser& line, const Expr& length) {
  if (line.take("between") || line.take("in the range")) {
    return relate_range(line, length, read_interval(line));
  }
  const auto comparison = read_worded_comparison(line).value_or(RelationOp::Equal);
  if (line.unknowns && line.cursor.peek().text.size() > 1) return false;
  const auto amount = line.take("one")   ? constant(1)
                      : line.take("two") ? constant(2)
                                         : read_number(line);
  return amount && relate(line, length, comparison, *amount);
}

/// "a length of at most 9", "the same length", after "has" or "is of".
bool read_worded_length(LineParser& line, const Term& subject) {
  const auto length = length_meant(line, subject);
  if (!length) return false;
  if (line.take("a/the? length/size of?")) return read_amount_of(line, *length);
  if (!line.take("the? same/equal length/lengths/size")) return false;
  if (!is_throughout(line.model, *length) || length->operands.size() != 1) return false;
  Expr other = *length;
  other.operands[0] = Expr{Op::Index, length->operands[0].index() == 0 ? 1 : 0};
  return relate(line, *length, RelationOp::Equal, other);
}

bool read_of_length(LineParser& line, const Term& subject) {
  return line.take("all? of") && read_worded_length(line, subject);
}

/// "at least two elements", after "has".
bool read_number_of_parts(LineParser& line, const Term& subject) {
  const auto length = length_meant(line, subject);
  if (!length || !length->is(Op::Field) || !read_amount_of(line, *length)) return false;
  const Field& field = line.model[length->field()];
  if (field.kind == Kind::Text) return line.take("character/characters");
  if (field.kind == Kind::Tree || field.base.is(Notation::Sequence)) {
    return (field.kind == Kind::Tree || line.model[field.item].is_leaf()) &&
           line.take("node/nodes");
  }
  return line.take(line.model[field.item].is_leaf() ? "element/elements/integers/numbers"
                                                    : "row/rows");
}

bool read_power_of_base(LineParser& line, const Term& subject) {
  const auto number = number_of(line, subject);
  if (!number || !line.take("a? power/powers of")) return false;
  const auto base = line.take("two") ? constant(2) : read_number(line);
  if (!base || !base->is(Op::Constant) || base->number < 2 || base->number > INT32_MAX)
    return false;
  std::vector<std::int64_t> powers;
  for (Number power = 1; power <= INT64_MAX; power *= base->number) {
    powers.push_back(static_cast<std::int64_t>(power));
  }
  return relate_one_of(line, *number, powers);
}

}  // namespace

Phrases measure_phrases() {
  return {{Slot::AfterHas, read_worded_length},
          {Slot::AfterHas, read_number_of_parts},
          {Slot::AfterIs, read_of_length},
          {Slot::AfterIs, read_power_of_base}};
}

}  // namespace judge::gen
