#include "judge/runtime/standard_files.h"

#include <climits>
#include <utility>

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include "judge/runtime/exchange.h"
#include "judge/runtime/wire.h"

namespace judge::runtime {
namespace {

constexpr std::size_t mapped_output = 1 << 16;
/// A checker may leave its three files open, and a process may have 256.
constexpr unsigned cases_between_closing_files = 16;

/// The judge runs the case again in a fresh process.
void exit_unless(bool succeeded) {
  if (!succeeded) ::_exit(1);
}

}  // namespace

StandardFiles::StandardFiles() : outputs_{map_output(STDOUT_FILENO), map_output(STDERR_FILENO)} {
  for (int fd = 0; fd < std::ssize(copies_); ++fd) copies_[fd] = ::fcntl(fd, F_DUPFD, turn_fd + 1);
}

StandardFiles::Output StandardFiles::map_output(int fd) {
  const void* start = ::mmap(nullptr, mapped_output, PROT_READ, MAP_SHARED, fd, 0);
  exit_unless(start != MAP_FAILED);
  return {fd, {static_cast<const char*>(start), mapped_output}};
}

void StandardFiles::reopen(int fd) const { exit_unless(::dup2(copies_[fd], fd) == fd); }

void StandardFiles::prepare(std::string_view input) {
  if (++cases_ % cases_between_closing_files == 0) ::close_range(copies_.back() + 1, UINT_MAX, 0);
  const auto write_input = [&] {
    return ::pwrite(STDIN_FILENO, input.data(), input.size(), 0) == std::ssize(input);
  };
  if (!write_input()) {
    reopen(STDIN_FILENO);
    exit_unless(write_input());
  }
  if (input.size() < input_size_) exit_unless(::ftruncate(STDIN_FILENO, std::ssize(input)) == 0);
  input_size_ = input.size();
  ::lseek(STDIN_FILENO, 0, SEEK_SET);
}

void StandardFiles::collect(std::string& encoded) {
  for (Output& output : outputs_) collect(output, encoded);
}

void StandardFiles::collect(Output& output, std::string& encoded) const {
  off_t end = ::lseek(output.fd, 0, SEEK_END);
  if (end < 0) {
    reopen(output.fd);
    end = ::lseek(output.fd, 0, SEEK_END);
  }
  exit_unless(std::cmp_greater_equal(end, output.collected));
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
