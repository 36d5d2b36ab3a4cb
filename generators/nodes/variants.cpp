#include <array>

#include "generators/nodes/notation.h"
#include "generators/nodes/variant.h"

namespace judge::gen {

const NodeVariant& circular_list_variant();
const NodeVariant& doubly_linked_variant();
const NodeVariant& employee_variant();
const NodeVariant& graph_variant();
const NodeVariant& multilevel_variant();
const NodeVariant& nary_tree_variant();
const NodeVariant& nested_integer_variant();
const NodeVariant& next_tree_variant();
const NodeVariant& parent_tree_variant();
const NodeVariant& plain_list_variant();
const NodeVariant& plain_tree_variant();
const NodeVariant& polynomial_variant();
const NodeVariant& quad_tree_variant();
const NodeVariant& random_list_variant();
const NodeVariant& ring_tree_variant();

// Where a starter does not define its class, the first whose words the statement has is taken.
std::span<const NodeVariant* const> node_variants() {
  static const std::array all{
      &quad_tree_variant(),      &nary_tree_variant(),     &random_list_variant(),
      &multilevel_variant(),     &ring_tree_variant(),     &next_tree_variant(),
      &doubly_linked_variant(),  &circular_list_variant(), &graph_variant(),
      &parent_tree_variant(),    &polynomial_variant(),    &employee_variant(),
      &nested_integer_variant(),
  };
  return all;
}

const NodeVariant* variant_of(Type type) {
  const Type base = type.base();
  if (!base.is(TypeKind::Node)) return nullptr;
  for (const NodeVariant* variant : node_variants()) {
    if (base == variant->type) return variant;
  }
  for (const NodeVariant* variant : {&plain_list_variant(), &plain_tree_variant()}) {
    if (base == variant->type) return variant;
  }
  return nullptr;
}

const NodeVariant* table_variant_of(Type type) {
  if (type.base() == list_node) return &plain_list_variant();
  return type.base() == tree_node ? &plain_tree_variant() : variant_of(type);
}

Value NodeVariant::normal_answer(const Value& written) const {
  NodeTable table(fields);
  const NodeId root = build(written, table);
  return print(table, root);
}

void NodeVariant::check_argument(const Value& written) const {
  NodeTable table(fields);
  for (const Value& item : depth == 0 ? std::span(&written, 1) : written_list(written)) {
    build(item, table);
  }
}

}  // namespace judge::gen
