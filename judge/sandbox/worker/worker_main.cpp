// The worker: a small process that starts confined children, one at a time, and watches them.
//
//   judge ─── socket ─────┐
//     └─ worker           │   enters new namespaces, then only waits
//          └─ supervisor ─┘   process 1 of its namespace; holds the shared seccomp filter
//               └─ child      limits, Landlock, its own filter; then exec, or loads a solution
//
// The child for a single case of a function is made by a fork server. See fork_server.h.
//
// The judge is large and has threads; forking from it would be slow and would show in each child's
// peak memory. When the judge ends, however it ends, the socket closes and the supervisor kills
// its child. When the supervisor ends, the kernel kills all that is left in the namespace.

#include <array>
#include <csignal>
#include <cstring>
#include <optional>
#include <span>
#include <utility>

#include <fcntl.h>
#include <linux/capability.h>
#include <linux/mount.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "judge/runtime/host.h"
#include "judge/sandbox/worker/child.h"
#include "judge/sandbox/worker/fork_server.h"
#include "judge/sandbox/worker/packets.h"
#include "judge/sandbox/worker/protocol.h"
#include "judge/sandbox/worker/watch.h"

namespace judge::sandbox {
namespace {

/// Returns in a new process, if the kernel allows the namespaces.
bool enter_namespaces() {
  if (::unshare(CLONE_NEWUSER | CLONE_NEWPID | CLONE_NEWNET | CLONE_NEWIPC) < 0) return false;
  const pid_t supervisor = ::fork();
  if (supervisor == 0) return ::prctl(PR_SET_PDEATHSIG, SIGKILL) == 0;
  ::close(protocol::socket_fd);
  ::waitpid(supervisor, nullptr, 0);
  ::_exit(0);
}

/// In a new mount namespace, makes every file read-only that is not in `folder`.
bool mount_read_only_except(const char* folder) {
  const auto change = [](const char* path, unsigned flags, mount_attr attributes) {
    return ::syscall(SYS_mount_setattr, AT_FDCWD, path, flags, &attributes, sizeof attributes) == 0;
  };
  return ::unshare(CLONE_NEWNS) == 0 &&
         ::syscall(SYS_mount, folder, folder, nullptr, MS_BIND, nullptr) == 0 &&
         change("/", AT_RECURSIVE, {.attr_set = MOUNT_ATTR_RDONLY, .propagation = MS_PRIVATE}) &&
         change(folder, 0, {.attr_clr = MOUNT_ATTR_RDONLY});
}

/// Without capabilities not even root can raise a hard limit, and no exec brings them back.
bool drop_privileges() {
  __user_cap_header_struct header{.version = _LINUX_CAPABILITY_VERSION_3};
  std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> none{};
  return ::syscall(SYS_capset, &header, none.data()) == 0 &&
         ::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0;
}

/// The soft limits of the user's shell are not meant for solutions, which get their own.
void lift_soft_limits() {
  for (const int resource : {RLIMIT_AS, RLIMIT_DATA, RLIMIT_STACK, RLIMIT_FSIZE, RLIMIT_CPU}) {
    rlimit limit{};
    if (::getrlimit(resource, &limit) < 0) continue;
    limit.rlim_cur = limit.rlim_max;
    ::setrlimit(resource, &limit);
  }
}

template <typename Message>
bool reply(const Message& message) {
  return ::send(protocol::socket_fd, &message, sizeof message, MSG_NOSIGNAL) > 0;
}

/// The next request, whose words point into `buffer`; nothing once the judge has gone.
std::optional<ChildRequest> receive_request(std::span<char> buffer) {
  while (std::optional<Packet> packet = receive_packet(protocol::socket_fd, buffer)) {
    if (packet->descriptors.empty()) continue;  // It cancels a run that has ended already.
    ChildRequest request{.descriptors = std::move(packet->descriptors)};
    std::memcpy(&request.start, buffer.data(), sizeof request.start);
    char* word = &buffer[sizeof request.start];
    const char* const end = buffer.data() + packet->bytes.size();
    request.folder = word;
    while ((word += std::strlen(word) + 1) < end) request.command.push_back(word);
    request.command.push_back(nullptr);
    return request;
  }
  return std::nullopt;
}

/// Runs requests until the judge has gone. `finish` is shared with each child as it starts.
void supervise(const protocol::SetupMessage& setup, Layers layers,
               protocol::ResultMessage& finish) {
  const bool owns_namespace = layers.namespaces && ::getpid() == 1;
  const Cores cores;
  int core = -1;
  ForkServer server({layers, setup.of_server, finish}, cores);
  std::array<char, protocol::longest_packet> buffer;
  while (std::optional<ChildRequest> request = receive_request(buffer)) {
    finish = {};
    if (std::exchange(core, request->start.core) != request->start.core) Cores::use_only(core);
    const auto forked =
        owns_namespace && layers.seccomp ? server.start_case(*request) : std::nullopt;
    const pid_t child =
        forked ? *forked : start_child(*request, {layers, setup.own, finish}, cores);
    if (child > 0) {
      // The other end of a pipe or a socket must see it close when the child does.
      std::vector<Fd>& descriptors = request->descriptors;
      const Fd case_counter = descriptors.size() > 3 ? std::move(descriptors[3]) : Fd();
      descriptors.clear();
      finish.result = watch(child, request->start.limits, case_counter.get(), server.gate());
    }
    // For process 1 of a namespace, "everyone" is just what the child left behind.
    if (owns_namespace && !forked) ::kill(-1, SIGKILL);
    while (::waitpid(-1, nullptr, WNOHANG) > 0) {
    }
    if (!reply(finish)) return;
  }
}

int serve() {
  ::closefrom(protocol::ruleset_fd + 1);
  lift_soft_limits();
  runtime::prepare_to_host();
  protocol::SetupMessage setup;  // The large buffers are on the stack, which no Checkpoint copies.
  if (::recv(protocol::socket_fd, &setup, sizeof setup, 0) != sizeof setup) return 1;

  Layers layers = setup.wanted;
  layers.namespaces = layers.namespaces && enter_namespaces();
  // Landlock keeps a child from the writable mounts that /proc/PID leads to.
  const char* folder = setup.only_writable_mount.data();
  const bool lacks_mounts =
      *folder != '\0' && !(layers.namespaces && layers.landlock && mount_read_only_except(folder));
  void* page = ::mmap(nullptr, sizeof(protocol::ResultMessage), PROT_READ | PROT_WRITE,
                      MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (page == MAP_FAILED || !drop_privileges()) return 1;
  layers.seccomp =
      layers.seccomp && (!lacks_mounts || install(setup.without_mounts)) && install(setup.shared);
  if (!reply(layers)) return 1;
  supervise(setup, layers, *static_cast<protocol::ResultMessage*>(page));
  return 0;
}

}  // namespace
}  // namespace judge::sandbox

int main() { ::_exit(judge::sandbox::serve()); }
