#include "judge/sandbox/memory_file.h"

#include <algorithm>
#include <array>

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>

#include "judge/base/error.h"
#include "judge/base/files.h"

namespace judge::sandbox {

MemoryFile::MemoryFile(std::string_view contents)
    : fd_(checked(::memfd_create("judge", MFD_CLOEXEC | MFD_ALLOW_SEALING), "make a memory file")) {
  if (!contents.empty()) assign(contents);
}

Bytes MemoryFile::size() const {
  struct stat status{};
  checked(::fstat(fd(), &status), "measure a memory file");
  return {static_cast<std::uint64_t>(status.st_size)};
}

Fd MemoryFile::open_read_only() const {
  checked(::fchmod(fd(), S_IRUSR), "protect a memory file");
  const std::string path = "/proc/self/fd/" + std::to_string(fd());
  return Fd(checked(::open(path.c_str(), O_RDONLY | O_CLOEXEC), "open a memory file"));
}

// NOLINTNEXTLINE(readability-make-member-function-const): it changes the file.
void MemoryFile::assign_parts(std::initializer_list<std::string_view> parts) {
  // Overwriting keeps the pages that emptying the file first would free.
  checked(::fcntl(fd(), F_SETFL, 0), "reset a memory file");
  checked(::lseek(fd(), 0, SEEK_SET), "rewind a memory file");
  off_t size = 0;
  for (const std::string_view part : parts) {
    write_all(fd(), part, "fill a memory file");
    size += std::ssize(part);
  }
  checked(::ftruncate(fd(), size), "resize a memory file");
  if (size > 0) checked(::lseek(fd(), 0, SEEK_SET), "rewind a memory file");
}

std::string MemoryFile::read(std::size_t from, std::size_t most) const {
  const std::size_t end = size().count;
  std::string bytes(std::min(most, end - std::min(from, end)), '\0');
  if (bytes.empty()) return bytes;
  bytes.resize(checked(::pread(fd(), bytes.data(), bytes.size(), static_cast<off_t>(from)),
                       "read a memory file"));
  return bytes;
}

std::string MemoryFile::excerpt(std::size_t most) const {
  const std::size_t end = size().count;
  if (end <= most) return read();
  return read(0, most / 2) + "\n…\n" + read(end - most / 2);
}

SharedMemory::SharedMemory(Bytes size) {
  checked(::ftruncate(fd(), static_cast<off_t>(size.count)), "size shared memory");
  // If a program could shrink the file, reading the mapping would crash the judge.
  checked(::fcntl(fd(), F_ADD_SEALS, F_SEAL_SHRINK | F_SEAL_GROW), "seal shared memory");
  void* start = ::mmap(nullptr, size.count, PROT_READ | PROT_WRITE, MAP_SHARED, fd(), 0);
  if (start == MAP_FAILED) throw_errno("map shared memory");
  bytes_ = {static_cast<char*>(start), size.count};
}

SharedMemory::~SharedMemory() { ::munmap(bytes_.data(), bytes_.size()); }

Pipe::Pipe() {
  std::array<int, 2> ends{};
  checked(::pipe2(ends.data(), O_CLOEXEC), "make a pipe");
  reader = Fd(ends[0]);
  writer = Fd(ends[1]);
}

SocketPair::SocketPair() {
  std::array<int, 2> ends{};
  checked(::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()), "make a socket");
  near = Fd(ends[0]);
  far = Fd(ends[1]);
}

}  // namespace judge::sandbox
