#pragma once

#include <functional>
#include <stop_token>
#include <vector>

#include "judge/base/files.h"

namespace judge::cli {

struct Watched {
  fs::path solution;  ///< Compared by its contents, so a save that changes nothing starts no round.
  /// Files and folders of files, compared by size and time. They need not exist.
  std::vector<fs::path> others;
  std::vector<fs::path> written;  ///< By the rounds, which would otherwise start each other.
};

/// Runs `round` now, and again whenever what is watched has changed and come to rest, until `stop`.
/// A change stops the token of the round under way. What `round` throws ends the watch.
///
/// It looks at paths from time to time and does not follow files, so it is the same to it whether
/// an editor rewrites or renames, and whether the file system can announce changes.
void watch(const Watched& watched, const std::function<void(const std::stop_token&)>& round,
           const std::stop_token& stop);

}  // namespace judge::cli
