#pragma once

/// What the shapes of graphs share: algorithms on edges, and the arguments that list edges.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "generators/language/line.h"
#include "generators/model/shape.h"

namespace judge::gen {

using Edge = std::pair<std::int64_t, std::int64_t>;

/// The connected components of the nodes 0, 1, 2..., as edges are added.
class Components {
 public:
  explicit Components(std::int64_t nodes);

  /// False if the two were connected already.
  bool join(std::int64_t a, std::int64_t b);
  /// The same node for all of one component.
  std::int64_t leader_of(std::int64_t node);

 private:
  std::vector<std::int64_t> leader_;
};

/// The parent of a node, among the nodes before it.
std::int64_t parent_of(std::int64_t node, Branching branching, Random& random);
/// Renames the nodes 0, 1, 2..., in the same order, and counts them.
std::int64_t compact(std::vector<Edge>& edges);
std::int64_t count_components(const std::vector<Edge>& edges, std::int64_t nodes);
/// Of a directed graph.
bool has_cycle(std::vector<Edge> edges, std::int64_t nodes);
bool has_repeat(std::vector<Edge> edges);
/// Adds edges from lower to higher nodes, none twice, until there are `count` or no more fit.
void add_random_edges(std::vector<Edge>& edges, std::size_t count, std::int64_t nodes,
                      Random& random);
/// Renames the nodes and reorders the edges at random. If `may_turn`, half the edges are reversed.
void scramble(std::vector<Edge>& edges, std::int64_t nodes, bool may_turn, Random& random);

/// An argument whose rows hold an edge in their first two columns.
struct EdgeList {
  FieldId list;
  FieldId from;
  FieldId to;

  /// Nothing if the field is not such a list.
  static std::optional<EdgeList> of(Model& model, FieldId list);

  std::vector<Edge> read(const Plan& plan, const Input& input) const;
  /// Into the first rows, with `offset` added to each node.
  void write(InputDraft& draft, const std::vector<Edge>& edges, Number offset = 0) const;

  /// Whether the labels are bounded by something like n, so that all of them are nodes.
  bool has_node_count(const Plan& plan) const;
  Expr first_node(const Plan& plan) const;
  Expr last_node(const Plan& plan) const;
  Expr node_count(const Plan& plan) const;
  Range labels(const InputDraft& draft) const;
};

/// The properties that graphs.cpp builds together. Only `Acyclic` is about directions.
enum class GraphProperty { NoRepeats, Connected, Tree, Acyclic, OneCycle, Forest };

bool state_graph(LineParser& line, FieldId edges, GraphProperty property);
bool state_no_self_loops(LineParser& line, FieldId edges);
bool is_graph_stated(const Plan& plan, FieldId edges, GraphProperty property);
/// Reads "in edges" or "of the graph". If that is left out, the only list of edges is meant.
std::optional<FieldId> read_which_graph(LineParser& line);

}  // namespace judge::gen
