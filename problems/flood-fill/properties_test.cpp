#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "judge/stress/property.h"

namespace judge {
namespace {

const Subject problem;

RC_GTEST_PROP(FloodFill, ReferenceEqualsOracle, ()) {
  const Input input = *problem.oracle_inputs();
  RC_ASSERT(problem.reference()(input) == problem.oracle()(input));
}

RC_GTEST_PROP(FloodFill, FillingAgainChangesNothing, ()) {
  Input input = *problem.inputs();
  input[0] = problem.reference()(input);
  RC_ASSERT(problem.reference()(input) == input[0]);
}

RC_GTEST_PROP(FloodFill, FillingCommutesWithTransposing, ()) {
  const Input input = *problem.inputs();
  const Input mirrored{transposed(input[0]), input[2], input[1], input[3]};
  RC_ASSERT(problem.reference()(mirrored) == transposed(problem.reference()(input)));
}

}  // namespace
}  // namespace judge
