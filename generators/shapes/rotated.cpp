#include <algorithm>
#include <ranges>

#include "generators/shapes/operands.h"
#include "generators/shapes/shapes.h"

namespace judge::gen {
namespace {

/// A non-decreasing list, of which a prefix, perhaps empty, was moved to the end.
class RotatedSorted final : public FieldShape {
  using FieldShape::FieldShape;

  /// How far the value at a position is below the one before, going round.
  static Number fall_at(const std::vector<std::int64_t>& values, std::size_t i) {
    return Number{values[(i + values.size() - 1) % values.size()]} - values[i];
  }

  Complaint check(const Plan& plan, const Value& list) const override {
    const auto values = quantities(plan.model, plan[field_].item, field_, list);
    int falls = 0;
    for (std::size_t i = 0; i < values.size(); ++i) falls += fall_at(values, i) > 0 ? 1 : 0;
    if (falls <= 1) return std::nullopt;
    return "no rotation of " + plan[field_].name + " is sorted";
  }

  void repair(InputDraft& draft, Value& list) const override {
    const auto cells = cells_of(draft.plan.model, draft.plan[field_].item, field_, list);
    std::vector<std::int64_t> values = read_cells(cells);
    if (values.empty()) return;
    const std::size_t start =
        draft.is_orderly ? std::ranges::max(std::views::iota(std::size_t{0}, values.size()), {},
                                            [&](std::size_t i) { return fall_at(values, i); })
                         : draft.random.below(values.size());
    std::ranges::sort(values);
    std::ranges::rotate(values, values.end() - static_cast<std::ptrdiff_t>(start));
    write_cells(cells, values);
  }
};

/// "1 and n times", which allows every rotation.
bool read_any_turns(LineParser& line) {
  const auto least = read_small_count(line);
  return least && *least <= 1 && line.take("and n times");
}

/// "sorted and rotated", "an ascending array that is possibly rotated", "a rotated sorted array",
/// "rotated at some pivot".
bool read_rotated(LineParser& line, const Term& subject) {
  const auto list = integer_list(line, subject);
  if (!list) return false;
  bool is_strict = false;
  const auto read_order = [&] {
    const bool says_sorted = line.take("sorted");
    is_strict = is_strict || line.cursor.sees("in? strictly");
    const bool says_rising = line.take("in? strictly? ascending/increasing order?") ||
                             line.take("in? non -? decreasing order?");
    line.take("array/list");
    return says_sorted || says_rising;
  };
  line.take("a/an");
  bool is_sorted = read_order();
  if (!line.take(",/and/then/that/which/is/was/has/been/possibly/left/right~ rotated"))
    return false;
  is_sorted = is_sorted || read_order();
  const bool has_pivot = line.take("at/around some/an/a unknown? pivot index?");
  if (line.take("between") && !read_any_turns(line)) return false;
  line.take("some/any/an unknown? number of times/positions");
  const Field& field = line.model[*list];
  return (is_sorted || has_pivot) && (!is_strict || state_distinct(line, *list, field.item)) &&
         line.add(RotatedSorted(*list), field.name + " is a rotation of a sorted list");
}

}  // namespace

Phrases rotated_phrases() { return {{Slot::AfterIs, read_rotated}}; }

}  // namespace judge::gen
