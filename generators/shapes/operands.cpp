#include "generators/shapes/operands.h"

#include <algorithm>

namespace judge::gen {

std::optional<FieldId> integer_list(const LineParser& line, const Term& subject) {
  const auto id = field_of(line, subject);
  if (!id || line.model[*id].kind != Kind::List) return std::nullopt;
  return line.model[line.model[*id].item].kind == Kind::Integer ? id : std::nullopt;
}

std::optional<FieldId> tree_field(const LineParser& line, const Term& subject) {
  const auto id = field_of(line, subject);
  return id && line.model[*id].kind == Kind::Tree ? id : std::nullopt;
}

std::optional<FieldId> argument_field(const LineParser& line, const Term& subject) {
  const auto id = field_of(line, subject);
  return id && subject.is_whole && line.model[*id].path.empty() ? id : std::nullopt;
}

std::optional<FieldId> read_whole_argument(LineParser& line) {
  const std::vector<Term> things = read_things(line);
  return things.size() == 1 ? argument_field(line, things[0]) : std::nullopt;
}

std::optional<FieldId> read_which_tree(LineParser& line) {
  std::vector<FieldId> trees = line.model.arguments;
  if (line.take("in/of")) {
    const auto named = read_whole_argument(line);
    if (!named) return std::nullopt;
    trees = {*named};
  }
  std::erase_if(trees, [&](FieldId id) { return line.model[id].kind != Kind::Tree; });
  return trees.size() == 1 ? std::optional(trees[0]) : std::nullopt;
}

std::optional<Expr> read_global_number(LineParser& line) {
  auto number = read_number(line);
  if (!number || contains(*number, Op::Decimal) || contains(*number, Op::Unknown))
    return std::nullopt;
  return is_global(line.model, *number) ? number : std::nullopt;
}

std::optional<Number> read_small_count(LineParser& line) {
  Number count = 0;
  for (const char* word : {"one", "two", "three"}) {
    ++count;
    if (line.take(word)) return count;
  }
  const auto number = read_number(line);
  if (!number || !number->is(Op::Constant) || !Range{0, most_elements}.contains(number->number))
    return std::nullopt;
  return number->number;
}

bool is_cell_grid(const Model& model, FieldId field) {
  if (model[field].kind != Kind::List) return false;
  const Field& row = model[model[field].item];
  return (row.kind == Kind::List || row.kind == Kind::Text) && row.is_global &&
         model[row.item].is_leaf();
}

int tuple_width(const Model& model, FieldId tuple) {
  if (!model[tuple].is_tuple || model[model[tuple].item].kind != Kind::Integer) return 0;
  // In `a.length == b.length == 2`, each link of the chain is a relation.
  for (const Relation& relation : model.relations) {
    if (relation.comparison != RelationOp::Equal || !relation.left.is(Op::Field) ||
        relation.left.field() != tuple) {
      continue;
    }
    if (relation.right.is(Op::Field)) tuple = relation.right.field();
    if (relation.right.is(Op::Constant) && relation.right.number <= most_columns)
      return static_cast<int>(relation.right.number);
  }
  return 0;
}

std::vector<FieldId> first_columns(Model& model, FieldId tuple, int count) {
  std::vector<FieldId> columns(count);
  for (int i = 0; i < count; ++i) columns[i] = column_of(model, tuple, i);
  return columns;
}

}  // namespace judge::gen
