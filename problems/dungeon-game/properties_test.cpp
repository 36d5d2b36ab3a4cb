#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "judge/stress/property.h"

namespace judge {
namespace {

const Subject problem;

RC_GTEST_PROP(DungeonGame, ReferenceEqualsOracle, ()) {
  const Input input = *problem.oracle_inputs();
  RC_ASSERT(problem.reference()(input) == problem.oracle()(input));
}

RC_GTEST_PROP(DungeonGame, TransposingKeepsTheAnswer, ()) {
  const Input input = *problem.inputs(20);
  RC_ASSERT(problem.reference()(input) == problem.reference()({transposed(input[0])}));
}

RC_GTEST_PROP(DungeonGame, RaisingACellNeverRaisesTheHealthNeeded, ()) {
  const Input input = *problem.inputs();
  auto dungeon = as<std::vector<std::vector<int>>>(input[0]);
  std::vector<int>& row = dungeon[*rc::gen::inRange<std::size_t>(0, dungeon.size())];
  int& cell = row[*rc::gen::inRange<std::size_t>(0, row.size())];
  cell = *rc::gen::inRange(cell, 1001);
  RC_ASSERT(problem.reference()({value_of(dungeon)}).integer() <=
            problem.reference()(input).integer());
}

}  // namespace
}  // namespace judge
