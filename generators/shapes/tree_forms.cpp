/// Rules on which children the nodes of a binary tree have.

#include <algorithm>
#include <utility>

#include "generators/shapes/operands.h"
#include "generators/shapes/shapes.h"

namespace judge::gen {
namespace {

enum class TreeForm { Full, OnlyChildIsLeft, RightChildIsLeaf };

int count_children(const BinaryTree::Node& node) {
  return 2 - static_cast<int>(std::ranges::count(node.children, none));
}

/// Gives each inner node both children, from the root down, while there are two nodes left.
BinaryTree filled_out(const BinaryTree& tree) {
  BinaryTree full{{{tree.nodes[0].value}}};
  std::vector<int> models{0};  // For each new node, the old one at its place.
  for (std::size_t node = 0; node < models.size() && models.size() + 2 <= tree.nodes.size();
       ++node) {
    if (models[node] == none || count_children(tree.nodes[models[node]]) == 0) continue;
    for (const int side : {0, 1}) {
      full.nodes[node].children[side] = static_cast<int>(full.nodes.size());
      full.nodes.push_back({tree.nodes[full.nodes.size()].value});
      models.push_back(tree.nodes[models[node]].children[side]);
    }
  }
  return full;
}

/// Puts the nodes on a path of left children. A right child stays one if its place is free.
BinaryTree with_right_leaves(const BinaryTree& tree) {
  std::vector<bool> is_right(tree.nodes.size());
  BinaryTree comb;
  for (const auto& [value, children] : tree.nodes) {
    if (children[1] != none) is_right[children[1]] = true;
    comb.nodes.push_back({value});
  }
  int above = none;
  int lowest = 0;
  for (int node = 1; node < std::ssize(comb.nodes); ++node) {
    if (is_right[node] && above != none) {
      comb.nodes[std::exchange(above, none)].children[1] = node;
    } else {
      comb.nodes[lowest].children[0] = node;
      above = std::exchange(lowest, node);
    }
  }
  return comb;
}

class FormedTree final : public FieldShape {
 public:
  FormedTree(FieldId tree, TreeForm form) : FieldShape(tree), form_(form) {}

 private:
  bool fits(const BinaryTree& tree, const BinaryTree::Node& node) const {
    const auto [left, right] = node.children;
    if (form_ == TreeForm::Full) return count_children(node) != 1;
    if (right == none) return true;
    return form_ == TreeForm::OnlyChildIsLeft ? left != none
                                              : count_children(tree.nodes[right]) == 0;
  }

  Complaint check(const Plan& plan, const Value& value) const override {
    const BinaryTree tree = BinaryTree::from_level_order(value.list());
    for (const BinaryTree::Node& node : tree.nodes) {
      if (!fits(tree, node))
        return "the children of " + quoted_value(node.value) + " in " + plan[field_].name +
               " do not fit";
    }
    return std::nullopt;
  }

  void repair(InputDraft& /*draft*/, Value& value) const override {
    BinaryTree tree = BinaryTree::from_level_order(value.list());
    if (tree.nodes.empty()) return;
    if (form_ == TreeForm::Full) tree = filled_out(tree);
    if (form_ == TreeForm::RightChildIsLeaf) tree = with_right_leaves(tree);
    for (BinaryTree::Node& node : tree.nodes) {
      if (node.children[0] == none) std::swap(node.children[0], node.children[1]);
    }
    value = tree.level_order();
  }

  TreeForm form_;
};

bool state_full_tree(LineParser& line, FieldId tree) {
  return line.add(FormedTree(tree, TreeForm::Full),
                  "each node of " + line.model[tree].name + " has 0 or 2 children");
}

bool read_full_tree(LineParser& line, const Term& subject) {
  const auto tree = tree_field(line, subject);
  return tree && line.take("a? full binary? tree?") && state_full_tree(line, *tree);
}

/// "0 or 2", in figures or words and in either order.
bool read_none_or_two(LineParser& line) {
  const auto read_count = [&] { return line.take("zero/no") ? 0 : read_small_count(line); };
  const auto first = read_count();
  const auto second = line.take("or") ? read_count() : std::nullopt;
  return first && second && std::min(*first, *second) == 0 && std::max(*first, *second) == 2;
}

/// "Every node has 0 or 2 children", "every right node in the tree has a sibling".
bool read_children_rule(LineParser& line, const Term& /*subject*/) {
  const bool is_of_right = line.take("every/each right node/child");
  if (!is_of_right && !line.take("every/each node")) return false;
  const auto tree = read_which_tree(line);
  if (!tree) return false;
  if (!is_of_right) {
    return line.take("has either/exactly~") && read_none_or_two(line) && line.take("children") &&
           state_full_tree(line, *tree);
  }
  const std::string start = "each right child in " + line.model[*tree].name;
  if (line.take("has a sibling"))
    return line.add(FormedTree(*tree, TreeForm::OnlyChildIsLeft), start + " has a sibling");
  return (line.take("has no children") || line.take("is a leaf")) &&
         line.add(FormedTree(*tree, TreeForm::RightChildIsLeaf), start + " is a leaf");
}

}  // namespace

Phrases tree_form_phrases() {
  return {{Slot::AfterIs, read_full_tree}, {Slot::Clause, read_children_rule}};
}

}  // namespace judge::gen
