#pragma once

// For a problem's properties_test.cpp: its inputs as a RapidCheck generator, and its solutions as
// functions.
//
//   const judge::Subject problem;  // The problem in this file's folder.
//   RC_GTEST_PROP(Laws, ReferenceEqualsOracle, ()) {
//     const judge::Input input = *problem.oracle_inputs();
//     RC_ASSERT(problem.reference()(input) == problem.oracle()(input));
//   }

#include <concepts>
#include <functional>
#include <iosfwd>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include <rapidcheck.h>

#include "generators/value.h"

namespace judge::gen {

/// RapidCheck and GoogleTest print a value as JSON.
std::ostream& operator<<(std::ostream& out, const Value& value);

}  // namespace judge::gen

namespace judge {

using gen::Input;
using gen::Value;

/// From a value to C++: as<std::vector<std::vector<int>>>(input[0]).
template <typename T>
T as(const Value& value) {
  if constexpr (std::same_as<T, bool>) {
    return value.truth();
  } else if constexpr (std::same_as<T, char>) {
    return value.string().at(0);
  } else if constexpr (std::integral<T>) {
    return static_cast<T>(value.integer());
  } else if constexpr (std::floating_point<T>) {
    return value.real();
  } else if constexpr (std::same_as<T, std::string>) {
    return value.string();
  } else {
    T items;
    for (const Value& item : value.list()) items.push_back(as<typename T::value_type>(item));
    return items;
  }
}

/// And back.
template <typename T>
Value value_of(const T& native) {
  if constexpr (std::same_as<T, char>) {
    return std::string(1, native);
  } else if constexpr (std::convertible_to<T, Value>) {
    return native;
  } else {
    Value::List items;
    for (const auto& item : native) items.push_back(value_of<typename T::value_type>(item));
    return items;
  }
}

/// A list of rows, mirrored in its diagonal.
Value transposed(const Value& grid);

/// A solution crashed or passed a limit. RapidCheck takes that for a counterexample, and shrinks
/// it.
class SolutionFailed : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Runs a solution in the sandbox, in a fresh process for each call.
using Solution = std::function<Value(const Input&)>;

/// A problem under test. It is loaded, and its solutions compiled, when first used. A broken
/// problem, an illegal input or a failure of the judge ends the test program: none is a
/// counterexample.
class Subject {
 public:
#ifdef JUDGE_PROBLEM_FOLDER
  /// The problem whose folder holds this test.
  Subject() : Subject(JUDGE_PROBLEM_FOLDER) {}
#endif
  /// By name or folder.
  explicit Subject(std::string name);

  /// Legal inputs, with lengths up to `longest`. They shrink to legal inputs.
  rc::Gen<Input> inputs(std::int64_t longest = 8) const;
  /// Those of them that the oracle can answer.
  rc::Gen<Input> oracle_inputs() const;
  bool is_legal(const Input& input) const;

  /// A file of the problem's solutions/.
  Solution solution(const std::string& file) const;
  Solution reference() const;
  Solution oracle() const;

 private:
  struct State;
  std::shared_ptr<State> state_;
};

}  // namespace judge
