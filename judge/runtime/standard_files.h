#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>

namespace judge::runtime {

/// The three files behind the standard streams of a program that is run many times in one process.
/// System calls are most of the cost of a small case, so it makes as few as it can.
class StandardFiles {
 public:
  /// Keeps copies of descriptors 0 to 2, as the program may close them.
  StandardFiles();

  /// Makes this the whole of standard input.
  void prepare(std::string_view input);
  /// Appends what was written since the last call to standard output, and then to standard error,
  /// as two wire strings.
  void collect(std::string& encoded);

 private:
  /// The cases write one after another, and the file is emptied once it has outgrown the mapping.
  struct Output {
    int fd;
    std::span<const char> mapping;
    std::size_t collected = 0;
  };

  void collect(Output& output, std::string& encoded) const;
  /// To the start or the end. Opens the descriptor again if the program has closed it.
  std::size_t seek(int fd, int whence) const;

  std::array<int, 3> copies_{};
  std::span<char> input_;  ///< A mapping of the start of the file.
  std::array<Output, 2> outputs_;
  std::size_t input_size_ = 0;
  unsigned cases_ = 0;
};

}  // namespace judge::runtime
