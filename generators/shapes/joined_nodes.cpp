#include <span>
#include <utility>

#include "generators/shapes/edges.h"
#include "generators/shapes/operands.h"
#include "generators/shapes/repairs.h"
#include "generators/shapes/shapes.h"

namespace judge::gen {
namespace {

/// Undirected edges hold a path between two given nodes. The rest need not be connected.
class JoinedNodes final : public Shape {
 public:
  JoinedNodes(EdgeList edges, Expr first, Expr second)
      : edges_(edges), first_(std::move(first)), second_(std::move(second)) {}

  Complaint violation(const Plan& plan, const Input& input) const override {
    const auto [first, second] = ends(plan, input);
    std::vector<Edge> edges = edges_.read(plan, input);
    edges.emplace_back(first, second);
    Components components(compact(edges));
    for (const auto& [from, to] : std::span(edges).first(edges.size() - 1))
      components.join(from, to);
    if (!components.join(edges.back().first, edges.back().second)) return std::nullopt;
    return "no path joins " + std::to_string(first) + " and " + std::to_string(second);
  }

  /// One edge is moved, to join any node that the first reaches with any that the second does.
  void enforce(InputDraft& draft) const override {
    std::vector<Edge> edges = edges_.read(draft.plan, draft.input);
    if (edges.empty()) return;
    const std::size_t moved = draft.random.below(edges.size());
    edges[moved] = ends(draft.plan, draft.input);
    std::vector<Edge> renamed = edges;
    Components components(compact(renamed));
    for (std::size_t i = 0; i < edges.size(); ++i) {
      if (i != moved) components.join(renamed[i].first, renamed[i].second);
    }
    const auto any_reached_from = [&](std::int64_t start) {
      std::vector<std::int64_t> labels;
      const std::int64_t leader = components.leader_of(start);
      for (std::size_t i = 0; i < edges.size(); ++i) {
        if (components.leader_of(renamed[i].first) == leader) labels.push_back(edges[i].first);
        if (components.leader_of(renamed[i].second) == leader) labels.push_back(edges[i].second);
      }
      return std::int64_t{pick(labels, draft.random)};
    };
    edges[moved] = {any_reached_from(renamed[moved].first),
                    any_reached_from(renamed[moved].second)};
    edges_.write(draft, edges);
  }

 private:
  Edge ends(const Plan& plan, const Input& input) const {
    return {static_cast<std::int64_t>(value_in(plan, input, first_)),
            static_cast<std::int64_t>(value_in(plan, input, second_))};
  }

  EdgeList edges_;
  Expr first_;
  Expr second_;
};

/// "Roads connect node 1 with node n".
bool read_joined_nodes(LineParser& line, const Term& subject) {
  const auto list = argument_field(line, subject);
  const auto first =
      list && line.take("connect/connects node") ? read_global_number(line) : std::nullopt;
  const auto second = first && line.take("with node") ? read_global_number(line) : std::nullopt;
  const auto edges = second ? EdgeList::of(line.model, *list) : std::nullopt;
  return edges && line.add(JoinedNodes(*edges, *first, *second),
                           line.model[*list].name + " hold a path between " +
                               spell(line.model, *first) + " and " + spell(line.model, *second));
}

}  // namespace

Phrases joined_node_phrases() { return {{Slot::Predicate, read_joined_nodes}}; }

}  // namespace judge::gen
