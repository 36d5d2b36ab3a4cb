#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "judge/runtime/wire.h"

namespace judge::runtime {

/// The native side of the loop in docs/drivers.md: hands out cases and records their answers. It
/// holds nothing on the heap, so a Checkpoint leaves it as it is.
class CaseStream {
 public:
  explicit CaseStream(std::span<char> records);

  /// The first case that has no answer yet. Waits for the next batch if need be, and exits if there
  /// is none.
  std::string_view front();
  /// Answers that case. It is charged the time since the last answer, or since this was made.
  void answer(std::string_view encoded);

 private:
  void read_batch();
  void wait_for_batch();

  std::span<char> records_;
  std::span<char> mapping_;  ///< Of the file of cases. It may be longer than the file is now.
  Reader unanswered_{{}};
  std::int64_t case_started_;
};

/// All of a file, shared. Exits if it cannot be mapped.
std::span<char> map_file(int fd, int protection);

}  // namespace judge::runtime
