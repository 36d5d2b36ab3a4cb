#include <algorithm>
#include <utility>

#include "generators/language/line.h"
#include "generators/shapes/shapes.h"
#include "judge/base/text.h"

namespace judge::gen {
namespace {

constexpr std::size_t longest_comma_list = 16;

bool is_unknown(const Expr& expr) { return expr.is(Op::Field) && expr.id() < 0; }
bool has_unknown(const Expr& expr) { return any_part(expr, is_unknown); }
bool has_fraction(const Expr& expr) {
  return any_part(expr, [](const Expr& part) { return part.is(Op::Decimal); });
}
bool has_field(const Expr& expr) {
  return any_part(expr, [](const Expr& part) { return part.is(Op::Field); });
}

bool is_of_kind(const Model& model, const Expr& expr, Kind kind) {
  return expr.is(Op::Field) && model[expr.id()].kind == kind;
}

/// The length of a row: `grid[i].length`, `grid[0].length`.
bool is_row_length(const Model& model, const Expr& expr) {
  return expr.is(Op::Field) && model[expr.id()].has_length() && !model[expr.id()].path.empty() &&
         std::ranges::all_of(expr.operands, [](const Expr& subscript) {
           return subscript.is(Op::Index) || subscript.is(Op::Constant);
         });
}

bool is_first_row_length(const Model& model, const Expr& expr) {
  return is_row_length(model, expr) && !model[expr.id()].is_column() &&
         expr.operands.back() == constant(0);
}

/// Defines the one unknown in `side == value`, by undoing the arithmetic around it.
void solve(Line& line, const Expr& side, const Expr& value) {
  if (is_unknown(side)) {
    const std::string& name = line.unknowns->at(-1 - side.id());
    if (is_row_length(line.model, value)) line.meaning.rectangular.push_back(value.id());
    line.meaning.definitions.emplace_back(name, Term{value});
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

void define(Line& line, const Expr& side, const Expr& value) {
  std::vector<const Expr*> fields;
  collect(value, Op::Field, fields);
  const bool is_simple = fields.size() <= 4 && (is_unknown(side) || !side.is(Op::Field));
  if (has_unknown(side) && !has_unknown(value) && has_field(value) && is_simple) {
    solve(line, side, value);
  }
}

/// Brings constants to the units of the field that they bound: reals are scaled, and a digit is a
/// character. False where a real meets anything but a constant or another real.
bool match_units(const Model& model, Expr& side, const Expr& other) {
  const auto is_real = [&](const Expr& expr) { return is_of_kind(model, expr, Kind::Real); };
  if (is_real(other)) {
    if (side.is(Op::Constant)) side = side * constant(real_scale);
    if (side.is(Op::Decimal)) side.op = Op::Constant;
    return side.is(Op::Constant) || is_real(side);
  }
  if (is_of_kind(model, other, Kind::Letter) && side.is(Op::Constant) &&
      Range{0, 9}.contains(side.number)) {
    side.number += '0';
  }
  return !has_fraction(side) && (is_real(side) || !any_part(side, is_real));
}

/// Notes rows whose lengths the relation makes alike, and says whether the side is now global.
bool settle_rows(Line& line, Expr& side, Comparison comparison, const Expr& other) {
  const Model& model = line.model;
  if (!is_row_length(model, side) || model[side.id()].is_global) return is_global(model, side);
  if (std::ranges::count(line.meaning.rectangular, side.id()) > 0) return true;
  const bool is_equal = comparison == Comparison::Equal;
  const bool is_shared =
      is_global(model, other) ||
      (other.is(Op::Field) && std::ranges::count(line.meaning.rectangular, other.id()) > 0) ||
      (is_row_length(model, other) && other.operands != side.operands);
  // Statements write `grid[0].length` for the width, but `triangle[0].length == 1` for one row.
  if (is_first_row_length(model, side) ? is_equal && other.is(Op::Constant)
                                       : !(is_equal && is_shared && is_everywhere(model, side))) {
    return false;
  }
  line.meaning.rectangular.push_back(side.id());
  return true;
}

/// Whether one reference has all the indexes, so that checking takes one pass over an argument.
bool has_nested_indexes(const Model& model, const Relation& relation) {
  std::set<int> all;
  std::size_t most = 0;
  const auto note = [&](const Expr& expr, std::set<int>& ids) {
    std::vector<const Expr*> indexes;
    collect(expr, Op::Index, indexes);
    for (const Expr* index : indexes) ids.insert(index->id());
  };
  for (const Expr* side : {&relation.left, &relation.right}) {
    if (!is_global(model, *side)) note(*side, all);
  }
  for (const Expr* reference : relation.parts(Op::Field)) {
    std::set<int> own;
    note(*reference, own);
    if (own.size() <= reference->operands.size()) most = std::max(most, own.size());
  }
  return most >= all.size();
}

bool is_enforceable(const Model& model, const Relation& relation) {
  const auto is_limit = [&](const Expr& element, const Expr& bound) {
    return is_global(model, bound) && (is_global(model, element) || is_everywhere(model, element));
  };
  if (is_limit(relation.left, relation.right) || is_limit(relation.right, relation.left))
    return true;
  const auto references = relation.parts(Op::Field);
  const auto is_cell = [&](const Expr* x) {
    return model[x->id()].is_leaf() && !model[x->id()].is_global;
  };
  const auto is_total = [&](const Expr* x) { return model[x->id()].kind == Kind::Total; };
  return std::ranges::any_of(references, is_cell) && std::ranges::none_of(references, is_total) &&
         has_nested_indexes(model, relation);
}

std::optional<Comparison> read_comparison(Line& line) {
  if (line.take("<")) return Comparison::Less;
  // A stray empty superscript is common after this sign.
  if (line.take("<= ^?")) return Comparison::AtMost;
  if (line.take("==/=")) return Comparison::Equal;
  if (line.take("!=")) return Comparison::Unequal;
  if (line.take(">=")) return Comparison::AtLeast;
  if (line.take(">")) return Comparison::Greater;
  return std::nullopt;
}

/// A comma list. It stops at a comma that starts another chain: `1 <= a <= 5, 1 <= b <= 6`.
std::vector<Expr> read_group(Line& line, bool is_first, bool may_list) {
  std::vector<Expr> group;
  auto term = read_number(line);
  while (term && group.size() < longest_comma_list) {
    group.push_back(std::move(*term));
    const auto continues = [&] {
      term = line.take(",") ? read_number(line) : std::nullopt;
      if (!term) return false;
      return is_first || (has_field(*term) && has_field(group.back())) ||
             (term->is(Op::Index) && group.back().is(Op::Index));
    };
    if (!may_list || !line.attempt(continues)) return group;
  }
  return {};
}

/// `max(nums[i]) <= k` bounds every element.
std::vector<Expr> read_maximum(Line& line) {
  std::optional<Term> element;
  const bool found = line.attempt([&] {
    return line.take("max (") && (element = read_reference(line)) && !element->is_whole &&
           line.take(")") && line.cursor.sees("</<=");
  });
  return found ? std::vector{element->expr} : std::vector<Expr>{};
}

/// `a[0] == a[n] == 0` fixes each of the two, which is easier to meet than a tie between them.
void fix_to_constants(Line& line, std::size_t first) {
  auto& relations = line.meaning.relations;
  for (std::size_t i = relations.size(); i > first + 1; --i) {
    const Relation& later = relations[i - 1];
    Relation& earlier = relations[i - 2];
    if (later.comparison == Comparison::Equal && later.right.is(Op::Constant) &&
        earlier.comparison == Comparison::Equal && earlier.right == later.left &&
        earlier.left.is(Op::Field) && line.model[earlier.left.id()].is_leaf() &&
        !is_global(line.model, earlier.left)) {
      earlier.right = later.right;
    }
  }
}

/// `x == 3 or 4`, after the 3.
bool read_alternatives(Line& line, const std::vector<Expr>& subjects, const Expr& first) {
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

/// `s != t` and `rows[i] != rows[j]`, which compare things and not their quantities.
bool read_difference(Line& line) {
  const auto a = read_reference(line);
  const auto b = a && line.take("!=") ? read_reference(line) : std::nullopt;
  if (!b || !a->expr.is(Op::Field) || !b->expr.is(Op::Field)) return false;
  const Field& field = line.field(*a);
  if (a->expr.id() == b->expr.id() && field.path.size() == 1 && a->expr != b->expr &&
      is_throughout(line.model, a->expr) && is_throughout(line.model, b->expr) &&
      (field.is_leaf() || (a->is_whole && b->is_whole))) {
    if (!line.take("for/if/when/where all? i != j")) line.take("for all i < j");
    return line.add(distinct(line.model, field.parent, a->expr.id()),
                    "all " + field.name + " differ");
  }
  if (!a->is_whole || !b->is_whole || !field.path.empty() || !line.field(*b).path.empty()) {
    return false;
  }
  return line.add(different(a->expr.id(), b->expr.id()),
                  field.name + " differs from " + line.field(*b).name);
}

}  // namespace

bool relate(Line& line, Expr left, Comparison comparison, Expr right) {
  const Model& model = line.model;
  if (has_unknown(left) || has_unknown(right)) {
    if (comparison != Comparison::Equal) return true;
    define(line, left, right);
    define(line, right, left);
    return true;
  }
  const Expr stated_left = left;
  if (!match_units(model, left, right) || !match_units(model, right, stated_left)) return false;
  const bool is_left_global = settle_rows(line, left, comparison, right);
  const bool is_right_global = settle_rows(line, right, comparison, left);
  Relation relation{std::move(left), comparison, std::move(right)};
  // Such as `n == nums.length`, once it has defined n.
  if (comparison == Comparison::Equal && relation.left == relation.right) return true;
  const bool is_sound =
      (is_left_global && is_right_global) || is_enforceable(model, relation) || line.is_in_guard;
  line.meaning.relations.push_back(std::move(relation));
  return is_sound;
}

bool relate_one_of(Line& line, Expr left, std::vector<std::int64_t> options) {
  if (has_unknown(left) || options.empty() || !match_units(line.model, left, {}) ||
      is_of_kind(line.model, left, Kind::Real))
    return false;
  std::ranges::sort(options);
  options.erase(std::unique(options.begin(), options.end()), options.end());
  line.meaning.relations.push_back({std::move(left), Comparison::OneOf, {}, std::move(options)});
  return is_enforceable(line.model, line.meaning.relations.back());
}

bool read_chain(Line& line) {
  if (line.attempt([&] { return read_difference(line); })) return true;
  std::vector<Expr> left = read_maximum(line);
  if (left.empty()) left = read_group(line, true, true);
  const std::size_t first = line.meaning.relations.size();
  int links = 0;
  while (const auto comparison = left.empty() ? std::nullopt : read_comparison(line)) {
    std::vector<Expr> right = read_group(line, false, comparison != Comparison::Unequal);
    if (right.empty()) return false;
    if (comparison == Comparison::Equal && links == 0 &&
        line.attempt([&] { return read_alternatives(line, left, right.front()); })) {
      return true;
    }
    // `a != b != c` is written for "all three differ", which is not what a chain would say.
    if (comparison == Comparison::Unequal && line.cursor.sees("!=")) return false;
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

bool read_columns(Line& line) {
  const auto row = read_reference(line);
  if (!row || !row->is_whole || !line.take("==/= [/(")) return false;
  const int id = row->expr.id();
  if (!line.model[line.model[id].item].is_leaf() || line.model[id].kind != Kind::List) return false;
  if (!is_throughout(line.model, row->expr)) return false;
  std::vector<std::string> names;
  do {
    if (!line.cursor.at(Token::Type::Word) || std::ssize(names) == most_columns) return false;
    const int position = static_cast<int>(names.size());
    names.push_back(line.cursor.next().text);
    Expr column = row->expr;
    column.number = column_of(line.model, id, position);
    column.operands.push_back(constant(position));
    line.meaning.definitions.emplace_back(replace_all(names.back(), "_", ""), Term{column});
  } while (line.take(","));
  line.meaning.phrases.push_back("the columns of " + line.model[id].name + " are " +
                                 join(names, ", "));
  return line.take("]/)") && relate(line, row->expr, Comparison::Equal, constant(names.size()));
}

bool read_guard(Line& line, std::size_t first) {
  if (!line.take(",? for/where/when all/any/each/every?")) return false;
  auto& relations = line.meaning.relations;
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
      if (!interval || has_fraction(interval->first) || has_fraction(interval->second))
        return false;
      relations.push_back({interval->first, Comparison::AtMost, *index});
      relations.push_back({*index, Comparison::AtMost, interval->second});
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
