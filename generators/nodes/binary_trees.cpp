/// The variants whose arguments are written as a TreeNode is: [1,null,2].

#include <utility>

#include "generators/nodes/notation.h"
#include "generators/nodes/variant.h"

namespace judge::gen {
namespace {

struct PlainTreeVariant : NodeVariant {
  enum { Val, Left, Right, Extra };
  static constexpr ChildFields children{Left, 2};
  using NodeVariant::NodeVariant;

  NodeId build(const Value& written, NodeTable& table) const override {
    return build_levels(written, table, children);
  }
  Value print(const NodeTable& table, NodeId root) const override {
    return node_values(table, follow_levels(table, root, children));
  }

  static std::vector<NodeId> children_of(const NodeTable& table, std::span<const NodeId> parents) {
    std::vector<NodeId> found;
    for (const NodeId node : parents) {
      found.insert(found.end(), {table.link(node, Left), table.link(node, Right)});
    }
    std::erase(found, no_node);
    return found;
  }
};

struct ParentTreeVariant final : PlainTreeVariant {
  using PlainTreeVariant::PlainTreeVariant;

  NodeId build(const Value& written, NodeTable& table) const override {
    const NodeId root = PlainTreeVariant::build(written, table);
    for (NodeId node = root; root != no_node && node < table.size(); ++node) {
      for (const NodeId child : children_of(table, {&node, 1})) table.at(child, Extra) = node;
    }
    return root;
  }

  Value print(const NodeTable& table, NodeId root) const override {
    const std::vector<NodeId> order = follow_levels(table, root, children);
    if (root != no_node) table.require_link(root, Extra, no_node);
    for (const NodeId& node : order) {
      if (node == no_node) continue;
      for (const NodeId child : children_of(table, {&node, 1})) {
        table.require_link(child, Extra, node);
      }
    }
    return node_values(table, order);
  }
};

/// An answer has each level as `next` links it, and then a mark: [1,#,2,3,#].
struct NextTreeVariant final : PlainTreeVariant {
  using PlainTreeVariant::PlainTreeVariant;

  Value print(const NodeTable& table, NodeId root) const override {
    Value::List printed;
    if (follow_levels(table, root, children).empty()) return printed;
    for (std::vector level{root}; !level.empty(); level = children_of(table, level)) {
      const std::vector<NodeId> chain = follow_chain(table, level.front(), Extra);
      // A link to a wrong node would not show if that had the right value.
      for (std::size_t i = 1; i < chain.size(); ++i) {
        table.require_link(chain[i - 1], Extra, i < level.size() ? level[i] : no_node);
      }
      for (const NodeId node : chain) printed.push_back(table.value(node));
      printed.emplace_back();
    }
    return printed;
  }

  Value normal_answer(const Value& written) const override {
    for (const Value& item : written_list(written)) {
      if (!item.is_null()) written_integer(item);
    }
    return written;
  }
};

/// An answer is a circular list, with `left` for the previous node and `right` for the next.
struct RingTreeVariant final : PlainTreeVariant {
  using PlainTreeVariant::PlainTreeVariant;

  Value print(const NodeTable& table, NodeId head) const override {
    const std::vector<NodeId> ring = follow_chain(table, head, Right, head);
    if (!ring.empty()) require_backward(table, ring, Left, ring.back());
    return node_values(table, ring);
  }

  Value normal_answer(const Value& written) const override {
    for (const Value& item : written_list(written)) written_integer(item);
    return written;
  }
};

}  // namespace

const NodeVariant& plain_tree_variant() {
  static const PlainTreeVariant variant({.type = {"TreeNode", "tree", Notation::BinaryTree},
                                         .class_name = "TreeNode",
                                         .fields = {val_field, {"left"}, {"right"}}});
  return variant;
}

const NodeVariant& parent_tree_variant() {
  static const ParentTreeVariant variant({.type = {"ParentTreeNode", "tree", Notation::BinaryTree},
                                          .fields = {val_field, {"left"}, {"right"}, {"parent"}},
                                          .words = R"(\bparent\b)",
                                          .plain = tree_node});
  return variant;
}

const NodeVariant& next_tree_variant() {
  static const NextTreeVariant variant({.type = {"NextTreeNode", "tree", Notation::BinaryTree},
                                        .fields = {val_field, {"left"}, {"right"}, {"next"}},
                                        .words = "next right",
                                        .marks_levels = true});
  return variant;
}

const NodeVariant& ring_tree_variant() {
  static const RingTreeVariant variant({.type = {"RingTreeNode", "list", Notation::BinaryTree},
                                        .fields = {val_field, {"left"}, {"right"}},
                                        .words = R"(\b(tree|BST)\b.*doubly.linked)"});
  return variant;
}

}  // namespace judge::gen
