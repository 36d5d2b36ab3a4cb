#include "judge/runtime/case_stream.h"

#include <cerrno>
#include <ctime>
#include <string>

#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "judge/runtime/crash_handlers.h"
#include "judge/runtime/host.h"

namespace judge::runtime {
namespace {

/// Under a CPU limit, the clock of the whole process advances only at scheduler ticks.
std::int64_t cpu_microseconds() {
  timespec now{};
  // libc would first try the vDSO, which lacks this clock and costs three page faults.
  if (exchange->options.time_cases) ::syscall(SYS_clock_gettime, CLOCK_THREAD_CPUTIME_ID, &now);
  return now.tv_sec * 1'000'000 + now.tv_nsec / 1000;
}

std::size_t file_size(int fd) { return static_cast<std::size_t>(::lseek(fd, 0, SEEK_END)); }

}  // namespace

std::span<char> map_file(int fd, int protection) {
  const std::size_t size = file_size(fd);
  void* start = ::mmap(nullptr, size, protection, MAP_SHARED, fd, 0);
  if (start == MAP_FAILED) ::_exit(1);
  return {static_cast<char*>(start), size};
}

CaseStream::CaseStream(std::span<char> records)
    : records_(records), case_started_(cpu_microseconds()) {
  read_batch();
  if (!exchange->options.lasting) ::close(inputs_fd);
}

void CaseStream::read_batch() {
  const std::size_t size = file_size(inputs_fd);
  if (size > mapping_.size()) {
    if (!mapping_.empty()) ::munmap(mapping_.data(), mapping_.size());
    mapping_ = map_file(inputs_fd, PROT_READ);
  }
  unanswered_ = Reader({mapping_.data(), size});
  exchange->status.answer_bytes = 0;
}

void CaseStream::wait_for_batch() {
  flush_prints();
  char turn = 0;
  if (!exchange->options.lasting || ::write(turn_fd, &turn, 1) != 1 ||
      TEMP_FAILURE_RETRY(::read(turn_fd, &turn, 1)) != 1) {
    ::_exit(0);  // What a function's program does at exit is no part of its answer.
  }
  read_batch();
}

std::string_view CaseStream::front() {
  if (unanswered_.done()) wait_for_batch();
  return Reader(unanswered_).string();
}

void CaseStream::answer(std::string_view encoded) {
  const std::int64_t finished = cpu_microseconds();
  std::string head;
  Writer out(head);
  out.integer(finished - case_started_);
  out.string_head(encoded.size());
  case_started_ = finished;

  Status& status = exchange->status;
  if (head.size() + encoded.size() > records_.size() - status.answer_bytes) {
    abort_run(AbortReason::AnswerTooLong);
  }
  char* const record = &records_[status.answer_bytes];
  head.copy(record, head.size());
  encoded.copy(record + head.size(), encoded.size());
  status.answer_bytes += head.size() + encoded.size();
  ++status.completed;
  unanswered_.string();
}

}  // namespace judge::runtime
