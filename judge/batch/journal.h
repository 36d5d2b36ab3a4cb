#pragma once

#include <functional>
#include <mutex>
#include <string_view>

#include "judge/batch/results.h"

namespace judge::batch {

/// A results file that one batch is writing.
class Journal {
 public:
  /// Creates the file or takes it up again, with only the lines that `keep` accepts. Throws a
  /// UserError, and changes nothing, if it holds anything else or another batch is writing it.
  Journal(const fs::path& file, const std::function<bool(const Record&)>& keep);

  /// From any thread.
  void append(std::string_view line);

 private:
  fs::path file_;
  Fd fd_;
  std::mutex mutex_;
};

}  // namespace judge::batch
