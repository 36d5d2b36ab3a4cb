#pragma once

// The messages between the judge and a worker, one a packet on a socket pair.

#include <array>
#include <cstdint>

#include <linux/filter.h>
#include <linux/limits.h>

#include "judge/sandbox/run.h"

namespace judge::sandbox::protocol {

inline constexpr int socket_fd = 3;
inline constexpr int ruleset_fd = 4;

/// Stands for the child's own process id in its filter.
inline constexpr std::uint32_t own_pid = 0x7FFFFFF1;

struct Filter {
  std::uint16_t length = 0;  ///< 0 for no filter.
  std::array<sock_filter, 1024> code{};
};

/// The first message to a worker, which answers with the Layers that it has put up.
struct SetupMessage {
  Layers wanted;
  Filter shared;  ///< Installed once, and inherited.
  Filter own;     ///< Installed by each child. A filter costs by its length, so this one is short.
  Filter of_server;  ///< Installed by a fork server instead of `own`.
  /// If not empty, a folder. The worker then mounts everything else read-only.
  std::array<char, PATH_MAX> only_writable_mount{};
  Filter without_mounts;  ///< Installed as well if it cannot.
};

/// Followed in its packet by the folder and the command's words, each ended by a zero byte, and
/// accompanied by the child's descriptors. Any shorter packet cancels the current run.
struct RunMessage {
  ProcessLimits limits;
  bool hosted = false;
  bool forkable = false;
  bool is_repeat = false;  ///< The last request was the same.
  int core = 0;            ///< Where the judge waits for the answer.
};

inline constexpr std::size_t most_descriptors = 6;
inline constexpr std::size_t longest_packet = 1 << 16;

/// The answer to RunMessage.
struct ResultMessage {
  ProcessResult result;
  int error = 0;                  ///< The errno of a failure to start.
  std::array<char, 32> action{};  ///< What failed.
};

}  // namespace judge::sandbox::protocol
