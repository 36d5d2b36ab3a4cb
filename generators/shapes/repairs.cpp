#include "generators/shapes/repairs.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "generators/shapes/shapes.h"
#include "judge/base/vectors.h"

namespace judge::gen {

Number value_in(const Plan& plan, const Input& input, const Expr& expr) {
  return bounds(expr, measure(plan, input)).low;
}

std::vector<std::size_t> ranking(std::span<const std::int64_t> values) {
  std::vector<std::size_t> positions(values.size());
  std::iota(positions.begin(), positions.end(), 0);
  std::ranges::sort(positions, {}, [&](std::size_t i) { return std::pair(values[i], i); });
  return positions;
}

std::pair<std::int64_t, std::int64_t> commonest_value(std::vector<std::int64_t> values) {
  std::ranges::sort(values);
  std::pair<std::int64_t, std::int64_t> best{0, 0};
  for (auto run = values.begin(); run != values.end();) {
    const auto end = std::upper_bound(run, values.end(), *run);
    if (end - run > best.second) best = {*run, end - run};
    run = end;
  }
  return best;
}

std::vector<std::int64_t> made_distinct(std::vector<std::int64_t> values,
                                        const LegalValues& legal) {
  const std::vector<std::size_t> positions = ranking(values);
  auto rising = transformed(positions, [&](std::size_t i) { return values[i]; });
  spread(rising, legal);
  for (std::size_t i = 0; i < values.size(); ++i) values[positions[i]] = rising[i];
  return values;
}

void space_out(std::span<std::int64_t> values, const LegalValues& legal,
               const std::function<int(std::size_t)>& gap_before) {
  Number needed = 0;
  for (std::size_t i = 1; i < values.size(); ++i) needed += gap_before(i);
  if (needed > Number{legal.last} - legal.first) return;
  Number previous = legal.first;
  for (std::size_t i = 0; i < values.size(); ++i) {
    const int gap = i == 0 ? 0 : gap_before(i);
    needed -= gap;
    previous = Range{previous + gap, legal.last - needed}.clamp(legal.locate(values[i]));
    values[i] = legal.at(static_cast<std::int64_t>(previous));
  }
}

LegalValues legal_hull(const InputDraft& draft, FieldId a, FieldId b) {
  const Range first = range_of(draft.plan[a], draft.box);
  const Range second = range_of(draft.plan[b], draft.box);
  return {static_cast<std::int64_t>(std::min(first.low, second.low)),
          static_cast<std::int64_t>(std::max(first.high, second.high))};
}

}  // namespace judge::gen
