#include "judge/sandbox/worker/fork_server.h"

#include <algorithm>
#include <array>
#include <csignal>
#include <utility>

#include <sched.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "judge/runtime/host.h"
#include "judge/sandbox/worker/clock.h"
#include "judge/sandbox/worker/packets.h"

namespace judge::sandbox {
namespace {

using namespace std::chrono_literals;

/// Nothing watches a server while it loads or forks, so it gets only so long for that, and so much
/// CPU time in its life. A case whose server misses either is started in the usual way.
constexpr Duration longest_turn = 10ms;
constexpr Duration most_server_time = 50ms;

/// The flags of libc's fork, plus CLONE_PARENT to make the new process the supervisor's child.
constexpr std::uint64_t fork_flags =
    CLONE_PARENT | CLONE_CHILD_SETTID | CLONE_CHILD_CLEARTID | SIGCHLD;

/// Returns in each new process, once the supervisor knows of it. `thread_id` is libc's copy.
void fork_for_each_case(int* thread_id) {
  // That address is the fourth argument on x86-64, and the fifth on most other processors.
  while (const long child =
             ::syscall(SYS_clone, fork_flags, nullptr, nullptr, thread_id, thread_id)) {
    if (child < 0) ::_exit(1);
  }
  ::syscall(SYS_kill, 0, 0);  // It is held and then refused, and shows the supervisor who we are.
}

[[noreturn]] void serve_cases(const ChildRequest& request, const Confinement& confinement,
                              const Cores& cores, int supervisor) {
  int* thread_id = nullptr;
  if (::prctl(PR_GET_TID_ADDRESS, &thread_id) < 0) ::_exit(1);
  if (const Fd listener = hold_calls();
      !listener || send_packet(supervisor, "g", std::array{listener.get()}) < 0) {
    ::_exit(1);
  }
  confine(request, confinement);
  const runtime::LoadedSolution solution = runtime::load_solution(request.command.front());
  fork_for_each_case(thread_id);
  cores.use_all();
  runtime::host(solution);
}

std::optional<HeldCall> take_before(Duration deadline, const Gate& gate) {
  const auto left =
      std::chrono::ceil<std::chrono::milliseconds>(deadline - read_clock(CLOCK_MONOTONIC));
  return gate.has_call(std::max(left, 0ms)) ? gate.take() : std::nullopt;
}

bool is_fork_by(pid_t server, const std::optional<HeldCall>& call) {
  return call && static_cast<pid_t>(call->pid) == server && call->data.nr == SYS_clone &&
         call->data.args[0] == fork_flags;
}

}  // namespace

std::optional<pid_t> ForkServer::start_case(const ChildRequest& request) {
  if (gate_ && (!request.start.is_repeat || read_clock(clock_) > most_server_time)) stop();
  if (!request.start.forkable || is_hopeless_) return std::nullopt;
  const bool is_new = !gate_;
  std::optional<pid_t> child;
  if (!is_new || start(request)) child = fork_case(*gate_, request.start.core);
  if (child) return child;
  is_hopeless_ = is_new;
  stop();
  return std::nullopt;
}

bool ForkServer::start(const ChildRequest& request) {
  std::array<int, 2> ends{};
  if (::socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) < 0) return false;
  const Fd own_end(ends[0]);
  process_ = ::_Fork();
  if (process_ == 0) serve_cases(request, confinement_, cores_, ends[1]);
  ::close(ends[1]);
  std::array<char, 1> byte{};
  std::optional<Packet> packet = receive_packet(own_end.get(), byte);
  if (!packet || packet->descriptors.empty()) return false;

  const Gate& gate = gate_.emplace(std::move(packet->descriptors.front()), process_);
  core_ = request.start.core;
  const auto call = take_before(read_clock(CLOCK_MONOTONIC) + longest_turn, gate);
  if (!is_fork_by(process_, call)) return false;
  next_fork_ = *call;
  return ::clock_getcpuclockid(process_, &clock_) == 0;
}

std::optional<pid_t> ForkServer::fork_case(const Gate& gate, int core) {
  if (std::exchange(core_, core) != core) Cores::use_only(core, process_);
  gate.allow(next_fork_);
  // The server comes back for its next fork, and the new process reports, in either order.
  const Duration deadline = read_clock(CLOCK_MONOTONIC) + longest_turn;
  std::optional<HeldCall> of_server = take_before(deadline, gate);
  std::optional<HeldCall> of_case = take_before(deadline, gate);
  if (!is_fork_by(process_, of_server)) std::swap(of_server, of_case);
  if (!is_fork_by(process_, of_server) || !of_case || of_case->pid == of_server->pid)
    return std::nullopt;
  next_fork_ = *of_server;
  gate.refuse(*of_case);
  return static_cast<pid_t>(of_case->pid);
}

void ForkServer::stop() {
  ::kill(-1, SIGKILL);
  while (::waitpid(-1, nullptr, 0) > 0) {
  }
  gate_.reset();
  confinement_.finish = {};
}

}  // namespace judge::sandbox
