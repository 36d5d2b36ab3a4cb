#pragma once

#include <functional>
#include <optional>

#include "judge/run/lasting_process.h"

namespace judge::run {

/// A program of the problem's or the user's that serves the judging and answers with its exit
/// status: a checker, an interactor, a validator or a generator. Each thread needs its own.
class HelperProgram {
 public:
  struct Report {
    std::optional<int> status;  ///< Nothing if it crashed or passed a limit.
    bool hung = false;
    bool out_of_time = false;  ///< It hung, and used up its CPU time.
    std::string ending;        ///< How it ended, for a message.
    std::string output;
    std::string prints;  ///< Standard error, trimmed.
  };

  HelperProgram(compile::Program program, Duration time, const fs::path& workplace = {},
                Isolation wanted = Isolation::Process);

  const fs::path& file() const { return sandboxed_.program().source.file; }

  /// In a fresh process.
  Report run(std::span<const std::string> arguments, std::string_view input);
  /// In a lasting process, if one is wanted and possible. Unless the report from there `is_good`,
  /// the program is run again in a fresh one, as it is now and then in any case.
  Report run_reusing(std::span<const std::string> arguments, std::string_view input,
                     const std::function<bool(const Report&)>& is_good);

  /// On another program's pipes. It may wait for that one for as long as it takes.
  void start(std::span<const std::string> arguments, int input, int output);
  Report wait(const std::stop_token& stop = {});

 private:
  static constexpr Bytes memory_limit = 2_GiB;
  static constexpr std::size_t longest_prints = 1000;

  static Report exited(int status, std::string_view errors);

  fs::path workplace_;
  SandboxedProgram sandboxed_;
  ReusePolicy policy_;
  std::optional<LastingProcess> lasting_;
  RunLimits limits_;
  sandbox::MemoryFile input_;
  sandbox::MemoryFile output_;
};

}  // namespace judge::run
