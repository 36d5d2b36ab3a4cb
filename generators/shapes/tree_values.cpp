/// Rules on where the values of a binary tree are.

#include <algorithm>
#include <queue>
#include <utility>

#include "generators/shapes/operands.h"
#include "generators/shapes/repairs.h"
#include "generators/shapes/shapes.h"
#include "judge/base/vectors.h"

namespace judge::gen {
namespace {

std::vector<std::int64_t> values_in_order(const BinaryTree& tree) {
  return transformed(tree.in_order(), [&](int node) { return tree.nodes[node].value.integer(); });
}

/// A binary search tree in which the values of two nodes were exchanged.
class SwappedSearchTree final : public FieldShape {
  using FieldShape::FieldShape;

  Complaint check(const Plan& plan, const Value& value) const override {
    const auto keys = values_in_order(BinaryTree::from_level_order(value.list()));
    if (commonest_value(keys).second > 1) return plan[field_].name + " holds a value twice";
    const std::size_t count = misplaced(keys).size();
    if (count == 2) return std::nullopt;
    return plan[field_].name + " has " + counted(count, "value") + " out of place";
  }

  static std::vector<std::size_t> misplaced(const std::vector<std::int64_t>& keys) {
    std::vector<std::size_t> found;
    const std::vector<std::size_t> positions = ranking(keys);
    for (std::size_t i = 0; i < keys.size(); ++i) {
      if (positions[i] != i) found.push_back(i);
    }
    return found;
  }

  void repair(InputDraft& draft, Value& value) const override {
    BinaryTree tree = BinaryTree::from_level_order(value.list());
    std::vector<std::int64_t> keys = values_in_order(tree);
    if (keys.size() < 2) return;
    std::ranges::sort(keys);
    spread(keys, draft.legal(draft.plan[field_].item));
    const std::size_t first = draft.random.below(keys.size() - 1);
    const std::size_t farthest = draft.random.chance(0.5) ? 1 : keys.size() - 1 - first;
    std::swap(keys[first], keys[first + 1 + draft.random.below(farthest)]);
    auto key = keys.begin();
    for (const int node : tree.in_order()) tree.nodes[node].value = *key++;
    value = tree.level_order();
  }

  std::vector<Relation> requirements(const Plan& plan) const override {
    return room_for(plan, field_, plan[field_].item);
  }
};

/// Each node is greater than its children.
class MaximumTree final : public FieldShape {
  using FieldShape::FieldShape;

  Complaint check(const Plan& plan, const Value& value) const override {
    const BinaryTree tree = BinaryTree::from_level_order(value.list());
    for (const auto& [own, children] : tree.nodes) {
      for (const int child : children) {
        if (child != none && !(tree.nodes[child].value < own))
          return plan[field_].name + " has " + quoted_value(tree.nodes[child].value) + " below " +
                 quoted_value(own);
      }
    }
    return std::nullopt;
  }

  /// Deals out the values from the greatest, each to the greatest node whose parent has its own.
  void repair(InputDraft& draft, Value& value) const override {
    BinaryTree tree = BinaryTree::from_level_order(value.list());
    std::vector<std::int64_t> keys = values_in_order(tree);
    std::ranges::sort(keys);
    spread(keys, draft.legal(draft.plan[field_].item));
    std::priority_queue<std::pair<std::int64_t, int>> open;
    for (open.emplace(0, 0); !keys.empty(); keys.pop_back()) {
      BinaryTree::Node& node = tree.nodes[open.top().second];
      open.pop();
      node.value = keys.back();
      for (const int child : node.children) {
        if (child != none) open.emplace(tree.nodes[child].value.integer(), child);
      }
    }
    value = tree.level_order();
  }
};

/// The leaves, or else the other nodes, have their values in a range of their own.
class NodeRange final : public FieldShape {
 public:
  NodeRange(FieldId tree, bool of_leaves, Range range)
      : FieldShape(tree), of_leaves_(of_leaves), range_(range) {}

 private:
  bool is_outside(const BinaryTree::Node& node) const {
    return (std::ranges::count(node.children, none) == 2) == of_leaves_ &&
           !range_.contains(node.value.integer());
  }

  Complaint check(const Plan& /*plan*/, const Value& value) const override {
    for (const BinaryTree::Node& node : BinaryTree::from_level_order(value.list()).nodes) {
      if (is_outside(node))
        return (of_leaves_ ? "a leaf is " : "an inner node is ") + quoted_value(node.value);
    }
    return std::nullopt;
  }

  /// Values wrap round into the range, so that they stay as varied as they were.
  void repair(InputDraft& /*draft*/, Value& value) const override {
    BinaryTree tree = BinaryTree::from_level_order(value.list());
    const Number count = range_.high - range_.low + 1;
    for (BinaryTree::Node& node : tree.nodes) {
      if (!is_outside(node)) continue;
      const Number offset = (node.value.integer() - range_.low) % count;
      node.value = static_cast<std::int64_t>(range_.low + (offset + count) % count);
    }
    value = tree.level_order();
  }

  bool of_leaves_;
  Range range_;
};

/// No value of a leaf is that of a tree's root.
class ApartFromRoot final : public Shape {
 public:
  ApartFromRoot(FieldId leaf, FieldId tree) : leaf_(leaf), tree_(tree) {}

  Complaint violation(const Plan& plan, const Input& input) const override {
    const Value::List& tree = input[plan[tree_].argument].list();
    if (tree.empty() || tree[0].is_null() ||
        std::ranges::count(quantities(plan.model, leaf_, input), tree[0].integer()) == 0)
      return std::nullopt;
    return plan[leaf_].name + " is " + quoted_value(tree[0]);
  }

  /// The value of another node takes its place, in case it has to be in the tree.
  void enforce(InputDraft& draft) const override {
    const auto nodes = quantities(draft.plan.model, draft.plan[tree_].item, draft.input);
    const LegalValues legal = draft.legal(leaf_);
    for (const Cell& cell : draft.cells(leaf_)) {
      if (cell.get() != nodes[0] || legal.empty()) continue;
      const std::int64_t other =
          nodes[draft.random.between(nodes.size() > 1 ? 1 : 0, std::ssize(nodes) - 1)];
      cell.set(other != nodes[0] && legal.contains(other) ? other : legal.pick(draft.random));
    }
  }

 private:
  FieldId leaf_;
  FieldId tree_;
};

/// "a BST with two values swapped", "a maximum tree".
bool read_tree_order(LineParser& line, const Term& subject) {
  const auto tree = tree_field(line, subject);
  if (!tree || !line.take("a")) return false;
  const std::string name = line.model[*tree].name;
  if (line.take("maximum/max binary? tree"))
    return line.add(MaximumTree(*tree), "each node of " + name + " is greater than its children");
  return (line.take("bst") || line.take("binary search tree")) &&
         line.take("with exactly? two values/nodes swapped") &&
         relate(line, constant(2), RelationOp::AtMost, subject.expr) &&
         line.add(SwappedSearchTree(*tree),
                  name + " is a binary search tree with two values swapped");
}

/// "The leaves of root are in the range [0, 1]", "non-leaf nodes have a value of 2 or 3".
bool read_node_range(LineParser& line, const Term& /*subject*/) {
  line.take("all/the~");
  const bool of_leaves = line.take("leaves") || line.take("leaf nodes");
  if (!of_leaves && !line.take("inner/internal nodes") && !line.take("non - leaf nodes"))
    return false;
  const auto tree = read_which_tree(line);
  if (!tree || (!line.take("are") && !line.take("have a/the? value/values of?"))) return false;
  std::optional<std::pair<Expr, Expr>> range;
  if (line.take("in the range")) {
    range = read_interval(line);
  } else if (const auto low = line.take("either?") ? read_number(line) : std::nullopt) {
    if (line.take("or") && read_number(line) == *low + constant(1))
      range = {*low, *low + constant(1)};
  }
  if (!range || !range->first.is(Op::Constant) || !range->second.is(Op::Constant)) return false;
  const Range values =
      Range{range->first.number, range->second.number} & Range{INT32_MIN, INT32_MAX};
  return !values.empty() &&
         line.add(NodeRange(*tree, of_leaves, values),
                  (of_leaves ? "the leaves of " : "the inner nodes of ") + line.model[*tree].name +
                      " are from " + to_string(values.low) + " to " + to_string(values.high));
}

/// "not at the root".
bool read_not_at_root(LineParser& line, const Term& subject) {
  const auto leaf = field_of(line, subject);
  if (!leaf || line.model[*leaf].kind != Kind::Integer || !line.take("not at the root"))
    return false;
  const auto tree = read_which_tree(line);
  return tree && line.model[*tree].argument != line.model[*leaf].argument &&
         line.add(ApartFromRoot(*leaf, *tree),
                  line.model[*leaf].name + " is not the first value of " + line.model[*tree].name);
}

}  // namespace

Phrases tree_value_phrases() {
  return {{Slot::AfterIs, read_tree_order},
          {Slot::AfterIs, read_not_at_root},
          {Slot::Clause, read_node_range}};
}

}  // namespace judge::gen
