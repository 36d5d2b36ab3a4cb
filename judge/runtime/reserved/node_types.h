#pragma once

// The node types that travel in the notation of case files. The signature parser, the generators,
// the C++ codec and the drivers all work from these descriptions. The definitions that a solution
// sees, and may replace with its own, are in judge/runtime/nodes.h. All other node types are in
// generators/nodes, and travel as a table.

#include <initializer_list>

namespace __judge {

/// How a structure of nodes is written as a list, in case files and on the wire.
enum class Notation {
  Sequence,    ///< The values from the head on: [1,2,3].
  BinaryTree,  ///< Level order, with null for a missing child: [1,null,2].
  Own,         ///< Only its file in generators/nodes knows.
};

/// A struct that holds an `int val` and links to others of its type.
struct NodeType {
  const char* name;  ///< In C++ and in Python.
  const char* noun;  ///< What messages call a whole structure.
  Notation notation;
  std::initializer_list<const char*> links;
};

/// Finds the NodeType of a struct by its members, as a solution may bring its own definition.
template <typename Node>
struct NodeTraits;

inline constexpr NodeType list_node{"ListNode", "list", Notation::Sequence, {"next"}};

template <typename Node>
  requires requires { &Node::next; } && (!requires { &Node::left; })
struct NodeTraits<Node> {
  static constexpr const NodeType& type = list_node;
  static constexpr Node* Node::* links[]{&Node::next};
};

inline constexpr NodeType tree_node{"TreeNode", "tree", Notation::BinaryTree, {"left", "right"}};

template <typename Node>
  requires requires { &Node::left; }
struct NodeTraits<Node> {
  static constexpr const NodeType& type = tree_node;
  static constexpr Node* Node::* links[]{&Node::left, &Node::right};
};

inline constexpr const NodeType* node_types[]{&list_node, &tree_node};

}  // namespace __judge
