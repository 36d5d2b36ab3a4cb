#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "judge/stress/property.h"

namespace judge {
namespace {

const Subject problem;

RC_GTEST_PROP(WordSearch, ReferenceEqualsOracle, ()) {
  const Input input = *problem.oracle_inputs();
  RC_ASSERT(problem.reference()(input) == problem.oracle()(input));
}

RC_GTEST_PROP(WordSearch, AWordCanBeTracedBackward, ()) {
  const Input input = *problem.inputs(4);
  const std::string& word = input[1].string();
  RC_ASSERT(problem.reference()({input[0], std::string(word.rbegin(), word.rend())}) ==
            problem.reference()(input));
}

RC_GTEST_PROP(WordSearch, ARowIsAlwaysFound, ()) {
  const Value board = (*problem.inputs(6))[0];
  const auto row = *rc::gen::elementOf(as<std::vector<std::vector<char>>>(board));
  RC_ASSERT(problem.reference()({board, std::string(row.begin(), row.end())}).truth());
}

}  // namespace
}  // namespace judge
