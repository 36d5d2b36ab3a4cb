#include <algorithm>
#include <optional>
#include <utility>

#include "generators/shapes/edges.h"
#include "generators/shapes/operands.h"
#include "generators/shapes/repairs.h"
#include "generators/shapes/shapes.h"

namespace judge::gen {
namespace {

/// Breadth-first searches that never enter a node twice, not even from another start.
class BreadthFirst {
 public:
  BreadthFirst(std::vector<Edge> edges, std::int64_t nodes)
      : edges_(std::move(edges)), parent_(nodes, none), rank_(nodes, none) {
    std::ranges::sort(edges_);
  }

  /// False if the start was reached before.
  bool search(std::int64_t start) {
    if (rank_[start] != none) return false;
    rank_[start] = reached_++;
    std::vector<std::int64_t> queue{start};
    for (std::size_t next = 0; next < queue.size(); ++next) {
      for (const auto& [from, to] :
           std::ranges::equal_range(edges_, queue[next], {}, &Edge::first)) {
        if (rank_[to] != none) continue;
        rank_[to] = reached_++;
        parent_[to] = from;
        queue.push_back(to);
      }
    }
    return true;
  }

  std::int64_t reached() const { return reached_; }
  std::int64_t parent(std::int64_t node) const { return parent_[node]; }
  std::int64_t rank(std::int64_t node) const { return rank_[node]; }

 private:
  std::vector<Edge> edges_;
  std::vector<std::int64_t> parent_;
  std::vector<std::int64_t> rank_;
  std::int64_t reached_ = 0;
};

/// Directed edges lead from a root to every node, or from every node to the root. That the graph
/// is connected is stated beside this, so only directions are left to repair.
class Reachability final : public Shape {
 public:
  /// Without a `root`, any node may be it.
  Reachability(EdgeList edges, std::optional<Expr> root, bool is_inward)
      : edges_(edges), root_(std::move(root)), is_inward_(is_inward) {}

  Complaint violation(const Plan& plan, const Input& input) const override {
    const RootedGraph graph = read(plan, input);
    if (graph.edges.empty()) return std::nullopt;
    BreadthFirst search(graph.edges, graph.nodes);
    search.search(graph.root);
    if (search.reached() == graph.nodes) return std::nullopt;
    return plan[edges_.list].name + " does not lead " +
           (is_inward_ ? "from every node to the root" : "from the root to every node");
  }

  /// Turns the edges of a spanning tree, or all edges if there may be no cycle.
  void enforce(InputDraft& draft) const override {
    const RootedGraph graph = read(draft.plan, draft.input);
    std::vector<Edge> both_ways = graph.edges;
    for (const auto& [from, to] : graph.edges) both_ways.emplace_back(to, from);
    BreadthFirst search(std::move(both_ways), graph.nodes);
    search.search(graph.root);
    const bool turns_all = is_graph_stated(draft.plan, edges_.list, GraphProperty::Acyclic);
    std::vector<Edge> edges = edges_.read(draft.plan, draft.input);
    for (std::size_t i = 0; i < edges.size(); ++i) {
      const auto [from, to] = graph.edges[i];
      if (turns_all ? search.rank(to) < search.rank(from) : search.parent(from) == to)
        std::swap(edges[i].first, edges[i].second);
    }
    edges_.write(draft, edges);
  }

 private:
  /// With the nodes renamed 0, 1, 2..., and the edges as they have to lead away from the root.
  struct RootedGraph {
    std::vector<Edge> edges;
    std::int64_t nodes = 0;
    std::int64_t root = 0;
  };

  RootedGraph read(const Plan& plan, const Input& input) const {
    RootedGraph graph{edges_.read(plan, input)};
    for (auto& [from, to] : graph.edges) {
      if (is_inward_) std::swap(from, to);
    }
    if (root_) {
      // A loop at the root has it renamed with the rest.
      const auto root = static_cast<std::int64_t>(value_in(plan, input, *root_));
      graph.edges.emplace_back(root, root);
      graph.nodes = compact(graph.edges);
      graph.root = graph.edges.back().first;
      graph.edges.pop_back();
      return graph;
    }
    // If any node reaches all, the last from which a search finds something new does.
    graph.nodes = compact(graph.edges);
    BreadthFirst search(graph.edges, graph.nodes);
    for (std::int64_t node = 0; node < graph.nodes; ++node) {
      if (search.search(node)) graph.root = node;
    }
    return graph;
  }

  EdgeList edges_;
  std::optional<Expr> root_;
  bool is_inward_;
};

bool state_reachability(LineParser& line, FieldId list, const std::optional<Expr>& root,
                        bool is_inward) {
  const auto edges = EdgeList::of(line.model, list);
  const std::string node = root ? "node " + spell(line.model, *root) : "one node";
  return edges && line.add(Reachability(*edges, root, is_inward),
                           line.model[list].name + " lead from " +
                               (is_inward ? "every node to " + node : node + " to every node"));
}

/// "a tree directed away from node 0", "a tree directed toward its root", "a directed tree plus
/// one edge".
bool read_directed_tree(LineParser& line, const Term& subject) {
  const auto list = argument_field(line, subject);
  if (!list) return false;
  const auto state = [&](GraphProperty property) { return state_graph(line, *list, property); };
  if (line.take("a directed tree plus/with one extra/additional? edge")) {
    return state_no_self_loops(line, *list) && state(GraphProperty::NoRepeats) &&
           state(GraphProperty::Connected) && state(GraphProperty::OneCycle) &&
           state_reachability(line, *list, std::nullopt, false);
  }
  const bool is_inward = line.take("a tree directed toward/towards");
  if (!is_inward && !line.take("a tree directed away from")) return false;
  std::optional<Expr> root;
  if (!line.take("a/its/the root")) {
    line.take("node");
    root = read_global_number(line);
    if (!root) return false;
  }
  return state(GraphProperty::Tree) && state_reachability(line, *list, root, is_inward);
}

/// "Edges lead from node 0 to every node", "edges lead from every node to node 0".
bool read_edges_lead(LineParser& line, const Term& subject) {
  const auto list = argument_field(line, subject);
  if (!list || !line.take("lead/leads from")) return false;
  const bool is_inward = line.take("every node to");
  line.take("node");
  const auto root = read_global_number(line);
  return root && (is_inward || line.take("to every other? node")) &&
         state_graph(line, *list, GraphProperty::Connected) &&
         state_reachability(line, *list, root, is_inward);
}

}  // namespace

Phrases reachability_phrases() {
  return {{Slot::AfterIs, read_directed_tree}, {Slot::Predicate, read_edges_lead}};
}

}  // namespace judge::gen
