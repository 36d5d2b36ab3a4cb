#include "judge/sandbox/worker/child.h"

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstring>

#include <linux/seccomp.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "judge/runtime/host.h"

namespace judge::sandbox {
namespace {

void record_failure(protocol::ResultMessage& finish, const char* action) {
  finish.error = errno;
  std::strncpy(finish.action.data(), action, finish.action.size() - 1);
}

/// Lowers a limit. One that the user's shell has set lower still stays.
bool lower(int resource, rlim_t value) {
  const rlimit wanted{value, value};
  return ::setrlimit(resource, &wanted) == 0 || errno == EPERM;
}

bool set_limits(const ProcessLimits& limits) {
  constexpr rlim_t most_files = 256;
  constexpr rlim_t most_signals_and_timers = 1024;
  // The supervisor enforces CPU time; this limit holds for what the child may start.
  const auto backstop = static_cast<rlim_t>(in_seconds(limits.cpu_at(limits.memory))) + 2;
  return lower(RLIMIT_CORE, 0) && lower(RLIMIT_CPU, backstop) && lower(RLIMIT_NOFILE, most_files) &&
         lower(RLIMIT_SIGPENDING, most_signals_and_timers) &&
         lower(RLIMIT_FSIZE, limits.file_size.count) && lower(RLIMIT_STACK, limits.stack.count) &&
         (limits.address_space.count == 0 || lower(RLIMIT_AS, limits.address_space.count));
}

/// The supervisor keeps descriptors 0 to 4 open, so those that it received lie above them.
bool take_descriptors(const std::vector<Fd>& descriptors) {
  int next = 0;
  for (const Fd& fd : descriptors) {
    if (::dup2(fd.get(), next++) < 0) return false;
  }
  ::closefrom(next);
  return true;
}

bool install_child_filter(const protocol::Filter& pattern) {
  std::array<sock_filter, 64> code;
  const auto self = static_cast<std::uint32_t>(::getpid());
  const auto length = std::min<std::uint16_t>(pattern.length, code.size());
  for (std::size_t i = 0; i < length; ++i) {
    code[i] = pattern.code[i];
    if (code[i].k == protocol::own_pid) code[i].k = self;
  }
  const sock_fprog program{length, code.data()};
  return ::prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0;
}

/// After vfork this borrows the supervisor's memory, so up to exec it makes only system calls.
[[noreturn]] void confine_and_run(const ChildRequest& request, const Confinement& confinement,
                                  const Cores& cores) {
  cores.use_all();
  confine(request, confinement);
  if (request.start.hosted) runtime::host(runtime::load_solution(request.command.front()));
  ::execv(request.command.front(), request.command.data());
  record_failure(confinement.finish, "execute it");
  ::_exit(1);
}

}  // namespace

bool install(protocol::Filter& filter) {
  const sock_fprog program{filter.length, filter.code.data()};
  return ::prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0;
}

void confine(const ChildRequest& request, const Confinement& confinement) {
  const Layers layers = confinement.layers;
  const auto step = [&](const char* action, bool done) {
    if (done) return;
    record_failure(confinement.finish, action);
    ::_exit(1);
  };
  step("lead a process group", ::setpgid(0, 0) == 0);
  step("tie it to the supervisor", ::prctl(PR_SET_PDEATHSIG, SIGKILL) == 0);
  step("enter its folder", ::chdir(request.folder) == 0);
  step("restrict its files",
       !layers.landlock || ::syscall(SYS_landlock_restrict_self, protocol::ruleset_fd, 0) == 0);
  step("pass its descriptors", take_descriptors(request.descriptors));
  step("set its limits", set_limits(request.start.limits));
  step("filter its system calls", !layers.seccomp || install_child_filter(confinement.filter));
  // The solution must not be able to blame the judge.
  if (request.start.hosted) ::munmap(&confinement.finish, sizeof confinement.finish);
}

pid_t start_child(const ChildRequest& request, const Confinement& confinement, const Cores& cores) {
  // With one thread there are no locks for fork to reset, and each would cost a copied page.
  // NOLINTNEXTLINE(bugprone-unsafe-functions): vfork saves copying page tables that exec discards.
  const pid_t child = request.start.hosted ? ::_Fork() : ::vfork();
  if (child == 0) confine_and_run(request, confinement, cores);
  if (child < 0) record_failure(confinement.finish, "fork");
  return child;
}

}  // namespace judge::sandbox
