#pragma once

#include <array>
#include <string_view>

#include "judge/runtime/wire.h"

namespace judge::runtime {

/// The three files behind the standard streams of a program that is run many times in one process.
class StandardFiles {
 public:
  /// Keeps copies of descriptors 0 to 2, as the program may close or replace them.
  StandardFiles();

  /// Leaves the descriptors as a new process with this input would find them.
  void prepare(std::string_view input);
  /// Writes the output and then the errors as two strings, and empties their files.
  void collect(std::string& encoded);

 private:
  std::array<int, 3> copies_{};
  std::size_t input_size_ = 0;
};

}  // namespace judge::runtime
