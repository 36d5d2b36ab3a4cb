/// Moves that remove calls which depend on each other, such as a push and its pop.

#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "generators/shapes/preconditions.h"
#include "generators/shrink/moves.h"

namespace judge::gen {
namespace {

/// Two calls go together if they are at most so far apart. Those between them go first.
constexpr std::size_t farthest_paired_call = 8;

void erase_call(EditedInput& edit, std::size_t index) {
  Value::List& calls = edit.input.back().list();
  calls.erase(calls.begin() + static_cast<std::ptrdiff_t>(index));
}

}  // namespace

std::vector<MoveSet> call_cuts(const Original& original) {
  const Plan& plan = *original.plan;
  if (!plan.model.signature.is_design()) return {};
  const FieldId calls = plan.model.arguments.back();
  const std::size_t count = original.input.back().length();
  std::vector<MoveSet> kinds;
  const auto cut_with_dependents = [=, &original, &plan](std::size_t n) {
    EditedInput edit{original.input, calls};
    erase_call(edit, n);
    drop_illegal_calls(plan, edit.input);
    const Number left = edit.input.back().length();
    return left < plan[calls].range.low ? std::nullopt : std::optional(std::move(edit));
  };
  if (has_preconditions(plan)) kinds.push_back({count, cut_with_dependents});
  if (Number{count} - 2 < plan[calls].range.low) return kinds;
  for (std::size_t distance = 1; distance <= farthest_paired_call && distance < count; ++distance) {
    const auto cut_pair = [=, &original](std::size_t n) {
      EditedInput edit{original.input, calls};
      erase_call(edit, n + distance);
      erase_call(edit, n);
      return edit;
    };
    kinds.push_back({count - distance, cut_pair});
  }
  return kinds;
}

}  // namespace judge::gen
