#pragma once

#include "judge/grade/utility.h"

namespace judge::grade {

/// Runs a checker or an interactor by the conventions of testlib or of Kattis. Each thread needs
/// its own.
class RefereeRunner {
 public:
  /// The texts of one case, and the arguments that it sets in place of the usual ones.
  struct Brief {
    std::string_view input;
    std::string_view answer;
    const std::vector<std::string>* arguments = nullptr;
  };

  explicit RefereeRunner(const compile::Referee& referee);

  /// AC or WA, with the checker's message. One that fails is the problem's fault: a UserError.
  Ruling check(const Brief& brief, std::string_view output);

  /// Starts an interactor, which reads from `input` and writes to `output`.
  void start(const Brief& brief, int input, int output);
  Utility::Report wait(const std::stop_token& stop) { return utility_.wait(stop); }
  /// AC, WA, or nothing if the program has failed.
  std::optional<Verdict> verdict_of(const Utility::Report& report) const;
  /// As for `check`.
  Ruling rule(const Utility::Report& report, std::string_view role) const;
  /// What an interactor has written for the checker.
  std::string protocol() const;

 private:
  std::vector<std::string> lay_out(const Brief& brief, std::string_view output);
  std::string read_back(const fs::path& name) const;

  bool is_kattis_;
  std::vector<std::string> usual_arguments_;
  ScratchFolder folder_;
  Utility utility_;
};

}  // namespace judge::grade
