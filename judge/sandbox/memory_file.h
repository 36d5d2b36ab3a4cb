#pragma once

#include <cstddef>
#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <initializer_list>

#include "judge/base/fd.h"
#include "judge/base/units.h"

namespace judge::sandbox {

/// A file with no name and no disk: a program's input or output. Nothing is left of it after a
/// kill.
class MemoryFile {
 public:
  explicit MemoryFile(std::string_view contents = {});

  int fd() const { return fd_.get(); }
  Bytes size() const;
  /// A descriptor at the start, through which a program can neither write nor reopen it to write.
  Fd open_read_only() const;

  /// Replaces the contents, and moves the position that programs share to the start.
  void assign(std::string_view contents) { assign_parts({contents}); }
  void assign_parts(std::initializer_list<std::string_view> parts);
  std::string read(std::size_t from = 0,
                   std::size_t most = std::numeric_limits<std::size_t>::max()) const;
  /// All of it or, if it is longer than about `most`, its start and its end.
  std::string excerpt(std::size_t most) const;

 private:
  Fd fd_;
};

/// A memory file of a fixed size that is mapped here too. It takes memory only where it is touched.
class SharedMemory {
 public:
  explicit SharedMemory(Bytes size);
  SharedMemory(const SharedMemory&) = delete;
  SharedMemory& operator=(const SharedMemory&) = delete;
  ~SharedMemory();

  int fd() const { return file_.fd(); }
  std::span<char> bytes() const { return bytes_; }

 private:
  MemoryFile file_;
  std::span<char> bytes_;
};

struct Pipe {
  Pipe();

  Fd reader;
  Fd writer;
};

/// Two connected stream sockets.
struct SocketPair {
  SocketPair();

  Fd near;
  Fd far;
};

}  // namespace judge::sandbox
