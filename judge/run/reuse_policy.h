#pragma once

#include <cstdint>
#include <mutex>

#include "judge/compile/program.h"

namespace judge::run {

/// How far apart the cases of one program are kept, from the quickest way to the safest.
enum class Isolation {
  Shared,   ///< One process, in which a case sees what the earlier ones left. Only for functions.
  Reset,    ///< One process, which is put back as it was after each case.
  Process,  ///< A fresh process for each case.
};

/// `wanted`, or the next that the program allows.
Isolation nearest_isolation(const compile::Program& program, Isolation wanted);

/// Decides how long a program is trusted to share a process. Each report names the isolation that
/// it is about, so that one fault counts once though two threads see it. Safe to share between
/// threads.
class ReusePolicy {
 public:
  ReusePolicy(const compile::Program& program, Isolation wanted);

  Isolation isolation() const;

  /// Counts answered cases. True if the last of them should be checked in a fresh process.
  bool count_answers(Isolation under, std::uint64_t count);
  /// A case gave another result in a fresh process.
  void report_difference(Isolation under);
  /// A process was lost through no fault of a case: it could not be reset, or it passed a limit
  /// that the case alone keeps to.
  void report_lost_process(Isolation under);

 private:
  void isolate_more();

  Isolation after_shared_;
  mutable std::mutex mutex_;
  Isolation isolation_;
  std::uint64_t answers_ = 0;  ///< These two are since the isolation last changed.
  std::uint64_t lost_processes_ = 0;
};

}  // namespace judge::run
