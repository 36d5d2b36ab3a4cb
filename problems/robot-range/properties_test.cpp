#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "judge/stress/property.h"

namespace judge {
namespace {

const Subject problem;

RC_GTEST_PROP(RobotRange, ReferenceEqualsOracle, ()) {
  const Input input = *problem.oracle_inputs();
  RC_ASSERT(problem.reference()(input) == problem.oracle()(input));
}

RC_GTEST_PROP(RobotRange, RowsAndColumnsCanChangePlaces, ()) {
  const Input input = *problem.inputs(100);
  RC_ASSERT(problem.reference()({input[1], input[0], input[2]}) == problem.reference()(input));
}

RC_GTEST_PROP(RobotRange, AHigherThresholdNeverReachesLess, ()) {
  const Input input = *problem.inputs(100);
  const Input looser{input[0], input[1], input[2].integer() + 1};
  RC_PRE(problem.is_legal(looser));
  RC_ASSERT(problem.reference()(looser).integer() >= problem.reference()(input).integer());
}

}  // namespace
}  // namespace judge
