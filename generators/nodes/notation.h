#pragma once

/// The parts that the notations of several variants share. Each throws BadNodes.

#include <span>
#include <vector>

#include "generators/nodes/table.h"

namespace judge::gen {

/// Each of these returns its argument, if that is a list, a list of so many items, or an `int`.
const Value::List& written_list(const Value& written);
const Value::List& written_tuple(const Value& written, std::size_t size);
Value written_integer(const Value& written);

/// Adds the node that one item of a list stands for.
using AddNode = NodeId (*)(const Value& item, NodeTable& table);
NodeId add_integer_node(const Value& item, NodeTable& table);

/// Links each node to the next, and returns them in order.
std::vector<NodeId> build_chain(std::span<const Value> items, NodeTable& table, int next,
                                AddNode add = add_integer_node);
/// The nodes from `head` on, until the link is `end`.
std::vector<NodeId> follow_chain(const NodeTable& table, NodeId head, int next,
                                 NodeId end = no_node);
/// The links from each node of a chain to the one before it. Before the first comes `last`.
void link_backward(NodeTable& table, std::span<const NodeId> chain, int previous);
void require_backward(const NodeTable& table, std::span<const NodeId> chain, int previous,
                      NodeId last = no_node);

/// The fields that hold a node's children, which follow one another.
struct ChildFields {
  int first = 0;
  int count = 0;
};

/// From level order with null for a missing child. Returns the root.
NodeId build_levels(const Value& written, NodeTable& table, ChildFields children,
                    AddNode add = add_integer_node);
/// Level order with `no_node` for a missing child, and none of those at the end.
std::vector<NodeId> follow_levels(const NodeTable& table, NodeId root, ChildFields children);

/// With null for `no_node`.
Value::List node_values(const NodeTable& table, std::span<const NodeId> nodes);
inline NodeId first_node(std::span<const NodeId> nodes) {
  return nodes.empty() ? no_node : nodes.front();
}

}  // namespace judge::gen
