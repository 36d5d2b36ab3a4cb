#include "judge/sandbox/filters.h"

#include <cerrno>
#include <initializer_list>
#include <memory>

#include <fcntl.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/socket.h>

#include "judge/base/error.h"
#include "judge/sandbox/memory_file.h"

namespace judge::sandbox {
namespace {

constexpr std::uint32_t allow = SCMP_ACT_ALLOW;
constexpr std::uint32_t refuse = SCMP_ACT_ERRNO(EPERM);

class Builder {
 public:
  explicit Builder(std::uint32_t otherwise)
      : context_(::seccomp_init(otherwise), ::seccomp_release) {
    if (!context_) throw JudgeFault("cannot make a seccomp filter");
  }

  /// Calls that this architecture lacks are passed over.
  void add(std::uint32_t action, std::initializer_list<const char*> calls,
           std::initializer_list<scmp_arg_cmp> conditions = {}) {
    for (const char* call : calls) {
      const int number = ::seccomp_syscall_resolve_name(call);
      if (number < 0) continue;
      require(::seccomp_rule_add_array(context_.get(), action, number, conditions.size(),
                                       conditions.begin()));
    }
  }

  void search_as_tree() {
    require(::seccomp_attr_set(context_.get(), SCMP_FLTATR_CTL_OPTIMIZE, 2));
  }

  protocol::Filter finish() const {
    const MemoryFile file;
    require(::seccomp_export_bpf(context_.get(), file.fd()));
    const std::string bytes = file.read();
    protocol::Filter filter;
    if (bytes.size() > sizeof filter.code) throw JudgeFault("the seccomp filter is too long");
    bytes.copy(reinterpret_cast<char*>(filter.code.data()), bytes.size());
    filter.length = bytes.size() / sizeof(sock_filter);
    return filter;
  }

 private:
  static void require(int status) {
    errno = -status;
    checked(status, "make a seccomp filter");
  }

  std::unique_ptr<void, decltype(&::seccomp_release)> context_;
};

scmp_arg_cmp is(unsigned argument, scmp_datum_t value) { return {argument, SCMP_CMP_EQ, value, 0}; }
scmp_arg_cmp lacks(unsigned argument, scmp_datum_t bits) {
  return {argument, SCMP_CMP_MASKED_EQ, bits, 0};
}

void allow_computing(Builder& filter) {
  filter.add(allow, {"brk",
                     "mmap",
                     "munmap",
                     "mremap",
                     "mprotect",
                     "madvise",
                     "mincore",
                     "msync",
                     "membarrier",
                     "futex",
                     "rseq",
                     "set_robust_list",
                     "set_tid_address",
                     "arch_prctl",
                     "sched_yield",
                     "sched_getaffinity",
                     "getcpu",
                     "exit",
                     "exit_group",
                     "restart_syscall"});
  filter.add(allow,
             {"rt_sigaction", "rt_sigprocmask", "rt_sigreturn", "rt_sigsuspend", "rt_sigtimedwait",
              "sigaltstack", "pause", "alarm", "setitimer", "getitimer", "nanosleep",
              "clock_nanosleep", "clock_gettime", "clock_getres", "gettimeofday", "time", "times"});
  filter.add(allow,
             {"getpid", "gettid", "getppid", "getpgrp", "getuid", "geteuid", "getgid", "getegid",
              "getrusage", "getrlimit", "setrlimit", "getrandom", "uname", "sysinfo"});
  filter.add(allow, {"prlimit64", "sched_setaffinity"}, {is(0, 0)});
}

void allow_reading(Builder& filter) {
  filter.add(allow, {"read",   "readv",       "pread64",    "write",     "writev",     "lseek",
                     "close",  "close_range", "dup",        "dup2",      "dup3",       "pipe",
                     "pipe2",  "poll",        "ppoll",      "select",    "pselect6",   "stat",
                     "lstat",  "fstat",       "newfstatat", "statx",     "statfs",     "fstatfs",
                     "access", "faccessat",   "faccessat2", "readlink",  "readlinkat", "getdents64",
                     "getcwd", "chdir",       "fchdir",     "fadvise64", "umask"});
  // Java's file channels make one as they start. A connected stream can reach no other socket.
  filter.add(allow, {"socketpair"}, {is(0, AF_UNIX), is(1, SOCK_STREAM)});
  // Not F_SETOWN, which would let a descriptor signal another process.
  for (const int command : {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL}) {
    filter.add(allow, {"fcntl"}, {is(1, command)});
  }
  for (const int request : {TCGETS, FIONREAD, FIOCLEX, FIONCLEX}) {
    filter.add(allow, {"ioctl"}, {is(1, request)});
  }
}

void allow_opening(Builder& filter, bool may_write) {
  if (may_write) {  // Landlock says where. It does not govern chmod by path, so that stays out.
    filter.add(allow, {"open", "openat", "creat", "mkdir", "mkdirat", "rmdir", "unlink", "unlinkat",
                       "rename", "renameat", "renameat2", "ftruncate", "fallocate", "pwrite64",
                       "fsync", "fdatasync"});
  } else {
    constexpr int changing = O_ACCMODE | O_CREAT | O_TRUNC;
    filter.add(allow, {"open"}, {lacks(1, changing)});
    filter.add(allow, {"openat"}, {lacks(2, changing)});
  }
}

void allow_warden(Builder& filter) {
  constexpr scmp_datum_t new_namespaces = CLONE_NEWUSER | CLONE_NEWPID | CLONE_NEWNET |
                                          CLONE_NEWNS | CLONE_NEWIPC | CLONE_NEWUTS |
                                          CLONE_NEWCGROUP;
  filter.add(allow, {"clone"}, {lacks(0, new_namespaces)});
  // A filter cannot see clone3's flags. On this answer libc falls back to clone.
  filter.add(SCMP_ACT_ERRNO(ENOSYS), {"clone3"});
  filter.add(allow, {"vfork", "execve", "wait4", "waitid", "kill", "tgkill", "pidfd_open",
                     "setpgid", "prctl", "recvmsg", "sendto", "landlock_restrict_self"});
}

protocol::Filter make_shared_filter(bool may_write) {
  Builder filter(refuse);
  filter.search_as_tree();
  allow_computing(filter);
  allow_reading(filter);
  allow_opening(filter, may_write);
  allow_warden(filter);
  return filter.finish();
}

protocol::Filter make_own_filter(bool may_spawn) {
  Builder filter(allow);
  filter.add(refuse, {"kill", "setpgid", "prctl"});
  if (!may_spawn) {
    filter.add(refuse, {"vfork"});
    filter.add(refuse, {"clone"}, {lacks(0, CLONE_THREAD)});
  }
  filter.add(refuse, {"tgkill"}, {{0, SCMP_CMP_NE, protocol::own_pid, 0}});  // abort() needs it.
  return filter.finish();
}

template <protocol::Filter (*make)(bool), bool variant>
const protocol::Filter& made_once() {
  static const protocol::Filter filter = make(variant);
  return filter;
}

}  // namespace

const protocol::Filter& shared_filter(bool may_write) {
  return may_write ? made_once<make_shared_filter, true>() : made_once<make_shared_filter, false>();
}

const protocol::Filter& own_filter(bool may_spawn) {
  return may_spawn ? made_once<make_own_filter, true>() : made_once<make_own_filter, false>();
}

}  // namespace judge::sandbox
