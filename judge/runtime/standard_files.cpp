#include "judge/runtime/standard_files.h"

#include <climits>
#include <cstdio>
#include <cstdlib>
#include <utility>

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include "judge/runtime/exchange.h"
#include "judge/runtime/wire.h"

namespace judge::runtime {
namespace {

constexpr std::size_t mapped_size = 1 << 16;
constexpr std::size_t smallest_page = 1 << 12;
/// A checker may leave its three files open, and a process may have 256.
constexpr unsigned cases_between_closing_files = 16;

/// The judge runs the case again in a fresh process.
void exit_unless(bool succeeded) {
  if (!succeeded) ::_exit(1);
}

std::span<char> map_start(int fd, int protection) {
  void* start = ::mmap(nullptr, mapped_size, protection, MAP_SHARED, fd, 0);
  exit_unless(start != MAP_FAILED);
  return {static_cast<char*>(start), mapped_size};
}

}  // namespace

StandardFiles::StandardFiles()
    : input_(map_start(STDIN_FILENO, PROT_WRITE)),
      outputs_{{{STDOUT_FILENO, map_start(STDOUT_FILENO, PROT_READ)},
                {STDERR_FILENO, map_start(STDERR_FILENO, PROT_READ)}}} {
  for (int fd = 0; fd < std::ssize(copies_); ++fd) copies_[fd] = ::fcntl(fd, F_DUPFD, turn_fd + 1);
  exit_unless(::write(STDERR_FILENO, "\n", 1) == 1);  // So that the file has a last page.
  outputs_.back().collected = 1;
  // The buffers that stdio would give these files, after asking the kernel about each.
  const auto size = static_cast<std::size_t>(::getpagesize());
  for (std::FILE* stream : {stdin, stdout}) {
    std::setvbuf(stream, static_cast<char*>(std::malloc(size)), _IOFBF, size);
  }
}

std::size_t StandardFiles::seek(int fd, int whence) const {
  off_t position = ::lseek(fd, 0, whence);
  if (position < 0 && ::dup2(copies_[fd], fd) == fd) position = ::lseek(fd, 0, whence);
  exit_unless(position >= 0);
  return position;
}

void StandardFiles::prepare(std::string_view input) {
  if (++cases_ % cases_between_closing_files == 0) ::close_range(copies_.back() + 1, UINT_MAX, 0);
  const int file = copies_[STDIN_FILENO];
  if (std::exchange(input_size_, input.size()) != input.size()) {
    exit_unless(::ftruncate(file, std::ssize(input)) == 0);
  }
  if (input.size() <= input_.size()) {
    input.copy(input_.data(), input.size());
  } else {
    exit_unless(::pwrite(file, input.data(), input.size(), 0) == std::ssize(input));
  }
  seek(STDIN_FILENO, SEEK_SET);
}

void StandardFiles::collect(std::string& encoded) {
  auto& [output, errors] = outputs_;
  collect(output, encoded);
  // The rest of a file's last page can be read, and is zeros until something is written there.
  if (errors.collected % smallest_page != 0 && errors.mapping[errors.collected] == '\0') {
    Writer(encoded).string("");
  } else {
    collect(errors, encoded);
  }
}

void StandardFiles::collect(Output& output, std::string& encoded) const {
  const std::size_t end = seek(output.fd, SEEK_END);
  exit_unless(end >= output.collected);
  const std::size_t start = std::exchange(output.collected, end);
  const std::size_t size = output.collected - start;
  Writer(encoded).string_head(size);
  if (output.collected <= output.mapping.size()) {
    encoded.append(output.mapping.data() + start, size);
    return;
  }
  encoded.resize(encoded.size() + size);
  const ssize_t count =
      ::pread(output.fd, &encoded[encoded.size() - size], size, static_cast<off_t>(start));
  exit_unless(std::cmp_equal(count, size) && ::ftruncate(output.fd, 0) == 0 &&
              ::lseek(output.fd, 0, SEEK_SET) == 0);
  output.collected = 0;
}

}  // namespace judge::runtime
