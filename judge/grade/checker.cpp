#include "judge/grade/checker.h"

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/grade/compare.h"
#include "judge/grade/compare_text.h"
#include "judge/grade/encoding.h"
#include "judge/runtime/wire.h"

namespace judge::grade {
namespace {

/// check(arguments..., expected, actual).
compile::Adapter adapt_checker(const problem::Problem& problem) {
  if (problem.signature->is_design()) {
    throw UserError("a design class cannot have a checker", {*problem.comparison.checker});
  }
  const gen::Method& method = problem.signature->method();
  std::vector<gen::Parameter> parameters = method.parameters;
  const gen::Type answer = problem.in_place ? parameters.at(*problem.in_place).type : method.result;
  parameters.insert(parameters.end(), {{"expected", answer}, {"actual", answer}});
  return compile::adapt_function("check", parameters);
}

}  // namespace

Assessment Checker::assess(std::string_view input, std::string_view expected,
                           std::string_view actual, const fs::path& case_file) {
  if (!court_->problem().signature) {
    return assess_text(text_of(input), text_of(expected), text_of(actual), case_file);
  }
  if (expected == actual) return {};
  const problem::Comparison& comparison = court_->problem().comparison;
  gen::Value answer;
  try {
    answer = decode(actual);
  } catch (const runtime::Malformed&) {
    return {Assessment::Wrong, "the solution wrote over its own answer"};
  }
  if (comparison.checker) return ask_program(input, expected, actual);
  const auto complaint = difference(decode(expected), std::move(answer), comparison);
  if (!complaint) return {};
  return {comparison.any_valid ? Assessment::Unknown : Assessment::Wrong, *complaint};
}

Assessment Checker::assess_text(std::string_view input, std::string_view expected,
                                std::string_view actual, const fs::path& case_file) {
  const problem::Problem& problem = court_->problem();
  const problem::Comparison& comparison = problem.comparison;
  const problem::CaseOptions* options =
      problem.package ? &problem.package->options_for(case_file) : nullptr;
  if (comparison.checker) {
    if (!referee_) {
      referee_ =
          std::make_unique<RefereeRunner>(court_->build_referee(*comparison.checker, "checker"));
    }
    Ruling ruling = referee_->check(
        {input, expected, options != nullptr ? &options->checker_arguments : nullptr}, actual);
    return {ruling.verdict == Verdict::AC ? Assessment::Right : Assessment::Wrong,
            std::move(ruling.message)};
  }
  if (problem.interactor || expected == actual) return {};
  const auto complaint = text_difference(
      expected, actual, options != nullptr ? options->text : comparison.text, comparison.order);
  if (!complaint) return {};
  return {comparison.any_valid ? Assessment::Unknown : Assessment::Wrong, *complaint};
}

Assessment Checker::ask_program(std::string_view input, std::string_view expected,
                                std::string_view actual) {
  const fs::path& file = *court_->problem().comparison.checker;
  if (!runner_) {
    runner_ = make_runner(court_->build_helper(file, "checker", adapt_checker(court_->problem())));
  }
  const Execution run =
      runner_->run(std::string(input).append(expected).append(actual), court_->trusted_allowance());
  if (run.verdict != Verdict::AC) {
    throw UserError(fmt::format("the checker failed: {}", run.message), {file});
  }
  const gen::Value ruling = decode(*run.answer);
  if (ruling == gen::Value(true) || ruling == gen::Value("")) return {};
  if (ruling.is_bool()) return {Assessment::Wrong, "the checker rejects it"};
  if (ruling.is_string()) return {Assessment::Wrong, ruling.string()};
  throw UserError("check must return a bool, or a string that is empty for a right answer", {file});
}

}  // namespace judge::grade
