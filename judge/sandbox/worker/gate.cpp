#include "judge/sandbox/worker/gate.h"

#include <array>
#include <cerrno>
#include <cstddef>

#include <linux/filter.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace judge::sandbox {

Fd hold_calls() {
  // The shared filter has refused the calls of any other architecture already.
  auto code = std::to_array<sock_filter>({
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_clone, /*to the last*/ 3, 0),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_kill, /*to the last*/ 2, 0),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_tgkill, /*to the last*/ 1, 0),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_USER_NOTIF),
  });
  const sock_fprog program{code.size(), code.data()};
  constexpr auto flags = SECCOMP_FILTER_FLAG_NEW_LISTENER | SECCOMP_FILTER_FLAG_WAIT_KILLABLE_RECV;
  return Fd(static_cast<int>(::syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags, &program)));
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
  // The namespace holds only the supervisor, the server and the case. Numbers up to 0 mean groups.
  constexpr pid_t supervisor = 1;
  const auto target = static_cast<pid_t>(call->data.args[0]);
  const bool is_harmless = call->data.nr == SYS_clone ? (call->data.args[0] & CLONE_THREAD) != 0
                                                      : target > supervisor && target != server_;
  is_harmless&& static_cast<pid_t>(call->pid) != server_ ? allow(*call) : refuse(*call);
}

}  // namespace judge::sandbox
