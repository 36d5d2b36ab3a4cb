#include <algorithm>
#include <optional>

#include "generators/shapes/operands.h"
#include "generators/shapes/repairs.h"
#include "generators/shapes/shapes.h"

namespace judge::gen {
namespace {

/// How much each cell of a grid is at least above the one before it, row after row.
struct ReadingGaps {
  std::optional<int> within_rows;  ///< Nothing if a row may be in any order.
  int between_rows = 0;
};

class ReadingOrder final : public FieldShape {
 public:
  ReadingOrder(FieldId grid, ReadingGaps gaps) : FieldShape(grid), gaps_(gaps) {}

 private:
  Complaint check(const Plan& plan, const Value& grid) const override {
    const auto values = quantities(plan.model, leaf_of(plan.model, field_), field_, grid);
    for (std::size_t i = 1; i < values.size(); ++i) {
      const std::size_t width = values.size() / grid.length();
      const auto gap = i % width == 0 ? gaps_.between_rows : gaps_.within_rows;
      if (gap && Number{values[i]} - values[i - 1] < *gap)
        return plan[field_].name + " is out of order in row " + std::to_string(i / width);
    }
    return std::nullopt;
  }

  void repair(InputDraft& draft, Value& grid) const override {
    const FieldId leaf = leaf_of(draft.plan.model, field_);
    const std::vector<Cell> cells = cells_of(draft.plan.model, leaf, field_, grid);
    std::vector<std::int64_t> values = read_cells(cells);
    std::ranges::sort(values);
    space_out(values, draft.legal(leaf), [&](std::size_t i) {
      const bool starts_row = i % (values.size() / grid.length()) == 0;
      return starts_row ? gaps_.between_rows : gaps_.within_rows.value_or(0);
    });
    write_cells(cells, values);
  }

  std::vector<Relation> requirements(const Plan& plan) const override {
    const FieldId leaf = leaf_of(plan.model, field_);
    if (gaps_.within_rows == 1) return room_for(plan, field_, leaf);
    if (gaps_.between_rows == 0) return {};
    return {{variable(plan[field_].variable), RelationOp::AtMost, variety(plan[leaf])}};
  }

  ReadingGaps gaps_;
};

/// "sorted in reading order", "strictly increasing in row-major order".
bool read_reading_order(LineParser& line, const Term& subject) {
  const auto grid = argument_field(line, subject);
  const bool is_strict = line.take("strictly increasing/ascending");
  if (!grid || !is_cell_grid(line.model, *grid) || (!is_strict && !line.take("sorted")))
    return false;
  if (!line.take("in reading order") && !line.take("in row - major order")) return false;
  const int gap = is_strict ? 1 : 0;
  return line.add(ReadingOrder(*grid, {gap, gap}),
                  line.model[*grid].name +
                      (is_strict ? " is strictly increasing" : " is non-decreasing") +
                      " in reading order");
}

/// "The first integer of each row of matrix is greater than the last integer of the previous row".
bool read_rising_rows(LineParser& line, const Term& /*subject*/) {
  const std::string cell = " integer/element/value/number? of/in ";
  if (!line.take("the first" + cell + "each/every row") || line.model.arguments.empty())
    return false;
  const auto grid = line.take("of/in") ? read_whole_argument(line) : line.model.arguments[0];
  return grid && is_cell_grid(line.model, *grid) &&
         line.take("is strictly? greater/larger than the last" + cell +
                   "the previous/preceding row") &&
         line.add(ReadingOrder(*grid, {.between_rows = 1}),
                  "each row of " + line.model[*grid].name + " starts above the end of the last");
}

}  // namespace

Phrases reading_order_phrases() {
  return {{Slot::AfterIs, read_reading_order}, {Slot::Clause, read_rising_rows}};
}

}  // namespace judge::gen
