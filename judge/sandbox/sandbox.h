#pragma once

#include <stop_token>
#include <string>
#include <vector>

#include <sys/types.h>

#include "judge/base/fd.h"
#include "judge/base/files.h"
#include "judge/sandbox/run.h"

namespace judge::sandbox {

/// What the programs in one sandbox may do, beyond reading the system's libraries and programs.
struct Policy {
  std::vector<fs::path> readable;  ///< Files or folders; those that do not exist are passed over.
  std::vector<fs::path> writable;
  /// chmod and touch work in the first writable folder. Where the kernel cannot confine them to it,
  /// they succeed and change nothing.
  bool may_change_modes = false;
  bool may_spawn = false;                ///< Threads are always allowed.
  std::vector<std::string> environment;  ///< "NAME=value". The judge's own is not passed on.
};

struct Request {
  /// A program's full path and its arguments; if `hosted`, a library for runtime::host.
  std::vector<std::string> command;
  bool hosted = false;
  fs::path folder = "/";
  std::vector<int> descriptors;  ///< Three to six. They become the program's 0, 1, 2 and so on.
  ProcessLimits limits;
  /// For a hosted library: its process may be a fork of one that has loaded it. If the request
  /// repeats the last one, its descriptors have to name the same open files.
  bool forkable = false;

  bool operator==(const Request&) const = default;
};

/// A place where programs run confined, one at a time. Making one costs milliseconds, and each run
/// little more than a fork. Nothing in it outlives it or the judge.
class Sandbox {
 public:
  explicit Sandbox(const Policy& policy);
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;
  ~Sandbox();

  /// Returns at once; the caller may then close its copies of the descriptors.
  void start(const Request& request);
  /// Ends the run, which still has to be waited for. Safe to call from any thread.
  void cancel() const;
  /// Throws a JudgeFault if the program could not be started.
  ProcessResult wait(const std::stop_token& stop = {});

  ProcessResult run(const Request& request, const std::stop_token& stop = {}) {
    start(request);
    return wait(stop);
  }

  Layers layers() const { return layers_; }

 private:
  Fd socket_;
  pid_t worker_ = -1;
  Layers layers_;
  Request last_;
};

/// The layers that this machine offers, less those named in $JUDGE_SANDBOX_WITHOUT.
Layers available_layers();

/// For each missing layer, its name and what is then unprotected.
std::vector<std::string> missing_protections(Layers layers);

}  // namespace judge::sandbox
