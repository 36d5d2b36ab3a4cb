#pragma once

#include "judge/check/answer_rules.h"

namespace judge::check {

/// Tells right answers from wrong ones, by the problem's comparison or its checker. Each thread
/// needs its own.
class Checker {
 public:
  /// `isolation` is for the problem's checker. Its rejections always come from a fresh process.
  Checker(const run::Task& task, const run::Services& services,
          run::Isolation isolation = run::Isolation::Process)
      : problem_(task.problem), rules_(rules_for(task, services, isolation)) {}

  /// Builds the problem's checker, if it has one, before that is first needed.
  void build() {
    if (problem_.comparison.checker) rules_->build_checker();
  }

  /// All three are encoded. A checker that fails is the problem's fault, and so a UserError. Each
  /// `case_file` may have options of its own.
  Assessment assess(std::string_view input, std::optional<std::string_view> expected,
                    std::string_view actual, const fs::path& case_file = {});

  /// What the problem's checker has against an expected answer itself, if anything.
  std::optional<std::string> complaint_about(std::string_view input, std::string_view expected);

 private:
  Assessment compare(const AnswerPair& pair);
  /// For two answers that differ where many are valid: why the actual one is wrong all the same.
  std::optional<std::string> fault_in_any_answer(const AnswerPair& pair) const;
  Assessment ask_checker(const AnswerPair& pair);
  Assessment assess_alone(const AnswerPair& pair);
  /// Whether the checker gives this result. One that fails gives none.
  std::optional<Assessment> gives(Assessment::Kind kind, const AnswerPair& pair);
  /// Whether the stored answers are right outputs too, rather than notes for the checker.
  bool answers_are_outputs();

  const problem::Problem& problem_;
  std::unique_ptr<AnswerRules> rules_;
  std::optional<bool> answers_are_outputs_;
};

}  // namespace judge::check
