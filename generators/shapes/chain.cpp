#include <array>
#include <optional>
#include <utility>

#include "generators/shapes/edges.h"
#include "generators/shapes/hash_set.h"
#include "generators/shapes/operands.h"
#include "generators/shapes/repairs.h"
#include "generators/shapes/shapes.h"
#include "judge/base/vectors.h"

namespace judge::gen {
namespace {

/// How often a name that is taken is drawn anew, before its stop is left out.
constexpr int most_stop_redraws = 16;

/// Rows `[from, to]` of numbers or strings, in any order, that are the steps of one path on which
/// no stop comes twice.
class StopChain final : public FieldShape {
 public:
  /// `numbered` is nothing where the stops are strings.
  StopChain(FieldId list, std::optional<EdgeList> numbered, bool is_directed)
      : FieldShape(list), numbered_(numbered), is_directed_(is_directed) {}

 private:
  Complaint check(const Plan& plan, const Value& list) const override {
    std::vector<Edge> edges;
    std::array<std::vector<std::int64_t>, 2> ends;
    for (const Value& row : list.list()) {
      const auto [from, to] =
          edges.emplace_back(fingerprint(row.list()[0]), fingerprint(row.list()[1]));
      ends[0].push_back(from);
      ends[is_directed_ ? 1 : 0].push_back(to);
    }
    const bool forks = commonest_value(ends[0]).second > (is_directed_ ? 1 : 2) ||
                       commonest_value(ends[1]).second > 1;
    if (forks) return plan[field_].name + " holds a fork";
    const std::int64_t stops = compact(edges);
    if (edges.empty() || (stops > std::ssize(edges) && count_components(edges, stops) == 1))
      return std::nullopt;
    return plan[field_].name + " holds a cycle or a gap";
  }

  void repair(InputDraft& draft, Value& list) const override {
    Value::List& rows = list.list();
    const Value::List stops = choose_stops(draft, rows);
    rows.resize(stops.size() - 1);
    for (std::size_t i = 0; i < rows.size(); ++i) {
      const bool is_turned = !is_directed_ && !draft.is_orderly && draft.random.chance(0.5);
      rows[i].list()[0] = stops[is_turned ? i + 1 : i];
      rows[i].list()[1] = stops[is_turned ? i : i + 1];
    }
    if (!draft.is_orderly) shuffle(rows, draft.random);
  }

  /// The start of the first row and the end of each, made to differ.
  Value::List choose_stops(InputDraft& draft, const Value::List& rows) const {
    const Plan& plan = draft.plan;
    Value::List stops{rows[0].list()[0]};
    for (const Value& row : rows) stops.push_back(row.list()[1]);
    if (numbered_) {
      const auto numbers = made_distinct(transformed(stops, &Value::integer),
                                         legal_hull(draft, numbered_->from, numbered_->to));
      return {numbers.begin(), numbers.end()};
    }
    const LegalValues letters = draft.legal(leaf_of(plan.model, field_));
    HashSet seen(stops.size());
    Value::List kept;
    for (Value& name : stops) {
      for (int redraw = 0;
           redraw < most_stop_redraws && !letters.empty() && seen.contains(fingerprint(name));
           ++redraw) {
        for (char& letter : name.string()) letter = static_cast<char>(letters.pick(draft.random));
      }
      if (seen.insert(fingerprint(name))) kept.push_back(std::move(name));
    }
    return kept;
  }

  std::vector<Relation> requirements(const Plan& plan) const override {
    if (!numbered_) return {};
    return {{variable(plan[field_].variable), RelationOp::AtMost,
             numbered_->node_count(plan) - constant(1)}};
  }

  std::optional<EdgeList> numbered_;
  bool is_directed_;
};

/// "a line", "one undirected path".
bool read_stop_chain(LineParser& line, const Term& subject) {
  const auto list = argument_field(line, subject);
  if (!list || !line.take("a/an/one single?")) return false;
  const bool is_directed = !line.take("undirected");
  if (!line.take("directed? line/path/chain")) return false;
  const FieldId row = line.model[*list].item;
  if (!line.model[row].is_tuple) return false;
  const auto numbered = EdgeList::of(line.model, *list);
  if (!numbered && line.model[line.model[row].item].kind != Kind::Text) return false;
  return line.add(StopChain(*list, numbered, is_directed),
                  line.model[*list].name + " are the steps of one " +
                      (is_directed ? "directed" : "undirected") + " path");
}

}  // namespace

Phrases chain_phrases() { return {{Slot::AfterIs, read_stop_chain}}; }

}  // namespace judge::gen
