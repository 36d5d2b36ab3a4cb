#include <algorithm>
#include <utility>

#include "generators/language/line.h"
#include "generators/shapes/shapes.h"

namespace judge::gen {
namespace {

/// The list that holds the field's values: for a column, the list of rows.
int holder_of(const Model& model, int id) {
  const int parent = model[id].parent;
  return model[id].is_column() ? model[parent].parent : parent;
}

std::optional<Order> read_direction(Line& line) {
  Order order{.is_strict = line.take("strictly")};
  const bool is_negated = line.take("non -?");
  if (line.take("decreasing/descending/nonincreasing")) {
    order.descends = true;
  } else if (!line.take("increasing/ascending/nondecreasing")) {
    return std::nullopt;
  }
  order.doubts_ties = !is_negated && (line.cursor.previous().folded == "increasing" ||
                                      line.cursor.previous().folded == "decreasing");
  order.descends = order.descends != is_negated;
  return order;
}

/// `[1, 2, 3]`, `[1, 2, ..., n]`: consecutive integers.
std::optional<std::pair<Expr, Expr>> read_enumeration(Line& line) {
  if (!line.take("[/(/{")) return std::nullopt;
  const auto first = read_number(line);
  auto last = first;
  while (last && line.take(",")) {
    const bool skips = line.take("../... ,?");
    auto next = read_number(line);
    if (!skips && next != *last + constant(1)) return std::nullopt;
    last = std::move(next);
  }
  if (!last || !line.take("]/)/}")) return std::nullopt;
  return std::pair(*first, *last);
}

}  // namespace

bool state_distinct(Line& line, const Term& subject) {
  const Model& model = line.model;
  if (!subject.columns.empty()) {
    const int row = model[subject.columns.front()].parent;
    std::vector<int> key;
    std::string names;
    for (const int column : subject.columns) {
      if (model[column].parent != row || model[row].kind != Kind::List) return false;
      key.push_back(model[column].path.back().position);
      names += (names.empty() ? "" : ", ") + model[column].name;
    }
    return model[row].parent != none && line.add(distinct(line.model, model[row].parent, row, key),
                                                 "all (" + names + ") differ");
  }
  const auto id = field_of(line, subject);
  if (!id) return false;
  const Field& field = model[*id];
  int owner = model.arguments[field.argument];
  int element = *id;
  if (subject.is_whole && (subject.has_noun || field.path.empty() || field.is_column())) {
    owner = *id;
    const Field& item = model[field.item];
    const bool is_grid = item.kind == Kind::List && !item.is_tuple && item.is_global;
    const bool is_rows = item.is_tuple && !field.is_tuple;
    const bool is_deep = item.kind == Kind::List && ((subject.means_leaves && !is_rows) || is_grid);
    element = is_deep && model[item.item].is_leaf() ? item.item : field.item;
  }
  if (element == owner) return false;
  const std::string within = model[owner].path.empty() ? "" : " within " + model[owner].name;
  return line.add(distinct(line.model, owner, element),
                  "all " + model[element].name + " differ" + within);
}

bool read_distinct(Line& line, const Term& subject) {
  return line.take("all? pairwise/mutually? unique/distinct/different") &&
         state_distinct(line, subject);
}

bool read_sorted(Line& line, const Term& subject) {
  const Model& model = line.model;
  auto list = field_of(line, subject);
  if (!list) return false;
  std::optional<Term> key;
  if (!subject.is_whole) {
    key = subject;
    list = holder_of(model, *list);
  }
  const auto read_key = [&] {
    return !line.take("by/of their/the?") || (key = read_reference(line)).has_value();
  };
  line.take("a/an");
  const bool says_sorted = line.take("sorted");
  if (!read_key()) return false;
  std::optional<Order> order;
  line.attempt([&] { return line.take("in? a/an?") && (order = read_direction(line)); });
  if (!order && !says_sorted) return false;
  line.take("order/array/sequence?");
  if (*list == none || !read_key() || model[*list].kind == Kind::Tree) return false;

  Order stated = order.value_or(Order{});
  const int item = model[*list].item;
  if (key && key->expr != everywhere(model, item) && key->expr.id() != item) {
    const auto column = field_of(line, *key);
    if (!column || !model[*column].is_column() || model[*column].parent != item) return false;
    if (model[item].kind != Kind::List) return false;
    stated.column = model[*column].path.back().position;
  } else if (model[item].kind == Kind::Call || (subject.means_leaves && !model[item].is_leaf())) {
    return false;
  }
  const std::string direction =
      stated.is_strict ? (stated.descends ? "strictly decreasing" : "strictly increasing")
                       : (stated.descends ? "non-increasing" : "non-decreasing");
  const std::string by = stated.column == none ? "" : " by column " + std::to_string(stated.column);
  return line.add(sorted(*list, stated), model[*list].name + " is " + direction + by);
}

bool state_range(Line& line, const Expr& number,
                 const std::optional<std::pair<Expr, Expr>>& range) {
  return range && relate(line, range->first, Comparison::AtMost, number) &&
         relate(line, number, Comparison::AtMost, range->second);
}

bool read_permutation(Line& line, const Term& subject) {
  const Model& model = line.model;
  const auto id = field_of(line, subject);
  if (!id || !subject.is_whole || !line.take("a/an permutation/anagram/rearrangement of")) {
    return false;
  }
  std::vector<Term> other;
  if (line.attempt([&] { return (other = read_things(line)).size() == 1 && other[0].is_whole; })) {
    const Field& source = line.field(other[0]);
    return model[*id].path.empty() && source.path.empty() && source.kind == model[*id].kind &&
           source.kind != Kind::Tree && source.base == model[*id].base &&
           model[source.item].kind == model[model[*id].item].kind &&
           line.add(rearrangement(*id, other[0].expr.id()),
                    model[*id].name + " is a rearrangement of " + source.name) &&
           relate(line, subject.expr, Comparison::Equal, other[0].expr);
  }
  line.take("all/the/integers/numbers/values/in/range~");
  std::optional<std::pair<Expr, Expr>> range;
  if (!line.attempt([&] { return (range = read_interval(line)).has_value(); })) {
    range = read_enumeration(line);
  }
  const int leaf = leaf_of(model, *id);
  if (model[leaf].kind != Kind::Integer) return false;
  if (!state_range(line, everywhere(model, leaf), range)) return false;
  Expr count = subject.expr;
  if (model[*id].item != leaf) count = count * everywhere(model, model[*id].item);
  const Expr span = range->first.is(Op::Constant)
                        ? range->second + constant(1 - range->first.number)
                        : range->second - range->first + constant(1);
  return relate(line, count, Comparison::Equal,
                range->first == constant(1) ? range->second : span) &&
         line.add(distinct(line.model, *id, leaf), "all " + model[leaf].name + " differ");
}

}  // namespace judge::gen
