#include "judge/runtime/standard_files.h"

#include <climits>

#include <fcntl.h>
#include <unistd.h>

#include "judge/runtime/exchange.h"

namespace judge::runtime {
namespace {

/// The judge runs the case again in a fresh process.
void exit_unless(bool succeeded) {
  if (!succeeded) ::_exit(1);
}

}  // namespace

StandardFiles::StandardFiles() {
  for (int fd = 0; fd < std::ssize(copies_); ++fd) copies_[fd] = ::fcntl(fd, F_DUPFD, turn_fd + 1);
}

void StandardFiles::prepare(std::string_view input) {
  for (int fd = 0; fd < std::ssize(copies_); ++fd) exit_unless(::dup2(copies_[fd], fd) == fd);
  ::close_range(copies_.back() + 1, UINT_MAX, 0);
  exit_unless(::pwrite(STDIN_FILENO, input.data(), input.size(), 0) == std::ssize(input));
  if (input.size() < input_size_) exit_unless(::ftruncate(STDIN_FILENO, std::ssize(input)) == 0);
  input_size_ = input.size();
  ::lseek(STDIN_FILENO, 0, SEEK_SET);
}

void StandardFiles::collect(std::string& encoded) {
  for (const int fd : {copies_[STDOUT_FILENO], copies_[STDERR_FILENO]}) {
    const off_t size = ::lseek(fd, 0, SEEK_END);
    exit_unless(size >= 0);
    Writer(encoded).string_head(size);
    if (size == 0) continue;
    encoded.resize(encoded.size() + size);
    exit_unless(::pread(fd, &encoded[encoded.size() - size], size, 0) == size);
    exit_unless(::ftruncate(fd, 0) == 0 && ::lseek(fd, 0, SEEK_SET) == 0);
  }
}

}  // namespace judge::runtime
