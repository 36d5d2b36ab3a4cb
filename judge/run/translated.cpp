#include "judge/run/translated.h"

#include <optional>
#include <utility>

#include "judge/problem/translation.h"

namespace judge::run {
namespace {

/// Replaces a result by its answer, or says why it has none.
std::optional<Failed> translate_result(const problem::Translation& translation,
                                       std::string_view input, std::string& result) {
  if (!translation.changes_results()) return std::nullopt;
  if (!can_decode(result)) return Failed{Verdict::WA, "the result cannot be read"};
  try {
    result = encode(translation.answer_for(decode_input(input), decode(result)));
    return std::nullopt;
  } catch (const gen::BadNodes& fault) {
    return Failed{Verdict::WA, fault.what()};
  }
}

class TranslatingRunner final : public Runner {
 public:
  TranslatingRunner(std::shared_ptr<const problem::Translation> translation,
                    std::unique_ptr<Runner> calls)
      : translation_(std::move(translation)), calls_(std::move(calls)) {}

  Execution run_case(std::string_view input, const CaseContext& context, const RunLimits& limits,
                     const std::stop_token& stop) override {
    Execution execution =
        calls_->run_case(translate_input(*translation_, input), context, limits, stop);
    if (Answered* answered = execution.answered()) {
      if (auto failure = translate_result(*translation_, input, answered->answer)) {
        execution.ending = std::move(*failure);
      }
    }
    return execution;
  }

  Series run_series(std::span<const std::string> inputs, const RunLimits& limits, bool timed,
                    const std::stop_token& stop) override {
    return run_translated(*translation_, inputs, [&](std::span<const std::string> cases) {
      return calls_->run_series(cases, limits, timed, stop);
    });
  }

 private:
  std::shared_ptr<const problem::Translation> translation_;
  std::unique_ptr<Runner> calls_;
};

}  // namespace

std::string translate_input(const problem::Translation& translation, std::string_view input) {
  return encode_input(translation.call_for(decode_input(input)));
}

Series run_translated(const problem::Translation& translation, std::span<const std::string> inputs,
                      const std::function<Series(std::span<const std::string>)>& run_calls) {
  std::vector<std::string> cases;
  cases.reserve(inputs.size());
  for (const std::string& input : inputs) cases.push_back(translate_input(translation, input));
  Series series = run_calls(cases);
  for (std::size_t i = 0; i < series.answers.size(); ++i) {
    if (auto failure = translate_result(translation, inputs[i], series.answers[i])) {
      series.answers.resize(i);
      series.times.resize(i);
      series.early_end = Execution{{}, std::move(*failure)};
    }
  }
  return series;
}

std::unique_ptr<Runner> make_translating_runner(const compile::Program& program) {
  return std::make_unique<TranslatingRunner>(program.translation, make_function_runner(program));
}

}  // namespace judge::run
