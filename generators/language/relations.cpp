#include <algorithm>
#include <utility>

#include "generators/shapes/shapes.h"
#include "judge/base/text.h"

namespace judge::gen {
namespace {

constexpr std::size_t longest_comma_list = 16;
/// Definitions are expanded where they are used, so large ones could grow without end.
constexpr std::size_t most_fields_in_a_definition = 4;

bool has_unknown(const Expr& expr) { return contains(expr, Op::Unknown); }
bool has_name(const Expr& expr) { return contains(expr, Op::Field) || has_unknown(expr); }

/// Defines the one unknown in `side == value`, by undoing the arithmetic around it.
void solve(LineParser& line, const Expr& side, const Expr& value) {
  if (side.is(Op::Unknown)) {
    const std::string& name = line.unknowns->at(side.index());
    if (is_row_length(line.model, value)) line.builder.rectangular.push_back(value.field());
    line.definitions.emplace_back(name, Term{value});
    return;
  }
  const Expr& a = side.operands[0];
  const Expr& b = side.operands[1];
  const bool is_left = has_unknown(a);
  const Expr& other = is_left ? b : a;
  if (!other.is(Op::Constant) || !is_global(line.model, value)) return;
  if (side.is(Op::Add)) solve(line, is_left ? a : b, value - other);
  if (side.is(Op::Subtract) && is_left) solve(line, a, value + other);
  if (side.is(Op::Multiply)) solve(line, is_left ? a : b, combine(Op::Divide, value, other));
}

void define(LineParser& line, const Expr& side, const Expr& value) {
  if (!has_unknown(side) || has_unknown(value)) return;
  const std::size_t fields = parts_of(value, Op::Field).size();
  if (fields > 0 && fields <= most_fields_in_a_definition) solve(line, side, value);
}

std::optional<RelationOp> read_comparison(LineParser& line) {
  if (line.take("<")) return RelationOp::Less;
  // A stray empty superscript is common after this sign.
  if (line.take("<= ^?")) return RelationOp::AtMost;
  if (line.take("==/=")) return RelationOp::Equal;
  if (line.take("!=")) return RelationOp::Unequal;
  if (line.take(">=")) return RelationOp::AtLeast;
  if (line.take(">")) return RelationOp::Greater;
  return std::nullopt;
}

/// A comma list. It stops at a comma that starts another chain: `1 <= a <= 5, 1 <= b <= 6`.
std::vector<Expr> read_group(LineParser& line, bool is_first, bool may_list) {
  std::vector<Expr> group;
  auto term = read_number(line);
  while (term && group.size() < longest_comma_list) {
    group.push_back(std::move(*term));
    const auto continues = [&] {
      term = line.take(",") ? read_number(line) : std::nullopt;
      if (!term || (!is_first && line.cursor.sees("!="))) return false;
      return is_first || (has_name(*term) && has_name(group.back())) ||
             (term->is(Op::Index) && group.back().is(Op::Index));
    };
    if (!may_list || !line.attempt(continues)) return group;
  }
  return {};
}

/// `max(nums[i]) <= k` bounds every element.
std::vector<Expr> read_maximum(LineParser& line) {
  std::optional<Term> element;
  const bool found = line.attempt([&] {
    return line.take("max (") && (element = read_reference(line)) && !element->is_whole &&
           line.take(")") && line.cursor.sees("</<=");
  });
  return found ? std::vector{element->expr} : std::vector<Expr>{};
}

/// `a[0] == a[n] == 0` fixes each of the two, which is easier to meet than a tie between them.
void fix_to_constants(LineParser& line, std::size_t first) {
  auto& relations = line.builder.relations;
  for (std::size_t i = relations.size(); i > first + 1; --i) {
    const Relation& later = relations[i - 1];
    Relation& earlier = relations[i - 2];
    if (later.comparison == RelationOp::Equal && later.right.is(Op::Constant) &&
        earlier.comparison == RelationOp::Equal && earlier.right == later.left &&
        earlier.left.is(Op::Field) && line.model[earlier.left.field()].is_leaf() &&
        !is_global(line.model, earlier.left)) {
      earlier.right = later.right;
    }
  }
}

/// `x == 3 or 4`, after the 3.
bool read_alternatives(LineParser& line, const std::vector<Expr>& subjects, const Expr& first) {
  if (!first.is(Op::Constant)) return false;
  std::vector<std::int64_t> options{static_cast<std::int64_t>(first.number)};
  for (bool is_last = false; !is_last;) {
    is_last = line.take(",? or");
    if (!is_last && !line.take(",")) return false;
    const auto option = read_number(line);
    if (!option || !option->is(Op::Constant)) return false;
    options.push_back(static_cast<std::int64_t>(option->number));
  }
  return std::ranges::all_of(subjects,
                             [&](const Expr& x) { return relate_one_of(line, x, options); });
}

}  // namespace

bool relate(LineParser& line, const Expr& left, RelationOp comparison, const Expr& right) {
  if (!has_unknown(left) && !has_unknown(right)) {
    return line.builder.relate(left, comparison, right, line.is_in_guard);
  }
  if (comparison == RelationOp::Equal) {
    define(line, left, right);
    define(line, right, left);
  }
  return true;
}

bool relate_one_of(LineParser& line, const Expr& left, std::vector<std::int64_t> options) {
  return !has_unknown(left) && line.builder.relate_one_of(left, std::move(options));
}

bool relate_range(LineParser& line, const Expr& number,
                  const std::optional<std::pair<Expr, Expr>>& range) {
  return range && relate(line, range->first, RelationOp::AtMost, number) &&
         relate(line, number, RelationOp::AtMost, range->second);
}

bool read_chain(LineParser& line) {
  if (read_phrase(line, Slot::Comparison)) return true;
  std::vector<Expr> left = read_maximum(line);
  if (left.empty()) left = read_group(line, true, true);
  const std::size_t first = line.builder.relations.size();
  int links = 0;
  while (const auto comparison = left.empty() ? std::nullopt : read_comparison(line)) {
    std::vector<Expr> right = read_group(line, false, comparison != RelationOp::Unequal);
    if (right.empty()) return false;
    if (comparison == RelationOp::Equal && links == 0 &&
        line.attempt([&] { return read_alternatives(line, left, right.front()); })) {
      return true;
    }
    // `a != b != c` is written for "all three differ", which is not what a chain would say.
    if (comparison == RelationOp::Unequal && line.cursor.sees("!=")) return false;
    for (const Expr& a : left) {
      for (const Expr& b : right) {
        if (!relate(line, a, *comparison, b)) return false;
      }
    }
    left = std::move(right);
    ++links;
  }
  fix_to_constants(line, first);
  return links > 0;
}

bool read_columns(LineParser& line) {
  const auto row = read_reference(line);
  if (!row || !row->is_whole || !line.take("==/= [/(")) return false;
  const FieldId id = row->expr.field();
  if (line.model[id].kind != Kind::List || !can_have_columns(line.model, id)) return false;
  if (!is_throughout(line.model, row->expr)) return false;
  std::vector<std::string> names;
  do {
    if (!line.cursor.at(TokenKind::Word) || std::ssize(names) == most_columns) return false;
    const int position = static_cast<int>(names.size());
    names.push_back(line.cursor.next().text);
    Expr column = row->expr;
    column.number = static_cast<int>(column_of(line.model, id, position));
    const bool is_whole = !line.model[column.field()].is_leaf();
    column.operands.push_back(constant(position));
    line.definitions.emplace_back(replace_all(names.back(), "_", ""), Term{column, is_whole});
  } while (line.take(","));
  line.explanations.push_back("the columns of " + line.model[id].name + " are " +
                              join(names, ", "));
  return line.take("]/)") && relate(line, row->expr, RelationOp::Equal, constant(names.size()));
}

bool read_guard(LineParser& line, std::size_t first) {
  if (!line.take(",? for/where/when all/any/each/every?")) return false;
  auto& relations = line.builder.relations;
  const std::size_t count = relations.size();
  if (count == first) return false;
  line.is_in_guard = true;
  const bool is_chain = line.attempt([&] { return read_chain(line); });
  line.is_in_guard = false;
  if (!is_chain) {
    line.take("valid/possible? index/indices?");
    const auto index = read_number(line);
    if (!index || !index->is(Op::Index)) return false;
    line.take(",/and j");
    if (line.take("lies/is? in the? range?")) {
      const auto interval = read_interval(line);
      if (!interval || contains(interval->first, Op::Decimal) ||
          contains(interval->second, Op::Decimal))
        return false;
      relations.push_back({interval->first, RelationOp::AtMost, *index});
      relations.push_back({*index, RelationOp::AtMost, interval->second});
    }
  }
  const std::vector guards(relations.begin() + static_cast<std::ptrdiff_t>(count), relations.end());
  relations.resize(count);
  for (Relation& relation : std::span(relations).subspan(first)) {
    const auto indexes = relation.parts(Op::Index);
    for (const Relation& guard : guards) {
      const auto needed = guard.parts(Op::Index);
      const auto is_bound = [&](const Expr* index) {
        return std::ranges::any_of(indexes, [&](const Expr* x) { return *x == *index; });
      };
      if (needed.empty() || has_unknown(guard.left) || has_unknown(guard.right) ||
          !std::ranges::all_of(needed, is_bound)) {
        return false;
      }
    }
    relation.guards = guards;
  }
  return true;
}

}  // namespace judge::gen
