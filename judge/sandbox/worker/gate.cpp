#include "judge/sandbox/worker/gate.h"

#include <array>
#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <vector>

#include <linux/filter.h>
#include <poll.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace judge::sandbox {

namespace {

/// A signal would take the server out of its held call, so timers are among them.
constexpr auto held_calls = std::to_array<std::uint32_t>({
    SYS_clone,
    SYS_kill,
    SYS_tgkill,
    SYS_setitimer,
    SYS_timer_create,
#ifdef SYS_alarm
    SYS_alarm,
#endif
});

}  // namespace

Fd hold_calls() {
  // The shared filter has refused the calls of any other architecture already.
  std::vector<sock_filter> code{BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr))};
  for (const std::uint32_t call : held_calls) {
    code.push_back(BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, call, 0, /*else skip*/ 1));
    code.push_back(BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_USER_NOTIF));
  }
  code.push_back(BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW));
  const sock_fprog program{static_cast<std::uint16_t>(code.size()), code.data()};
  return Fd(static_cast<int>(
      ::syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_NEW_LISTENER, &program)));
}

bool Gate::has_call(std::chrono::milliseconds patience) const {
  pollfd waiting{fd(), POLLIN, 0};
  ::poll(&waiting, 1, static_cast<int>(patience.count()));
  return (waiting.revents & POLLIN) != 0;
}

std::optional<HeldCall> Gate::take() const {
  HeldCall call{};
  return ::ioctl(fd(), SECCOMP_IOCTL_NOTIF_RECV, &call) == 0 ? std::optional(call) : std::nullopt;
}

void Gate::allow(const HeldCall& call) const {
  seccomp_notif_resp response{.id = call.id, .flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE};
  ::ioctl(fd(), SECCOMP_IOCTL_NOTIF_SEND, &response);
}

void Gate::refuse(const HeldCall& call) const {
  seccomp_notif_resp response{.id = call.id, .error = -EPERM};
  ::ioctl(fd(), SECCOMP_IOCTL_NOTIF_SEND, &response);
}

void Gate::decide_for_case() const {
  const std::optional<HeldCall> call = take();
  if (!call) return;
  if (may_case_make(*call)) {
    allow(*call);
  } else {
    refuse(*call);
  }
}

bool Gate::may_case_make(const HeldCall& call) const {
  if (static_cast<pid_t>(call.pid) == server_) return false;
  const std::uint64_t first = call.data.args[0];
  if (call.data.nr == SYS_clone) return (first & CLONE_THREAD) != 0;
  if (call.data.nr != SYS_kill && call.data.nr != SYS_tgkill) return true;
  // The namespace holds only the supervisor, the server and the case. Numbers up to 0 mean groups.
  constexpr pid_t supervisor = 1;
  const auto target = static_cast<pid_t>(first);
  return target > supervisor && target != server_;
}

}  // namespace judge::sandbox
