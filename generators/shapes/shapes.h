#pragma once

/// The properties that sentences can state. Every `int` here is a field of the model.

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "generators/model/cells.h"
#include "generators/model/shape.h"

namespace judge::gen {

/// How much of a value a complaint quotes.
inline constexpr std::size_t longest_quotation = 60;

using SharedShape = std::shared_ptr<const Shape>;

// order.cpp

struct Order {
  bool descends = false;
  bool is_strict = false;
  bool doubts_ties = false;  ///< "Increasing" may be meant strictly.
  int column = none;         ///< The position by which rows are ordered; otherwise by all of them.
};

SharedShape sorted(int list, Order order);
/// Every column of a grid ascends.
SharedShape sorted_columns(int grid);
/// Within each `owner`, no two values of `element` are equal. Rows are compared on the positions in
/// `key`, or on all if it is empty.
SharedShape distinct(const Model& model, int owner, int element, std::vector<int> key = {});

/// Makes ascending values strictly ascending within the palette, moving each as little as it can.
void spread(std::span<std::int64_t> values, const Palette& palette);

// graphs.cpp

enum class GraphProperty { NoLoops, NoRepeats, Connected, Tree, Acyclic };

/// For an argument whose rows hold an edge in the columns `from` and `to`. NoLoops is a plain
/// relation between those columns, and has no shape.
SharedShape graph(int edges, int from, int to, GraphProperty property);
/// `list[i]` is the parent of node i, and node 0 is the root.
SharedShape parent_tree(int list);

// trees.cpp

SharedShape search_tree(int tree);
SharedShape complete_tree(int tree);

/// A binary tree, taken apart. Node 0 is the root, if there is one.
struct BinaryTree {
  struct Node {
    Value value;
    std::array<int, 2> children{none, none};
  };
  std::vector<Node> nodes;

  static BinaryTree from_level_order(const Value::List& values);
  /// A tree of zeros.
  static BinaryTree grown(std::int64_t count, Branching branching, Random& random);
  /// The subtree at `root`.
  Value::List level_order(int root = 0) const;
  std::vector<int> in_order() const;
};

// texts.cpp

enum class TextProperty { NoLeadingZero, Trimmed, SingleSpaced, Palindrome, Balanced };

SharedShape text_with(int text, TextProperty property);
SharedShape vocabulary(int text, std::vector<std::string> words);

// members.cpp

/// Every value of `member` is, or is not, among the values of `source`.
SharedShape membership(int member, int source, bool is_present);
/// How many times a value occurs among those of a leaf.
SharedShape occurrences(int leaf, std::int64_t value, Range times);
/// These three relate two whole arguments.
SharedShape rearrangement(int copy, int source);
SharedShape subsequence(int part, int source);
SharedShape different(int first, int second);

// calls.cpp

/// The calls to these methods, together, are at most or at least `count`.
SharedShape call_count(std::vector<int> methods, Comparison comparison, Expr count);

/// Fisher and Yates's shuffle: std::shuffle differs between libraries.
template <typename Items>
void shuffle(Items& items, Random& random) {
  for (std::size_t size = items.size(); size > 1; --size) {
    std::swap(items[size - 1], items[random.below(size)]);
  }
}

}  // namespace judge::gen
