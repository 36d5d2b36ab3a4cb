#pragma once

// For tests that use the judge as its users do: as a program.

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json.hpp>
#include <sys/types.h>

#include "judge/base/files.h"
#include "judge/sandbox/memory_file.h"

namespace judge::e2e {

using Json = nlohmann::json;
using Words = std::vector<std::string>;

fs::path judge_program();
/// A path in the checkout, and one under judge/e2e/fixtures.
std::string in_checkout(std::string_view path);
std::string fixture(std::string_view path);
/// A solution of a bundled problem, by its stem.
std::string bundled(std::string_view problem, std::string_view solution);

struct Ran {
  int exit = -1;  ///< 128 + the signal, if one ended it.
  std::string out;
  std::string err;

  /// Throws, with all that was printed, unless `out` is exactly one document.
  Json json() const;
};

struct Setting {
  std::string input;
  Words environment;  ///< "NAME=value", beside the test's own.
};

/// A program under way. If it has not been waited for, it is killed at the end of its scope.
class Process {
 public:
  Process(const Words& command, const fs::path& folder, const Setting& setting);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  pid_t id() const { return id_; }
  std::string out_so_far() const { return out_.read(); }
  void signal(int number) const;
  Ran wait();

 private:
  sandbox::MemoryFile out_;
  sandbox::MemoryFile err_;
  pid_t id_ = -1;
};

/// An empty folder to work in, with data of its own. All tests share one cache.
class Workspace {
 public:
  const fs::path& path() const { return folder_.path(); }
  /// Returns `name`, as the judge runs in this folder.
  std::string write(const std::string& name, std::string_view text) const;
  std::string read(const std::string& name) const;
  /// problems/NAME/judge.yaml, after "format: 1", and testcases/NAME/examples.txt.
  void add_problem(const std::string& name, std::string_view manifest,
                   std::string_view cases) const;
  /// A copy of a bundled problem, with or without its cases.
  void copy_problem(const std::string& name, bool with_cases) const;

  Process start(Words arguments, Setting setting = {}) const;
  Ran judge(Words arguments, Setting setting = {}) const;
  /// The document that the command prints under --json.
  Json json(Words arguments, Setting setting = {}) const;
  /// Any program, looked up in $PATH.
  Ran run(const Words& command, Setting setting = {}) const;

 private:
  Setting complete(Setting setting) const;

  ScratchFolder folder_;
};

/// Waits for something that should come soon. False after a minute.
bool eventually(const std::function<bool()>& condition);

/// The processes below one, at any depth.
std::vector<pid_t> descendants(pid_t ancestor);
/// False too for a process that has ended and was not yet waited for.
bool is_running(pid_t process);

}  // namespace judge::e2e
