/// Lists that are traversals of a binary tree with distinct values, which is not in the input.

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "generators/shapes/operands.h"
#include "generators/shapes/repairs.h"
#include "generators/shapes/shapes.h"
#include "judge/base/vectors.h"

namespace judge::gen {
namespace {

/// Each is the number of subtrees that are visited before their root.
enum class TraversalOrder { Pre, In, Post };
constexpr auto traversal_names = std::to_array<std::string_view>({"pre", "in", "post"});

struct TreeTraversal {
  FieldId list = no_field;  ///< None for the sorted values, which are a search tree's inorder.
  TraversalOrder order = TraversalOrder::In;
};

struct RootedBinaryTree {
  BinaryTree tree;
  int root = 0;

  std::vector<int> nodes_in(TraversalOrder order) const {
    std::vector<int> nodes;
    std::vector<std::pair<int, int>> open{{root, 0}};  // A node, and how many subtrees are done.
    while (!open.empty()) {
      const auto [node, done] = open.back();
      open.pop_back();
      if (node == none) continue;
      if (done == static_cast<int>(order)) nodes.push_back(node);
      if (done < 2)
        open.insert(open.end(), {{node, done + 1}, {tree.nodes[node].children[done], 0}});
    }
    return nodes;
  }
};

/// The tree whose inorder is 0, 1, 2..., and in which each node's priority is below its children's.
RootedBinaryTree cartesian_tree(const std::vector<std::int64_t>& priorities) {
  BinaryTree tree{std::vector<BinaryTree::Node>(priorities.size())};
  std::vector<int> spine;
  for (int node = 0; node < std::ssize(priorities); ++node) {
    for (; !spine.empty() && priorities[spine.back()] > priorities[node]; spine.pop_back())
      tree.nodes[node].children[0] = spine.back();
    if (!spine.empty()) tree.nodes[spine.back()].children[1] = node;
    spine.push_back(node);
  }
  return {std::move(tree), spine.front()};
}

/// Whether pushing the first list on a stack can pop the second, as a preorder does an inorder. As
/// a `postorder`, the second must also leave one root, and no node with three children.
bool pops_as(const std::vector<std::int64_t>& pushed, const std::vector<std::int64_t>& popped,
             bool postorder) {
  std::vector<std::pair<std::int64_t, int>> stack;  // A value, and how many were pushed on it.
  auto next = popped.begin();
  for (const std::int64_t value : pushed) {
    if (postorder && (stack.empty() ? next != popped.begin() : ++stack.back().second > 2))
      return false;
    stack.emplace_back(value, 0);
    for (; !stack.empty() && stack.back().first == *next; ++next) stack.pop_back();
  }
  return stack.empty();
}

/// One list alone is the traversal of some tree, so this only waits for a second.
class FirstTraversal final : public Shape {
 public:
  explicit FirstTraversal(TreeTraversal traversal) : traversal(traversal) {}

  Complaint violation(const Plan& /*plan*/, const Input& /*input*/) const override {
    return std::nullopt;
  }
  void enforce(InputDraft& /*draft*/) const override {}

  TreeTraversal traversal;
};

/// Two traversals of one tree. `second` is not the inorder.
class TraversalPair final : public Shape {
 public:
  TraversalPair(TreeTraversal first, TreeTraversal second) : first_(first), second_(second) {}

  Complaint violation(const Plan& plan, const Input& input) const override {
    std::vector<std::int64_t> first = first_values(plan, input);
    std::vector<std::int64_t> second = quantities(plan.model, plan[second_.list].item, input);
    // Read backward, a postorder is the preorder of the mirrored tree.
    if (second_.order == TraversalOrder::Post) {
      std::ranges::reverse(first);
      std::ranges::reverse(second);
    }
    if (first.size() == second.size() && commonest_value(first).second <= 1 &&
        pops_as(second, first, first_.order != TraversalOrder::In)) {
      return std::nullopt;
    }
    return "no such tree has the traversal " + quoted_value(input[plan[second_.list].argument]);
  }

  void enforce(InputDraft& draft) const override {
    const Plan& plan = draft.plan;
    const std::vector<Cell> second = draft.cells(plan[second_.list].item);
    const FieldId leaf = plan[first_.list == no_field ? second_.list : first_.list].item;
    const auto first = made_distinct(first_values(plan, draft.input), draft.legal(leaf));
    if (first.size() != second.size()) return;
    const RootedBinaryTree tree =
        keeps_structure(draft)
            ? cartesian_tree(priorities(first, read_cells(second)))
            : RootedBinaryTree{BinaryTree::grown(std::ssize(first), draft.branching, draft.random)};
    std::vector<std::int64_t> value_of(first.size());
    auto value = first.begin();
    for (const int node : tree.nodes_in(first_.order)) value_of[node] = *value++;
    if (first_.list != no_field) write_cells(draft.cells(leaf), first);
    write_cells(second, transformed(tree.nodes_in(second_.order),
                                    [&](int node) { return value_of[node]; }));
  }

  bool uses_branching() const override { return true; }

  std::vector<Relation> requirements(const Plan& plan) const override {
    return room_for(plan, second_.list, plan[second_.list].item);
  }

 private:
  std::vector<std::int64_t> first_values(const Plan& plan, const Input& input) const {
    if (first_.list != no_field) return quantities(plan.model, plan[first_.list].item, input);
    std::vector<std::int64_t> values = quantities(plan.model, plan[second_.list].item, input);
    std::ranges::sort(values);
    return values;
  }

  /// For each of the first values, how near to the root the second list has the value of its rank.
  std::vector<std::int64_t> priorities(const std::vector<std::int64_t>& first,
                                       const std::vector<std::int64_t>& second) const {
    const std::vector<std::size_t> own = ranking(first);
    const std::vector<std::size_t> other = ranking(second);
    std::vector<std::int64_t> found(first.size());
    const int direction = second_.order == TraversalOrder::Post ? -1 : 1;
    for (std::size_t rank = 0; rank < own.size(); ++rank)
      found[own[rank]] = direction * static_cast<std::int64_t>(other[rank]);
    return found;
  }

  TreeTraversal first_;
  TreeTraversal second_;
};

std::optional<TraversalOrder> read_traversal_order(LineParser& line) {
  for (std::size_t order = 0; order < traversal_names.size(); ++order) {
    const std::string name(traversal_names[order]);
    if (line.take(name + "order") || line.take(name + " -? order"))
      return static_cast<TraversalOrder>(order);
  }
  return std::nullopt;
}

/// The shapes of the lines before, and of this line so far.
std::vector<const Shape*> shapes_so_far(const LineParser& line) {
  auto shapes = transformed(line.model.shapes, [](const StatedShape& x) { return x.shape.get(); });
  for (const auto& shape : line.builder.shapes) shapes.push_back(shape.get());
  return shapes;
}

/// Pairs the traversal with the one that was stated before, if there is one. A third is refused.
bool state_traversal(LineParser& line, TreeTraversal own, const std::string& explanation) {
  const FirstTraversal* earlier = nullptr;
  for (const Shape* shape : shapes_so_far(line)) {
    if (dynamic_cast<const TraversalPair*>(shape) != nullptr) return false;
    if (const auto* found = dynamic_cast<const FirstTraversal*>(shape)) earlier = found;
  }
  if (earlier == nullptr) return line.add(FirstTraversal(own), explanation + " of the tree");
  TreeTraversal other = earlier->traversal;
  if (other.list == own.list || other.order == own.order) return false;
  const std::string tree =
      " of the same tree as " + line.model[other.list].name + ", whose values differ";
  if (own.order == TraversalOrder::In) std::swap(own, other);
  return relate(line, variable(other.list), RelationOp::Equal, variable(own.list)) &&
         line.add(TraversalPair(other, own), explanation + tree);
}

/// "the preorder traversal of the tree", "the postorder of a BST".
bool read_traversal(LineParser& line, const Term& subject) {
  const auto list = integer_list(line, subject);
  if (!list || !line.model[*list].path.empty() || !line.take("the/a")) return false;
  const auto order = read_traversal_order(line);
  if (!order || !line.take("traversal? of")) return false;
  const std::string explanation = line.model[*list].name + " is the " +
                                  std::string(traversal_names.at(static_cast<int>(*order))) +
                                  "order";
  if (line.take("a/some bst") || line.take("a/some binary search tree")) {
    return order != TraversalOrder::In &&
           line.add(TraversalPair({}, {*list, *order}), explanation + " of a binary search tree");
  }
  // With a tree in the input, that one would be meant.
  const bool has_tree =
      std::ranges::any_of(line.model.fields, [](const Field& x) { return x.kind == Kind::Tree; });
  return !has_tree && line.take("the/a same? binary? tree") &&
         state_traversal(line, {*list, *order}, explanation);
}

}  // namespace

Phrases traversal_phrases() { return {{Slot::AfterIs, read_traversal}}; }

}  // namespace judge::gen
