#include <algorithm>
#include <array>
#include <utility>

#include "generators/shapes/edges.h"
#include "generators/shapes/hash_set.h"
#include "generators/shapes/operands.h"
#include "generators/shapes/repairs.h"
#include "generators/shapes/shapes.h"

namespace judge::gen {
namespace {

enum class AdjacencyRule { NoLoops, Undirected, Connected, Acyclic, OneParent };

/// `graph[u]` lists the nodes to which node u has an edge. Nodes count from 0.
class AdjacencyLists final : public FieldShape {
 public:
  AdjacencyLists(FieldId graph, AdjacencyRule rule) : FieldShape(graph), rule_(rule) {}

 private:
  static std::vector<Edge> edges_of(const Value& graph) {
    std::vector<Edge> edges;
    for (std::int64_t from = 0; from < std::ssize(graph.list()); ++from) {
      for (const Value& to : graph.list()[from].list()) edges.emplace_back(from, to.integer());
    }
    return edges;
  }

  Complaint check(const Plan& plan, const Value& graph) const override {
    const std::int64_t nodes = std::ssize(graph.list());
    const std::vector<Edge> edges = edges_of(graph);
    const auto unless = [&](bool holds, const char* fault) {
      return holds ? std::nullopt : Complaint(plan[field_].name + fault);
    };
    if (!std::ranges::all_of(edges, [&](Edge x) { return x.second >= 0 && x.second < nodes; }))
      return plan[field_].name + " lists something that is not a node";
    switch (rule_) {
      case AdjacencyRule::NoLoops:
        return unless(std::ranges::none_of(edges, [](Edge x) { return x.first == x.second; }),
                      " holds a self-loop");
      case AdjacencyRule::Undirected:
        return unless(is_symmetric(edges), " holds an edge without its reverse");
      case AdjacencyRule::Connected:
        return unless(count_components(edges, nodes) <= 1, " is not connected");
      case AdjacencyRule::Acyclic:
        return unless(!has_cycle(edges, nodes), " holds a cycle");
      case AdjacencyRule::OneParent:
        return unless(
            commonest_value(quantities(plan.model, leaf_of(plan.model, field_), field_, graph))
                    .second <= 1,
            " lists a node twice");
    }
    return std::nullopt;
  }

  static bool is_symmetric(std::vector<Edge> edges) {
    std::ranges::sort(edges);
    return std::ranges::all_of(
        edges, [&](Edge x) { return std::ranges::binary_search(edges, Edge(x.second, x.first)); });
  }

  /// Makes a graph without self-loops or repeats that keeps every rule at once.
  void repair(InputDraft& draft, Value& graph) const override {
    const std::int64_t nodes = std::ssize(graph.list());
    const bool is_undirected = is_stated(draft.plan, AdjacencyRule::Undirected);
    const bool only_rises = is_undirected || is_stated(draft.plan, AdjacencyRule::Acyclic);
    const bool has_one_parent = is_stated(draft.plan, AdjacencyRule::OneParent);
    std::vector<Edge> edges =
        draft.branching == Branching::Random ? edges_of(graph) : sparse_edges(draft, nodes);
    HashSet seen(edges.size());
    std::erase_if(edges, [&](Edge edge) {
      const auto [from, to] = edge;
      return to < (only_rises ? from : 0) || to == from || to >= nodes ||
             !seen.insert(Random(has_one_parent ? 0 : from, to).next());
    });
    if (is_stated(draft.plan, AdjacencyRule::Connected)) connect(edges, nodes, draft.random);
    if (!draft.is_orderly) scramble(edges, nodes, false, draft.random);
    for (Value& row : graph.list()) row.list().clear();
    for (const auto& [from, to] : edges) {
      graph.list()[from].list().emplace_back(to);
      if (is_undirected) graph.list()[to].list().emplace_back(from);
    }
  }

  /// A tree of the draft's branching, and up to as many edges more.
  static std::vector<Edge> sparse_edges(InputDraft& draft, std::int64_t nodes) {
    std::vector<Edge> edges;
    for (std::int64_t node = 1; node < nodes; ++node)
      edges.emplace_back(parent_of(node, draft.branching, draft.random), node);
    if (draft.random.chance(0.5))
      add_random_edges(edges, edges.size() + draft.random.below(nodes), nodes, draft.random);
    return edges;
  }

  static void connect(std::vector<Edge>& edges, std::int64_t nodes, Random& random) {
    Components components(nodes);
    for (const auto& [from, to] : edges) components.join(from, to);
    for (std::int64_t node = 1; node < nodes; ++node) {
      const std::int64_t earlier = random.between(0, node - 1);
      if (components.join(earlier, node)) edges.emplace_back(earlier, node);
    }
  }

  bool uses_branching() const override { return true; }

  bool is_stated(const Plan& plan, AdjacencyRule rule) const {
    return std::ranges::any_of(plan.model.shapes, [&](const StatedShape& stated) {
      const auto* other = dynamic_cast<const AdjacencyLists*>(stated.shape.get());
      return other != nullptr && other->field_ == field_ && other->rule_ == rule;
    });
  }

  AdjacencyRule rule_;
};

bool state_adjacency(LineParser& line, FieldId graph, AdjacencyRule rule) {
  constexpr auto explanations = std::to_array(
      {" have no self-loop", " hold the reverse of each edge", " form a connected graph",
       " form a directed acyclic graph", " name no node twice"});
  const Model& model = line.model;
  const Field& row = model[model[graph].item];
  if (row.kind != Kind::List || row.is_global || model[row.item].kind != Kind::Integer)
    return false;
  const Expr node = everywhere(model, row.item);
  const bool is_bounded = std::ranges::any_of(line.builder.relations,
                                              [&](const Relation& x) { return x.left == node; });
  return (is_bounded ||
          relate_range(line, node, std::pair(constant(0), variable(graph) - constant(1)))) &&
         line.add(AdjacencyLists(graph, rule), "the adjacency lists of " + model[graph].name +
                                                   explanations.at(static_cast<int>(rule)));
}

/// A list of edges has rows of one length, so rows of differing stated lengths are neighbours.
bool bounds_row_lengths(const Model& model, FieldId graph) {
  return std::ranges::any_of(model.relations, [&](const Relation& relation) {
    return relation.left.is(Op::Field) && relation.left.field() == model[graph].item;
  });
}

/// "an undirected connected adjacency list". Where that is clear, also "connected" or "a DAG".
bool read_adjacency_kind(LineParser& line, const Term& subject) {
  const auto graph = argument_field(line, subject);
  if (!graph) return false;
  line.take("a/an");
  std::vector<AdjacencyRule> rules;
  if (line.take("undirected ,?")) rules.push_back(AdjacencyRule::Undirected);
  if (line.take("connected")) rules.push_back(AdjacencyRule::Connected);
  if (line.take(",? undirected")) rules.push_back(AdjacencyRule::Undirected);
  if (rules.empty() && (line.take("dag") || line.take("directed? acyclic")))
    rules.push_back(AdjacencyRule::Acyclic);
  if (!line.take("adjacency list/lists") && !bounds_row_lengths(line.model, *graph)) return false;
  if (!line.take("graph ( dag )")) line.take("graph");
  if (line.take("without self -? loops")) rules.push_back(AdjacencyRule::NoLoops);
  if (line.take("naming no node twice")) rules.push_back(AdjacencyRule::OneParent);
  return !rules.empty() && std::ranges::all_of(rules, [&](AdjacencyRule rule) {
    return state_adjacency(line, *graph, rule);
  });
}

/// "self-loops", "cycles".
bool read_adjacency_ban(LineParser& line, const Term& subject) {
  const auto graph = argument_field(line, subject);
  if (!graph || !bounds_row_lengths(line.model, *graph)) return false;
  if (line.take("self -? loops/edges"))
    return state_adjacency(line, *graph, AdjacencyRule::NoLoops);
  return line.take("cycles") && state_adjacency(line, *graph, AdjacencyRule::Acyclic);
}

}  // namespace

Phrases adjacency_phrases() {
  return {{Slot::AfterIs, read_adjacency_kind}, {Slot::AfterNo, read_adjacency_ban}};
}

}  // namespace judge::gen
