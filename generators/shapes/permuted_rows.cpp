#include <algorithm>

#include "generators/shapes/operands.h"
#include "generators/shapes/repairs.h"
#include "generators/shapes/shapes.h"

namespace judge::gen {
namespace {

/// Every row or string of a list holds the values of the first, in some order.
class PermutedRows final : public FieldShape {
  using FieldShape::FieldShape;

  std::vector<std::int64_t> sorted_row(const Plan& plan, const Value& row) const {
    auto values = quantities(plan.model, leaf_of(plan.model, field_), plan[field_].item, row);
    std::ranges::sort(values);
    return values;
  }

  Complaint check(const Plan& plan, const Value& rows) const override {
    if (rows.list().empty()) return std::nullopt;
    const std::vector<std::int64_t> first = sorted_row(plan, rows.list().front());
    for (const Value& row : rows.list()) {
      if (sorted_row(plan, row) != first) return plan[field_].name + " holds " + quoted_value(row);
    }
    return std::nullopt;
  }

  /// Each row keeps the order of its own values.
  void repair(InputDraft& draft, Value& rows) const override {
    const Plan& plan = draft.plan;
    const std::vector<std::int64_t> first = sorted_row(plan, rows.list().front());
    for (Value& row : rows.list()) {
      auto cells = cells_of(plan.model, leaf_of(plan.model, field_), plan[field_].item, row);
      if (cells.size() != first.size()) continue;
      if (!draft.is_orderly) shuffle(cells, draft.random);
      const std::vector<std::size_t> positions = ranking(read_cells(cells));
      for (std::size_t i = 0; i < cells.size(); ++i) cells[positions[i]].set(first[i]);
    }
  }
};

/// "permutations of each other".
bool read_permuted_rows(LineParser& line, const Term& subject) {
  const auto rows = argument_field(line, subject);
  if (!rows || !line.take("all? permutations/anagrams/rearrangements of each/one other/another"))
    return false;
  const Field& list = line.model[*rows];
  const Field& row = line.model[list.item];
  if ((row.kind != Kind::List && row.kind != Kind::Text) || !line.model[row.item].is_leaf())
    return false;
  // In "a and b are permutations of each other", the subjects are not lists of rows.
  if (!subject.has_noun) return false;
  line.builder.rectangular.push_back(list.item);
  return line.add(PermutedRows(*rows), "all " + row.name + " are permutations of each other");
}

}  // namespace

Phrases permuted_row_phrases() { return {{Slot::AfterIs, read_permuted_rows}}; }

}  // namespace judge::gen
