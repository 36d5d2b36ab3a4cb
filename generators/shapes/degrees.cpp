#include <algorithm>
#include <set>
#include <utility>

#include "generators/shapes/edges.h"
#include "generators/shapes/operands.h"
#include "generators/shapes/repairs.h"
#include "generators/shapes/shapes.h"

namespace judge::gen {
namespace {

/// The node with the most edges, and how many it has.
std::pair<std::int64_t, std::int64_t> busiest_node(const std::vector<Edge>& edges) {
  std::vector<std::int64_t> ends;
  for (const auto& [from, to] : edges) ends.insert(ends.end(), {from, to});
  return commonest_value(std::move(ends));
}

/// A simple graph under construction, which takes no edge that a node has no room for.
class CappedGraph {
 public:
  CappedGraph(std::int64_t nodes, std::int64_t most) : room_(nodes, most) {}

  bool add(std::int64_t from, std::int64_t to) {
    const Range nodes{0, std::ssize(room_) - 1};
    if (from == to || !nodes.contains(from) || !nodes.contains(to) || room_[from] == 0 ||
        room_[to] == 0 || !seen_.emplace(std::minmax(from, to)).second) {
      return false;
    }
    --room_[from];
    --room_[to];
    edges.emplace_back(from, to);
    return true;
  }

  /// Pairs the free places at random, from the lower node to the higher.
  void fill(std::size_t count, Random& random) {
    const std::int64_t enough = 2 * static_cast<std::int64_t>(count) / std::ssize(room_) + 2;
    std::vector<std::int64_t> places;
    for (std::int64_t node = 0; node < std::ssize(room_); ++node)
      places.insert(places.end(), std::min(room_[node], enough), node);
    shuffle(places, random);
    for (std::size_t i = 1; i < places.size() && edges.size() < count; i += 2)
      add(std::min(places[i - 1], places[i]), std::max(places[i - 1], places[i]));
  }

  std::vector<Edge> edges;

 private:
  std::vector<std::int64_t> room_;
  std::set<Edge> seen_;
};

class BoundedDegree final : public Shape {
 public:
  BoundedDegree(EdgeList edges, std::int64_t most) : edges_(edges), most_(most) {}

  Complaint violation(const Plan& plan, const Input& input) const override {
    const auto [node, degree] = busiest_node(edges_.read(plan, input));
    if (degree <= most_) return std::nullopt;
    return "node " + std::to_string(node) + " has " + counted(degree, "edge");
  }

  /// Keeps the edges that fit, unless the graph has to be connected. Rows for which no edge is
  /// found are dropped: the list may allow fewer.
  void enforce(InputDraft& draft) const override {
    const auto is_stated = [&](GraphProperty property) {
      return is_graph_stated(draft.plan, edges_.list, property);
    };
    Value::List& rows = draft.input[draft.plan[edges_.list].argument].list();
    const Range labels = edges_.labels(draft);
    const bool spans = is_stated(GraphProperty::Tree) || is_stated(GraphProperty::Connected);
    const auto nodes = static_cast<std::int64_t>(
        std::min<Number>(labels.high - labels.low + 1, (spans ? 1 : 2) * std::ssize(rows) + 1));
    if (nodes < 2) return;
    CappedGraph graph(nodes, most_);
    const bool starts_anew = spans || is_stated(GraphProperty::Acyclic);
    for (std::int64_t node = 1; spans && node < nodes; ++node) {
      if (!graph.add(parent_of(node, draft.branching, draft.random), node))
        graph.add(node - 1, node);
    }
    const auto offset = [&](std::int64_t label) {
      return static_cast<std::int64_t>(Range{none, nodes}.clamp(label - labels.low));
    };
    if (!starts_anew) {
      for (const auto& [from, to] : edges_.read(draft.plan, draft.input))
        graph.add(offset(from), offset(to));
    }
    graph.fill(rows.size(), draft.random);
    if (!draft.is_orderly)
      scramble(graph.edges, nodes, !is_stated(GraphProperty::Acyclic), draft.random);
    rows.resize(graph.edges.size());
    edges_.write(draft, graph.edges, labels.low);
  }

  bool uses_branching() const override { return true; }

  std::vector<Relation> requirements(const Plan& plan) const override {
    return {{variable(plan[edges_.list].variable), RelationOp::AtMost,
             combine(Op::Divide, edges_.node_count(plan) * constant(most_), constant(2))}};
  }

 private:
  EdgeList edges_;
  std::int64_t most_;
};

/// One node of a tree is on every edge.
class StarGraph final : public Shape {
 public:
  explicit StarGraph(EdgeList edges) : edges_(edges) {}

  Complaint violation(const Plan& plan, const Input& input) const override {
    const std::vector<Edge> edges = edges_.read(plan, input);
    if (busiest_node(edges).second >= std::ssize(edges)) return std::nullopt;
    return "no node is on all of " + plan[edges_.list].name;
  }

  void enforce(InputDraft& draft) const override {
    std::vector<Edge> edges(edges_.read(draft.plan, draft.input).size());
    for (std::int64_t i = 0; i < std::ssize(edges); ++i) edges[i] = {0, i + 1};
    if (!draft.is_orderly) scramble(edges, std::ssize(edges) + 1, true, draft.random);
    edges_.write(draft, edges, edges_.labels(draft).low);
  }

 private:
  EdgeList edges_;
};

/// "Every node of paths has degree at most 3", "each node has at most 3 edges".
bool read_degree_bound(LineParser& line, const Term& /*subject*/) {
  if (!line.take("every/each node/vertex/city")) return false;
  const auto list = read_which_graph(line);
  const bool says_degree = line.take("has a? degree of?");
  if (!list || (!says_degree && !line.take("has")) || !line.take("at most")) return false;
  const auto most = read_small_count(line);
  if (!most || (!says_degree && !line.take("edges/neighbors/neighbours/roads"))) return false;
  const auto edges = EdgeList::of(line.model, *list);
  return edges &&
         line.add(BoundedDegree(*edges, static_cast<std::int64_t>(*most)),
                  "no node is on more than " + to_string(*most) + " of " + line.model[*list].name);
}

bool read_star_graph(LineParser& line, const Term& subject) {
  const auto list = argument_field(line, subject);
  return list && line.take("a valid? star graph?") &&
         state_graph(line, *list, GraphProperty::Tree) &&
         line.add(StarGraph(*EdgeList::of(line.model, *list)), "one node is on every edge");
}

}  // namespace

Phrases degree_phrases() {
  return {{Slot::Clause, read_degree_bound}, {Slot::AfterIs, read_star_graph}};
}

}  // namespace judge::gen
