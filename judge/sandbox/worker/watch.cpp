#include "judge/sandbox/worker/watch.h"

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <optional>

#include <dirent.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include "judge/base/fd.h"
#include "judge/sandbox/worker/clock.h"
#include "judge/sandbox/worker/protocol.h"

namespace judge::sandbox {
namespace {

using namespace std::chrono_literals;

constexpr auto check_interval = 2ms;
/// For a process of many cases. Several are watched at once, which takes time from them.
constexpr auto series_check_interval = 6ms;
/// Telling a sleeping process from one that waits for a core takes several files for each thread.
constexpr auto idle_check_interval = 20ms;
constexpr std::uint64_t most_threads = 128;

Duration to_duration(timeval time) {
  return std::chrono::seconds(time.tv_sec) + Duration(time.tv_usec);
}

Fd open_numbered(const char* format, std::uint64_t number) {
  std::array<char, 64> path{};
  std::snprintf(path.data(), path.size(), format, number);
  return Fd(::open(path.data(), O_RDONLY | O_CLOEXEC));
}

/// The current contents of a file in /proc, of "Key: value" lines.
class ProcFile {
 public:
  explicit ProcFile(const Fd& fd) { (void)!::pread(fd.get(), text_.data(), text_.size() - 1, 0); }

  bool has(const char* text) const { return std::strstr(text_.data(), text) != nullptr; }
  std::uint64_t number(const char* key) const {
    const char* at = std::strstr(text_.data(), key);
    return at == nullptr ? 0 : std::strtoull(at + std::strlen(key), nullptr, 10);
  }

 private:
  std::array<char, 4096> text_{};
};

/// Whether a process is at work or waits for a core. Its first thread may sleep while another does,
/// as in Java, and g++ leaves all the work to a child.
bool can_run(std::uint64_t process) {
  const Fd threads = open_numbered("/proc/%lu/task", process);
  alignas(dirent64) std::array<char, 8192> entries;
  const ssize_t size = ::getdents64(threads.get(), entries.data(), entries.size());
  for (ssize_t at = 0; at < size;) {
    const auto* entry = reinterpret_cast<const dirent64*>(&entries[at]);
    at += entry->d_reclen;
    if (entry->d_name[0] == '.') continue;
    const Fd thread(::openat(threads.get(), entry->d_name, O_RDONLY | O_CLOEXEC));
    const auto read = [&](const char* name) {
      return ProcFile(Fd(::openat(thread.get(), name, O_RDONLY | O_CLOEXEC)));
    };
    if (read("status").has("\nState:\tR")) return true;
    const std::uint64_t first_child = read("children").number("");
    if (first_child != 0 && can_run(first_child)) return true;
  }
  return false;
}

/// Follows a running child's use of time and memory.
class UsageMonitor {
 public:
  UsageMonitor(pid_t child, const Fd& handle, const Gate* gate, Duration started)
      : gate_(gate), wall_(started) {
    ::clock_getcpuclockid(child, &clock_);
    // /proc belongs to the outer namespace, where the child has another number.
    const ProcFile about(open_numbered("/proc/self/fdinfo/%lu", handle.get()));
    number_ = about.number("\nPid:");
    status_ = open_numbered("/proc/%lu/status", number_);
  }

  /// The limit that the child has passed, if any.
  std::optional<Ending> check(const ProcessLimits& limits, int case_counter,
                              ProcessResult& result) {
    const ProcFile status(status_);
    const Duration cpu = std::max(cpu_, read_clock(clock_));
    count_idle_time(cpu);
    const Bytes memory = 1_KiB * (status.number("\nVmRSS:") + status.number("\nVmSwap:"));
    result.memory = std::max(result.memory, memory);

    std::uint64_t cases_done = 0;
    if (limits.cpu_per_case > 0us && ::pread(case_counter, &cases_done, sizeof cases_done, 0) > 0 &&
        cases_done != cases_done_) {
      cases_done_ = cases_done;
      case_started_ = cpu;
      idle_ = {};
    }
    if (memory > limits.memory) return Ending::OutOfMemory;
    if (status.number("\nThreads:") > most_threads) return Ending::TooManyThreads;
    if (cpu > limits.cpu_at(result.memory)) return Ending::OutOfCpu;
    if (limits.cpu_per_case > 0us && cpu - case_started_ > limits.cpu_per_case)
      return Ending::OutOfCpu;
    if (idle_ > limits.idle) return Ending::Idle;
    return std::nullopt;
  }

 private:
  void count_idle_time(Duration cpu) {
    const Duration passed = read_clock(CLOCK_MONOTONIC) - wall_;
    if (passed < idle_check_interval) return;
    const Duration unused = passed - (cpu - cpu_);
    const auto waits_for_us = [&] { return gate_ != nullptr && gate_->has_call(); };
    if (unused > passed / 2 && !can_run(number_) && !waits_for_us()) idle_ += unused;
    cpu_ = cpu;
    wall_ += passed;
  }

  const Gate* gate_;
  clockid_t clock_{};
  std::uint64_t number_ = 0;
  Fd status_;
  Duration wall_;
  Duration cpu_{};
  Duration idle_{};
  std::uint64_t cases_done_ = 0;
  Duration case_started_{};
};

}  // namespace

ProcessResult watch(pid_t child, const ProcessLimits& limits, int case_counter, const Gate* gate) {
  const Duration started = read_clock(CLOCK_MONOTONIC);
  const Fd handle(static_cast<int>(::syscall(SYS_pidfd_open, child, 0)));
  const auto interval = limits.cpu_per_case > 0us ? series_check_interval : check_interval;
  ProcessResult result;
  std::optional<Ending> stopped;
  std::optional<UsageMonitor> monitor;  // Most children end before the first check.
  while (!stopped) {
    std::array<pollfd, 3> events{{{handle.get(), POLLIN, 0},
                                  {protocol::socket_fd, POLLIN, 0},
                                  {gate == nullptr ? -1 : gate->fd(), POLLIN, 0}}};
    ::poll(events.data(), events.size(), static_cast<int>(interval.count()));
    if (events[0].revents != 0) break;
    if (gate != nullptr && (events[2].revents & POLLIN) != 0) gate->decide_for_case();
    if (events[1].revents != 0 || !handle) {
      stopped = Ending::Cancelled;
    } else {
      if (!monitor) monitor.emplace(child, handle, gate, started);
      stopped = monitor->check(limits, case_counter, result);
    }
  }
  // Until the child is waited for, its number and its group's cannot pass to anyone else.
  ::kill(child, SIGKILL);
  ::kill(-child, SIGKILL);
  int status = 0;
  rusage usage{};
  ::wait4(child, &status, 0, &usage);

  result.ending = stopped.value_or(WIFEXITED(status) ? Ending::Exited : Ending::Signalled);
  result.code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
  result.cpu = to_duration(usage.ru_utime) + to_duration(usage.ru_stime);
  result.wall = read_clock(CLOCK_MONOTONIC) - started;
  result.memory = std::max(result.memory, 1_KiB * usage.ru_maxrss);
  return result;
}

}  // namespace judge::sandbox
