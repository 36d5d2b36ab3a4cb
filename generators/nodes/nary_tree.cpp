/// Level order, with a null before the children of each node: [1,null,3,2,null,5].

#include <algorithm>
#include <utility>

#include "generators/nodes/modelled.h"
#include "generators/nodes/notation.h"
#include "judge/base/text.h"

namespace judge::gen {
namespace {

/// Its parts are the values in preorder, and their depths. That of the root is 1.
struct NaryTreeVariant final : ModelledVariant {
  enum { Val, Children };
  using ModelledVariant::ModelledVariant;

  NodeId build(const Value& written, NodeTable& table) const override {
    const Value::List& items = written_list(written);
    if (std::ranges::all_of(items, &Value::is_null)) return no_node;
    const NodeId root = add_integer_node(items[0], table);
    NodeId parent = root - 1;
    for (const Value& item : std::span(items).subspan(1)) {
      if (item.is_null()) {
        ++parent;
        continue;
      }
      const NodeId node = add_integer_node(item, table);
      if (parent < root || parent >= node) throw BadNodes(table.describe(node) + " has no parent");
      table.at(parent, Children).list().emplace_back(node);
    }
    return root;
  }

  Value print(const NodeTable& table, NodeId root) const override {
    if (root == no_node) return Value::List();
    NodeVisits visits(table);
    std::vector order{visits.visit(root)};
    for (std::size_t i = 0; i < order.size(); ++i) {
      const NodeId node = order[i];
      if (node == no_node) continue;
      order.push_back(no_node);
      for (const Value& child : table.at(node, Children).list()) {
        order.push_back(visits.visit(NodeTable::id_of(child)));
      }
    }
    while (order.back() == no_node) order.pop_back();
    return node_values(table, order);
  }

  Input split(const Value& written) const override {
    NodeTable table(fields);
    Value::List values;
    Value::List depths;
    std::vector<std::pair<NodeId, int>> open;
    if (const NodeId root = build(written, table); root != no_node) open.emplace_back(root, 1);
    while (!open.empty()) {
      const auto [node, level] = open.back();
      open.pop_back();
      values.push_back(table.value(node));
      depths.emplace_back(level);
      const Value::List& children = table.at(node, Children).list();
      for (std::size_t i = children.size(); i-- > 0;) {
        open.emplace_back(NodeTable::id_of(children[i]), level + 1);
      }
    }
    return {std::move(values), std::move(depths)};
  }

  Value join(const Input& parts) const override {
    NodeTable table(fields);
    std::vector<NodeId> path;
    for (const Value& value : parts[0].list()) {
      const NodeId node = table.add(value);
      if (!path.empty()) {
        const std::int64_t ancestors = parts[1].list()[node].integer() - 1;
        path.resize(std::clamp<std::int64_t>(ancestors, 1, std::ssize(path)));
        table.at(path.back(), Children).list().emplace_back(node);
      }
      path.push_back(node);
    }
    return print(table, first_node(path));
  }

  void state(LineParser& line, NodeParts parts) const override {
    relate_range(line, each_of(line, parts[1]), {{constant(1), variable(parts[0])}});
    require_round_trip(line, parts);
  }

  bool read(LineParser& line, NodeParts parts) const override {
    const bool is_depth =
        line.take("the? maximum? depth/height of the given/n/-/ary/nary~ tree") ||
        line.take("depth/height ( " + lowercase(line.model[parts[0]].name) + " )");
    return is_depth ? read_upper_bound(line, each_of(line, parts[1]))
                    : read_node_count(line, parts[0]);
  }
};

}  // namespace

const NodeVariant& nary_tree_variant() {
  static const NaryTreeVariant variant(
      {.type = {"NaryNode", "n-ary tree", Notation::Own},
       .fields = {val_field, {"children", NodeField::Holds::Links}},
       .words = R"(\bn-?ary\b)"},
      list_node, {"depth"});
  return variant;
}

}  // namespace judge::gen
