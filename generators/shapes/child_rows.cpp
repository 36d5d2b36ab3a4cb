#include <algorithm>
#include <utility>

#include "generators/shapes/edges.h"
#include "generators/shapes/operands.h"
#include "generators/shapes/repairs.h"
#include "generators/shapes/shapes.h"

namespace judge::gen {
namespace {

constexpr int child_row_width = 3;

/// Rows `[parent, child, side]` that are the links of one binary tree. A side is 0 or 1.
class ChildRows final : public Shape {
 public:
  explicit ChildRows(EdgeList links) : links_(links) {}

  Complaint violation(const Plan& plan, const Input& input) const override {
    const std::string& name = plan[links_.list].name;
    std::vector<Edge> places;
    for (const Value& row : input[plan[links_.list].argument].list())
      places.emplace_back(row.list()[0].integer(), row.list()[2].integer());
    if (has_repeat(std::move(places))) return name + " gives a node two children on one side";
    if (commonest_value(quantities(plan.model, links_.to, input)).second > 1)
      return name + " gives a node two parents";
    std::vector<Edge> edges = links_.read(plan, input);
    const std::int64_t nodes = compact(edges);
    if (edges.empty() || (nodes > std::ssize(edges) && count_components(edges, nodes) == 1))
      return std::nullopt;
    return name + " does not have exactly one root";
  }

  /// Grows a new tree, whose nodes are the first parent and the children of the draft.
  void enforce(InputDraft& draft) const override {
    Value::List& rows = draft.input[draft.plan[links_.list].argument].list();
    std::vector<std::int64_t> labels = quantities(draft.plan.model, links_.to, draft.input);
    labels.insert(labels.begin(), rows[0].list()[0].integer());
    labels = made_distinct(std::move(labels), legal_hull(draft, links_.from, links_.to));
    const BinaryTree tree = BinaryTree::grown(std::ssize(labels), draft.branching, draft.random);
    for (std::size_t node = 0; node < labels.size(); ++node) {
      for (const int side : {0, 1}) {
        const int child = tree.nodes[node].children[side];
        if (child != none) rows[child - 1] = Value::List{labels[node], labels[child], side};
      }
    }
    if (!draft.is_orderly) shuffle(rows, draft.random);
  }

  bool uses_branching() const override { return true; }

  std::vector<Relation> requirements(const Plan& plan) const override {
    return {{variable(plan[links_.list].variable), RelationOp::AtMost,
             links_.node_count(plan) - constant(1)}};
  }

 private:
  EdgeList links_;
};

/// "describe a binary tree".
bool read_child_rows(LineParser& line, const Term& subject) {
  const auto list = argument_field(line, subject);
  if (!list || !line.take("describe/describes a valid? binary tree")) return false;
  const FieldId row = line.model[*list].item;
  if (tuple_width(line.model, row) != child_row_width) return false;
  const std::vector<FieldId> columns = first_columns(line.model, row, child_row_width);
  return relate_range(line, everywhere(line.model, columns[2]),
                      std::pair(constant(0), constant(1))) &&
         line.add(ChildRows({*list, columns[0], columns[1]}),
                  "the rows of " + line.model[*list].name +
                      " are [parent, child, side] in one binary tree");
}

}  // namespace

Phrases child_row_phrases() { return {{Slot::Predicate, read_child_rows}}; }

}  // namespace judge::gen
