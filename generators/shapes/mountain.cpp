#include <algorithm>
#include <functional>

#include "generators/shapes/operands.h"
#include "generators/shapes/shapes.h"

namespace judge::gen {
namespace {

constexpr int shortest_mountain = 3;

/// A list that strictly rises and then strictly falls.
class Mountain final : public FieldShape {
  using FieldShape::FieldShape;

  Complaint check(const Plan& plan, const Value& list) const override {
    const auto values = quantities(plan.model, plan[field_].item, field_, list);
    const auto peak = std::ranges::adjacent_find(values, std::greater_equal{});
    const bool is_mountain =
        peak != values.begin() && peak != values.end() &&
        std::adjacent_find(peak, values.end(), std::less_equal{}) == values.end();
    if (is_mountain) return std::nullopt;
    return plan[field_].name + " does not rise to one peak and then fall";
  }

  void repair(InputDraft& draft, Value& list) const override {
    const FieldId leaf = draft.plan[field_].item;
    const auto cells = cells_of(draft.plan.model, leaf, field_, list);
    std::vector<std::int64_t> values = read_cells(cells);
    LegalValues legal = draft.legal(leaf);
    const std::int64_t last = std::ssize(values) - 1;
    const Number longest_slope = Number{legal.last} - legal.first;
    const Range places = Range{1, last - 1} & Range{last - longest_slope, longest_slope};
    if (places.empty()) return;

    const auto greatest = std::ranges::max_element(values);
    const auto peak = static_cast<std::int64_t>(
        places.clamp(draft.is_orderly ? greatest - values.begin() : draft.random.between(0, last)));
    std::swap(*greatest, values[peak]);
    legal.last = std::max(legal.locate(values[peak]), legal.first + std::max(peak, last - peak));
    values[peak] = legal.at(legal.last--);
    const auto after = std::span(values).subspan(peak + 1);
    for (const auto slope : {std::span(values).first(peak), after}) {
      std::ranges::sort(slope);
      spread(slope, legal);
    }
    std::ranges::reverse(after);
    write_cells(cells, values);
  }

  std::vector<Relation> requirements(const Plan& plan) const override {
    const PlannedField& list = plan[field_];
    if (!list.is_global) return {};
    return {{variable(list.variable), RelationOp::AtMost,
             constant(2) * variety(plan[list.item]) - constant(1)}};
  }
};

bool read_mountain(LineParser& line, const Term& subject) {
  const auto list = integer_list(line, subject);
  return list && line.take("a valid? mountain array?") &&
         relate(line, constant(shortest_mountain), RelationOp::AtMost, subject.expr) &&
         line.add(Mountain(*list), line.model[*list].name + " strictly rises, then strictly falls");
}

}  // namespace

Phrases mountain_phrases() { return {{Slot::AfterIs, read_mountain}}; }

}  // namespace judge::gen
