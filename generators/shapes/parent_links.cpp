#include <algorithm>
#include <numeric>
#include <optional>
#include <utility>

#include "generators/shapes/edges.h"
#include "generators/shapes/operands.h"
#include "generators/shapes/repairs.h"
#include "generators/shapes/shapes.h"

namespace judge::gen {
namespace {

/// A tree that is given by the parent of each node.
struct ParentScheme {
  FieldId parents = no_field;   ///< A leaf.
  FieldId ids = no_field;       ///< The leaf that names the nodes. Without it, their positions do.
  std::optional<Expr> root;     ///< Its position, if that is given.
  std::int64_t root_mark = -1;  ///< What the root has for a parent.
  bool is_binary = false;
};

/// In place of a position, for a parent that is no node.
constexpr std::int64_t stray_parent = -2;

class ParentLinks final : public Shape {
 public:
  explicit ParentLinks(ParentScheme scheme) : scheme_(std::move(scheme)) {}

  Complaint violation(const Plan& plan, const Input& input) const override {
    const std::vector<std::int64_t> parents = read_positions(plan, input);
    if (parents.empty()) return std::nullopt;
    const std::int64_t root = root_of(plan, input, parents);
    if (parents[root] != none)
      return "the root is not marked by " + std::to_string(scheme_.root_mark);
    const std::vector<std::int64_t> loose = loose_nodes(parents, root);
    if (loose.empty()) return std::nullopt;
    return "the parent at position " + std::to_string(loose[0]) + " does not fit in the tree";
  }

  void enforce(InputDraft& draft) const override {
    std::vector<std::int64_t> parents = read_positions(draft.plan, draft.input);
    std::int64_t root = root_of(draft.plan, draft.input, parents);
    const bool is_patched = keeps_structure(draft);
    if (!scheme_.root && parents[root] != none && !draft.is_orderly)
      root = draft.random.between(0, std::ssize(parents) - 1);
    if (!is_patched) std::ranges::fill(parents, stray_parent);
    parents[root] = none;
    hang_loose_nodes(draft, parents, root);
    const std::vector<std::int64_t> ids = read_ids(draft.plan, draft.input);
    for (std::int64_t& parent : parents) parent = parent == none ? scheme_.root_mark : ids[parent];
    write_cells(draft.cells(scheme_.parents), parents);
  }

  bool uses_branching() const override { return true; }

 private:
  std::vector<std::int64_t> read_ids(const Plan& plan, const Input& input) const {
    if (scheme_.ids != no_field) return quantities(plan.model, scheme_.ids, input);
    std::vector<std::int64_t> ids(input[plan[scheme_.parents].argument].length());
    std::iota(ids.begin(), ids.end(), 0);
    return ids;
  }

  /// The position of each node's parent, `none` or `stray_parent`.
  std::vector<std::int64_t> read_positions(const Plan& plan, const Input& input) const {
    const std::vector<std::int64_t> ids = read_ids(plan, input);
    const std::vector<std::size_t> by_id = ranking(ids);
    std::vector<std::int64_t> parents = quantities(plan.model, scheme_.parents, input);
    for (std::int64_t& parent : parents) {
      const auto found =
          std::ranges::equal_range(by_id, parent, {}, [&](std::size_t i) { return ids[i]; });
      parent = parent == scheme_.root_mark ? none
               : found.empty()             ? stray_parent
                                           : static_cast<std::int64_t>(found[0]);
    }
    return parents;
  }

  /// The given root, or else the first node that is marked, or else the first.
  std::int64_t root_of(const Plan& plan, const Input& input,
                       const std::vector<std::int64_t>& parents) const {
    const Range nodes{0, std::ssize(parents) - 1};
    if (scheme_.root)
      return static_cast<std::int64_t>(nodes.clamp(value_in(plan, input, *scheme_.root)));
    return (std::ranges::find(parents, none) - parents.begin()) % std::ssize(parents);
  }

  /// Those whose link cannot stay: it leads nowhere, closes a cycle or makes a third child.
  std::vector<std::int64_t> loose_nodes(const std::vector<std::int64_t>& parents,
                                        std::int64_t root) const {
    Components components(std::ssize(parents));
    std::vector<int> children(parents.size());
    std::vector<std::int64_t> loose;
    for (std::int64_t node = 0; node < std::ssize(parents); ++node) {
      const std::int64_t parent = parents[node];
      if (node == root) continue;
      if (parent < 0 || is_full(children[parent]) || !components.join(node, parent)) {
        loose.push_back(node);
      } else {
        ++children[parent];
      }
    }
    return loose;
  }

  bool is_full(std::size_t children) const { return scheme_.is_binary && children == 2; }

  /// Hangs each loose node, with all that is below it, from a node that leads to the root.
  void hang_loose_nodes(InputDraft& draft, std::vector<std::int64_t>& parents,
                        std::int64_t root) const {
    std::vector<std::int64_t> loose = loose_nodes(parents, root);
    if (!draft.is_orderly) shuffle(loose, draft.random);
    for (const std::int64_t node : loose) parents[node] = stray_parent;
    std::vector<std::vector<std::int64_t>> children(parents.size());
    for (std::int64_t node = 0; node < std::ssize(parents); ++node) {
      if (parents[node] >= 0) children[parents[node]].push_back(node);
    }
    std::vector<std::int64_t> hung;
    const auto add_subtree = [&](std::int64_t top) {
      hung.push_back(top);
      for (std::size_t next = hung.size() - 1; next < hung.size(); ++next)
        std::ranges::copy(children[hung[next]], std::back_inserter(hung));
    };
    add_subtree(root);
    for (const std::int64_t node : loose) {
      const std::int64_t chosen = hung[parent_of(std::ssize(hung), draft.branching, draft.random)];
      // The last node of a breadth-first walk is a leaf.
      parents[node] = is_full(children[chosen].size()) ? hung.back() : chosen;
      children[parents[node]].push_back(node);
      add_subtree(node);
    }
  }

  ParentScheme scheme_;
};

/// The integers that a term has once for each position of an argument: `parent`, `rows[i][1]`.
std::optional<FieldId> integer_per_position(const LineParser& line, const Term& term) {
  const auto list = integer_list(line, term);
  const auto leaf = list ? line.model[*list].item : field_of(line, term);
  if (!leaf || line.model[*leaf].kind != Kind::Integer) return std::nullopt;
  const Field& field = line.model[*leaf];
  const bool is_listed = line.model[line.model.arguments[field.argument]].kind == Kind::List;
  return is_listed && field.path.size() == (field.is_column() ? 2 : 1) &&
                 field.path[0].position == none
             ? leaf
             : std::nullopt;
}

/// What the scheme implies of the ranges and lengths.
bool state_parent_ranges(LineParser& line, const ParentScheme& scheme) {
  const Model& model = line.model;
  const auto list_of = [&](FieldId leaf) { return model.arguments[model[leaf].argument]; };
  const Expr count = variable(list_of(scheme.parents));
  if (scheme.ids != no_field) {
    return !scheme.root && scheme.ids != scheme.parents &&
           relate(line, count, RelationOp::Equal, variable(list_of(scheme.ids))) &&
           relate(line, everywhere(model, scheme.ids), RelationOp::Unequal,
                  constant(scheme.root_mark)) &&
           state_distinct(line, list_of(scheme.ids), scheme.ids);
  }
  const Expr last = count - constant(1);
  return scheme.root_mark < 0 &&
         relate_range(line, everywhere(model, scheme.parents),
                      std::pair(constant(scheme.root_mark), last)) &&
         (!scheme.root || relate_range(line, *scheme.root, std::pair(constant(0), last)));
}

/// "holds the parents of a tree rooted at head", "holds the parents of a binary tree on ids, with
/// 0 at the root".
bool read_parent_links(LineParser& line, const Term& subject) {
  const auto parents = integer_per_position(line, subject);
  if (!parents || !line.take("hold/holds/give/gives the parents of/in a")) return false;
  ParentScheme scheme{.parents = *parents, .is_binary = line.take("binary")};
  if (!line.take("tree")) return false;
  std::string explanation = line.model[*parents].name + " are the parents in a " +
                            (scheme.is_binary ? "binary tree" : "tree");
  if (line.take("on")) {
    const auto term = read_reference(line);
    scheme.ids = (term ? integer_per_position(line, *term) : std::nullopt).value_or(no_field);
    if (scheme.ids == no_field) return false;
    explanation += " of the nodes " + line.model[scheme.ids].name;
  }
  if (line.take("rooted at node?")) {
    scheme.root = read_global_number(line);
    if (!scheme.root) return false;
    explanation += " rooted at " + spell(line.model, *scheme.root);
  }
  if (line.take(",? with")) {
    const auto mark = read_number(line);
    if (!mark || !mark->is(Op::Constant) || !Range{-1, 0}.contains(mark->number) ||
        !line.take("at the root"))
      return false;
    scheme.root_mark = static_cast<std::int64_t>(mark->number);
  }
  return state_parent_ranges(line, scheme) &&
         line.add(ParentLinks(scheme),
                  explanation + ", with " + std::to_string(scheme.root_mark) + " at the root");
}

}  // namespace

Phrases parent_link_phrases() { return {{Slot::Predicate, read_parent_links}}; }

}  // namespace judge::gen
