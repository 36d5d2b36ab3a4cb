#include "judge/runtime/host.h"

#include <cstdio>
#include <cstring>
#include <ctime>
#include <span>
#include <string>
#include <tuple>

#include <dlfcn.h>
#include <sys/mman.h>
#include <ucontext.h>
#include <unistd.h>

#include "judge/runtime/crash_handlers.h"
#include "judge/runtime/wire.h"

// Present when the sanitizer runtime is preloaded. It has to know which stack is in use.
extern "C" [[gnu::weak]] void __sanitizer_start_switch_fiber(void**, const void*, std::size_t);
extern "C" [[gnu::weak]] void __sanitizer_finish_switch_fiber(void*, const void**, std::size_t*);

namespace judge::runtime {

Exchange* exchange = nullptr;

namespace {

struct HostedRun {
  const char* library;
  std::span<char> inputs;
  std::span<char> answers;
};

std::span<char> map_and_close(int fd, int protection) {
  const auto size = static_cast<std::size_t>(::lseek(fd, 0, SEEK_END));
  void* start = ::mmap(nullptr, size, protection, MAP_SHARED, fd, 0);
  if (start == MAP_FAILED) ::_exit(1);
  ::close(fd);
  return {static_cast<char*>(start), size};
}

/// A stack above a guard that is wide enough for a large local array to land in it.
std::span<char> make_stack(std::size_t size) {
  constexpr std::size_t guard = std::size_t{1} << 30;
  constexpr std::size_t usual_depth = std::size_t{8} << 20;
  constexpr int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE;
  void* start = ::mmap(nullptr, guard + size, PROT_NONE, flags, -1, 0);
  if (start == MAP_FAILED) abort_run(AbortReason::OutOfMemory);
  char* bottom = static_cast<char*>(start) + guard;
  ::mprotect(bottom, size, PROT_READ | PROT_WRITE);
  // With small pages, endless recursion would spend much of its time limit on page faults.
  if (size > usual_depth) ::madvise(bottom, size - usual_depth, MADV_HUGEPAGE);
  return {bottom, size};
}

/// Under a CPU limit, the clock of the whole process advances only at scheduler ticks.
std::int64_t cpu_microseconds() {
  timespec now{};
  if (exchange->options.time_cases) ::clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return now.tv_sec * 1'000'000 + now.tv_nsec / 1000;
}

[[noreturn]] void answer_cases(const HostedRun* run) {
  if (__sanitizer_finish_switch_fiber != nullptr) {
    __sanitizer_finish_switch_fiber(nullptr, nullptr, nullptr);
  }
  Status& status = exchange->status;
  std::int64_t started = cpu_microseconds();
  void* library = ::dlopen(run->library, RTLD_NOW);  // Runs the static initialisers.
  void* entry = library == nullptr ? nullptr : ::dlsym(library, "__judge_answer");
  if (entry == nullptr) abort_run(AbortReason::Unloadable, ::dlerror());
  const auto answer_case = reinterpret_cast<void (*)(Reader&, Writer&)>(entry);

  std::string answer;
  std::string record;
  for (Reader cases({run->inputs.data(), run->inputs.size()}); !cases.done();) {
    answer.clear();
    Reader in(cases.string());
    Writer out(answer);
    answer_case(in, out);

    const std::int64_t finished = cpu_microseconds();
    record.clear();
    Writer(record).integer(finished - started);
    Writer(record).string(answer);
    started = finished;
    if (record.size() > run->answers.size() - status.answer_bytes)
      abort_run(AbortReason::AnswerTooLong);
    record.copy(&run->answers[status.answer_bytes], record.size());
    status.answer_bytes += record.size();
    ++status.completed;
  }
  flush_prints();
  ::_exit(0);  // What the solution does at exit is no part of its answer.
}

}  // namespace

void prepare_to_host() {
  install_crash_handlers();
  // These bind the libraries' lazy symbols, which each fork would otherwise do for itself.
  flush_prints();
  std::ignore = ::dlsym(::dlopen(nullptr, RTLD_NOW), "malloc");
}

void host(const char* library) {
  const std::span<char> shared = map_and_close(exchange_fd, PROT_READ | PROT_WRITE);
  exchange = reinterpret_cast<Exchange*>(shared.data());
  const HostedRun run{library, map_and_close(inputs_fd, PROT_READ), shared.subspan(answers_offset)};
  const DriverOptions& options = exchange->options;

  const std::span<char> stack = make_stack(options.memory_limit);
  locate_solution(library, stack.data());
  if (options.unbuffered) std::setvbuf(stdout, nullptr, _IONBF, 0);
  if (options.sample_stacks) start_sampling();

  ucontext_t context{};
  ::getcontext(&context);
  context.uc_stack = {.ss_sp = stack.data(), .ss_size = stack.size()};
  // glibc passes a pointer whole on 64-bit machines: see makecontext(3).
  ::makecontext(&context, reinterpret_cast<void (*)()>(answer_cases), 1, &run);
  if (__sanitizer_start_switch_fiber != nullptr) {
    __sanitizer_start_switch_fiber(nullptr, stack.data(), stack.size());
  }
  ::setcontext(&context);
  ::_exit(1);
}

}  // namespace judge::runtime
