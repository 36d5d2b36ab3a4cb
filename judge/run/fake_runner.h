#pragma once

// For tests: programs that are functions of the test's own, and take no time.

#include <functional>
#include <map>

#include "judge/run/services.h"

namespace judge::run::fake {

using Behaviour = std::function<Execution(const gen::Input&)>;

inline Execution answering(const gen::Value& answer, Duration cpu = {}) {
  return {{.cpu = cpu}, Answered{encode(answer)}};
}
inline Execution failing(Verdict verdict, std::string message = "") {
  return {{}, Failed{verdict, std::move(message)}};
}

class FakeRunner final : public Runner {
 public:
  explicit FakeRunner(Behaviour behaviour) : behaviour_(std::move(behaviour)) {}

  Execution run_case(std::string_view input, const CaseContext& /*context*/,
                     const RunLimits& /*limits*/, const std::stop_token& stop) override {
    return stop.stop_requested() ? Execution{} : behaviour_(decode_input(input));
  }

 private:
  Behaviour behaviour_;
};

/// It is not native, so nothing tries to build it again.
inline compile::Program program(const std::string& name) {
  return {.source = {name}, .launch = compile::Launch{}};
}

/// Each program behaves as its file's name says.
inline Services services(const problem::Problem& problem, std::map<fs::path, Behaviour> by_name) {
  Services services(problem, {});
  services.least_isolation = Isolation::Process;
  services.make_runner = [by_name = std::move(by_name)](const compile::Program& built) {
    return std::make_unique<FakeRunner>(by_name.at(built.source.file.filename()));
  };
  return services;
}

/// int f(vector<int>& a), with up to 1000 digits.
inline problem::Problem list_problem() {
  const gen::Signature signature{
      .methods = {{"f", gen::int32_type, {{"a", gen::list_of(gen::int32_type)}}}}};
  const std::vector<std::string> constraints{"1 <= a.length <= 1000", "0 <= a[i] <= 9"};
  return {.kind = problem::Function{{signature}}, .domain = gen::describe(signature, constraints)};
}

}  // namespace judge::run::fake
