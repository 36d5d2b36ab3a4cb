#include "judge/run/reuse_policy.h"

namespace judge::run {
namespace {

/// The second case is the first that follows a reset. Checks cost a process, so they grow rarer.
constexpr std::uint64_t first_check = 2;
constexpr std::uint64_t check_growth = 64;

/// Reuse is given up once so many processes were lost, if they answered fewer cases each than this.
constexpr std::uint64_t least_lost_processes = 2;
constexpr std::uint64_t least_answers_a_process = 4;

std::uint64_t next_check_after(std::uint64_t answers) {
  std::uint64_t check = first_check;
  while (check <= answers) check *= check_growth;
  return check;
}

}  // namespace

Isolation nearest_isolation(const compile::Program& program, Isolation wanted) {
  if (program.interactor || (program.launch && program.launch->lasting_command.empty())) {
    return Isolation::Process;
  }
  if (wanted == Isolation::Shared && program.has_main) wanted = Isolation::Reset;
  // The sanitizers keep their state where no checkpoint restores it.
  const bool can_reset = !program.is_native() || program.flavour != compile::Flavour::Sanitized;
  return wanted == Isolation::Reset && !can_reset ? Isolation::Process : wanted;
}

ReusePolicy::ReusePolicy(const compile::Program& program, Isolation wanted)
    : after_shared_(nearest_isolation(program, Isolation::Reset)),
      isolation_(nearest_isolation(program, wanted)) {}

Isolation ReusePolicy::isolation() const {
  const std::scoped_lock lock(mutex_);
  return isolation_;
}

bool ReusePolicy::count_answers(Isolation under, std::uint64_t count) {
  const std::scoped_lock lock(mutex_);
  if (under != isolation_) return false;
  const std::uint64_t due = next_check_after(answers_);
  answers_ += count;
  return under == Isolation::Reset && answers_ >= due;
}

void ReusePolicy::report_difference(Isolation under) {
  const std::scoped_lock lock(mutex_);
  if (under == isolation_) isolate_more();
}

void ReusePolicy::report_lost_process(Isolation under) {
  const std::scoped_lock lock(mutex_);
  if (under != isolation_ || ++lost_processes_ < least_lost_processes) return;
  if (answers_ < least_answers_a_process * lost_processes_) isolate_more();
}

void ReusePolicy::isolate_more() {
  isolation_ = isolation_ == Isolation::Shared ? after_shared_ : Isolation::Process;
  answers_ = 0;
  lost_processes_ = 0;
}

}  // namespace judge::run
