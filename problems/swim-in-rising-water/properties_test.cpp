#include <algorithm>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "judge/stress/property.h"

namespace judge {
namespace {

const Subject problem;

RC_GTEST_PROP(SwimInRisingWater, ReferenceEqualsOracle, ()) {
  const Input input = *problem.oracle_inputs();
  RC_ASSERT(problem.reference()(input) == problem.oracle()(input));
}

RC_GTEST_PROP(SwimInRisingWater, TransposingKeepsTheAnswer, ()) {
  const Input input = *problem.inputs(20);
  RC_ASSERT(problem.reference()(input) == problem.reference()({transposed(input[0])}));
}

RC_GTEST_PROP(SwimInRisingWater, TheWayBackTakesAsLong, ()) {
  const Input input = *problem.inputs();
  auto grid = as<std::vector<std::vector<int>>>(input[0]);
  std::ranges::reverse(grid);
  for (std::vector<int>& row : grid) std::ranges::reverse(row);
  RC_ASSERT(problem.reference()({value_of(grid)}) == problem.reference()(input));
}

}  // namespace
}  // namespace judge
