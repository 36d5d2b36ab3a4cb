#include "judge/sandbox/filters.h"

#include <cerrno>
#include <initializer_list>
#include <memory>

#include <fcntl.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/socket.h>

#include "judge/base/error.h"
#include "judge/sandbox/memory_file.h"

namespace judge::sandbox {
namespace {

constexpr std::uint32_t allow = SCMP_ACT_ALLOW;
constexpr std::uint32_t refuse = SCMP_ACT_ERRNO(EPERM);
constexpr std::uint32_t succeed_without_effect = SCMP_ACT_ERRNO(0);

class FilterBuilder {
 public:
  explicit FilterBuilder(std::uint32_t otherwise)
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
scmp_arg_cmp is_not(unsigned argument, scmp_datum_t value) {
  return {argument, SCMP_CMP_NE, value, 0};
}
scmp_arg_cmp masked(unsigned argument, scmp_datum_t mask, scmp_datum_t value) {
  return {argument, SCMP_CMP_MASKED_EQ, mask, value};
}
scmp_arg_cmp lacks(unsigned argument, scmp_datum_t bits) { return masked(argument, bits, 0); }

/// Only memory that stays in the resident size for as long as it holds data. Shared anonymous pages
/// keep their data after they are unmapped, pages in swap do too, and the kernel counts the pages
/// of MAP_HUGETLB apart.
void allow_counted_memory(FilterBuilder& filter) {
  filter.add(allow, {"brk", "munmap", "mremap", "mprotect", "mincore", "msync", "membarrier",
                     "mlock", "munlock", "mlockall", "munlockall"});
  filter.add(allow, {"mmap"}, {lacks(3, MAP_HUGETLB | MAP_SHARED)});
  filter.add(allow, {"mmap"}, {lacks(3, MAP_HUGETLB | MAP_ANONYMOUS)});
  filter.add(allow, {"madvise"}, {{2, SCMP_CMP_LT, MADV_PAGEOUT, 0}});
  for (const int advice : {MADV_POPULATE_READ, MADV_POPULATE_WRITE}) {
    filter.add(allow, {"madvise"}, {is(2, advice)});
  }
}

void allow_computing(FilterBuilder& filter) {
  filter.add(allow, {"futex", "futex_waitv", "rseq", "set_robust_list", "set_tid_address",
                     "arch_prctl", "exit", "exit_group", "restart_syscall"});
  filter.add(allow, {"sched_yield", "sched_getaffinity", "sched_getparam", "sched_getscheduler",
                     "sched_get_priority_min", "sched_get_priority_max", "getpriority", "getcpu"});
  filter.add(allow, {"rt_sigaction", "rt_sigprocmask", "rt_sigreturn", "rt_sigsuspend",
                     "rt_sigtimedwait", "rt_sigpending", "sigaltstack", "signalfd4", "pause"});
  filter.add(allow, {"nanosleep", "clock_nanosleep", "clock_gettime", "clock_getres",
                     "gettimeofday", "time", "times"});
  filter.add(allow, {"alarm", "setitimer", "getitimer", "timer_create", "timer_settime",
                     "timer_gettime", "timer_getoverrun", "timer_delete", "timerfd_create",
                     "timerfd_settime", "timerfd_gettime"});
  filter.add(allow, {"getpid", "gettid", "getppid", "getpgrp", "getpgid", "getsid", "getuid",
                     "geteuid", "getresuid", "getgid", "getegid", "getresgid", "getgroups"});
  // make has posix_spawn set the ids to what they are, which fails in an unmapped user namespace.
  filter.add(succeed_without_effect, {"setresuid", "setresgid"});
  filter.add(allow, {"getrusage", "getrlimit", "setrlimit", "getrandom", "uname", "sysinfo"});
  filter.add(allow, {"prlimit64"}, {is(0, 0)});
  filter.add(allow, {"sched_setaffinity"});
}

void allow_using_descriptors(FilterBuilder& filter) {
  filter.add(allow, {"read", "readv", "pread64", "preadv", "preadv2", "write", "writev", "pwrite64",
                     "pwritev", "pwritev2", "sendfile", "copy_file_range", "lseek"});
  filter.add(allow, {"ftruncate"});  // It needs a descriptor that is open for writing.
  filter.add(allow, {"close", "close_range", "dup", "dup2", "dup3", "pipe", "pipe2", "eventfd2",
                     "fsync", "fdatasync", "fadvise64", "readahead"});
  filter.add(allow, {"poll", "ppoll", "select", "pselect6", "epoll_create", "epoll_create1",
                     "epoll_ctl", "epoll_wait", "epoll_pwait", "epoll_pwait2"});
  // Java's file channels and Python's asyncio make a pair as they start. A connected stream can
  // reach no other socket.
  constexpr scmp_datum_t type_bits = ~scmp_datum_t{SOCK_CLOEXEC | SOCK_NONBLOCK};
  filter.add(allow, {"socketpair"}, {is(0, AF_UNIX), masked(1, type_bits, SOCK_STREAM)});
  filter.add(allow, {"getsockname", "getpeername", "getsockopt", "recvfrom", "shutdown"});
  // Not F_SETOWN, which would let a descriptor signal another process.
  for (const int command :
       {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_GETPIPE_SZ}) {
    filter.add(allow, {"fcntl"}, {is(1, command)});
  }
  for (const int request : {TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX}) {
    filter.add(allow, {"ioctl"}, {is(1, request)});
  }
}

void allow_looking_at_files(FilterBuilder& filter) {
  filter.add(allow, {"stat", "lstat", "fstat", "newfstatat", "statx", "statfs", "fstatfs", "access",
                     "faccessat", "faccessat2", "readlink", "readlinkat", "getdents64", "getcwd",
                     "chdir", "fchdir", "umask"});
  // On this answer cp, sed and Python's shutil go on as on a file system without attributes.
  filter.add(SCMP_ACT_ERRNO(ENOTSUP),
             {"getxattr", "lgetxattr", "fgetxattr", "listxattr", "llistxattr", "flistxattr",
              "setxattr", "lsetxattr", "fsetxattr", "removexattr", "fremovexattr"});
}

void allow_opening_with(FilterBuilder& filter, scmp_datum_t mask, scmp_datum_t flags) {
  filter.add(allow, {"open"}, {masked(1, mask, flags)});
  filter.add(allow, {"openat"}, {masked(2, mask, flags)});
}

void add_mode_and_time_calls(FilterBuilder& filter, std::uint32_t action) {
  filter.add(action, {"chmod", "fchmod", "fchmodat", "fchmodat2", "utime", "utimes", "utimensat"});
}

void allow_writing(FilterBuilder& filter, Writing writing) {
  if (writing == Writing::None) {
    allow_opening_with(filter, O_ACCMODE | O_CREAT | O_TRUNC, O_RDONLY);
    return;
  }
  // Before its version 3, Landlock lets O_TRUNC empty a file that is not opened for writing.
  allow_opening_with(filter, O_ACCMODE | O_TRUNC, O_RDONLY);
  allow_opening_with(filter, O_ACCMODE, O_WRONLY);
  allow_opening_with(filter, O_ACCMODE, O_RDWR);
  filter.add(allow, {"creat"});
  if (writing == Writing::Streams) return;
  filter.add(allow, {"mkdir", "mkdirat", "rmdir", "unlink", "unlinkat", "rename", "renameat",
                     "renameat2", "fallocate"});
  if (writing == Writing::FilesAndModes) add_mode_and_time_calls(filter, allow);
}

void allow_supervisor(FilterBuilder& filter) {
  constexpr scmp_datum_t new_namespaces = CLONE_NEWUSER | CLONE_NEWPID | CLONE_NEWNET |
                                          CLONE_NEWNS | CLONE_NEWIPC | CLONE_NEWUTS |
                                          CLONE_NEWCGROUP;
  filter.add(allow, {"clone"}, {lacks(0, new_namespaces)});
  // A filter cannot see clone3's flags. On this answer libc falls back to clone.
  filter.add(SCMP_ACT_ERRNO(ENOSYS), {"clone3"});
  filter.add(allow, {"vfork", "execve", "wait4", "waitid", "kill", "tgkill", "pidfd_open",
                     "setpgid", "prctl", "recvmsg", "sendto", "landlock_restrict_self"});
  // For a fork server's gate. The requests are of no use without its descriptor.
  filter.add(allow, {"seccomp", "sendmsg"});
  for (const scmp_datum_t request : {SECCOMP_IOCTL_NOTIF_RECV, SECCOMP_IOCTL_NOTIF_SEND}) {
    filter.add(allow, {"ioctl"}, {is(1, request)});
  }
}

protocol::Filter make_shared_filter(Writing writing) {
  FilterBuilder filter(refuse);
  filter.search_as_tree();
  allow_counted_memory(filter);
  allow_computing(filter);
  allow_using_descriptors(filter);
  allow_looking_at_files(filter);
  allow_writing(filter, writing);
  allow_supervisor(filter);
  return filter.finish();
}

protocol::Filter make_own_filter(Child child) {
  FilterBuilder filter(allow);
  filter.add(refuse, {"setpgid", "prctl", "seccomp", "sendmsg"});
  filter.add(refuse, {"sched_setaffinity"}, {is_not(0, 0)});
  if (child != Child::Spawning) filter.add(refuse, {"vfork"});
  if (child == Child::Single) filter.add(refuse, {"clone"}, {lacks(0, CLONE_THREAD)});
  if (child != Child::ForkServer) {
    filter.add(refuse, {"kill", "tgkill"}, {is_not(0, protocol::own_pid)});  // abort() needs it.
  }
  // Programs ask for an unlimited stack, and some end if they are refused.
  filter.add(succeed_without_effect, {"setrlimit"});
  filter.add(succeed_without_effect, {"prlimit64"}, {is(3, 0)});
  return filter.finish();
}

template <auto make, auto variant>
const protocol::Filter& made_once() {
  static const protocol::Filter filter = make(variant);
  return filter;
}

}  // namespace

const protocol::Filter& shared_filter(Writing writing) {
  using enum Writing;
  if (writing == None) return made_once<make_shared_filter, None>();
  if (writing == Streams) return made_once<make_shared_filter, Streams>();
  if (writing == Files) return made_once<make_shared_filter, Files>();
  return made_once<make_shared_filter, FilesAndModes>();
}

const protocol::Filter& child_filter(Child child) {
  using enum Child;
  if (child == Single) return made_once<make_own_filter, Single>();
  if (child == Spawning) return made_once<make_own_filter, Spawning>();
  return made_once<make_own_filter, ForkServer>();
}

protocol::Filter mode_ignoring_filter() {
  FilterBuilder filter(allow);
  add_mode_and_time_calls(filter, succeed_without_effect);
  return filter.finish();
}

}  // namespace judge::sandbox
