#include <algorithm>
#include <csignal>
#include <span>

#include "judge/base/allocator.h"
#include "judge/base/error.h"
#include "judge/base/text.h"
#include "judge/cli/context.h"
#include "judge/cli/outputs.h"
#include "judge/cli/parser.h"
#include "judge/cli/publish.h"
#include "judge/report/json.h"
#include "judge/sandbox/inherited.h"

namespace judge::cli {
namespace {

/// A limit of the shell may be why the judge itself could not map, write or start something.
JudgeFault with_inherited_limits(const std::exception& error) {
  const std::vector<std::string> limits = sandbox::as_commands(sandbox::inherited_limits());
  const bool names_one = dynamic_cast<const sandbox::InheritedLimitFault*>(&error) != nullptr;
  const std::string note = " (the judge runs under '" + join(limits, "', '") + "')";
  return JudgeFault{error.what() + (limits.empty() || names_one ? "" : note)};
}

Exit run(std::span<const char* const> words) {
  // The words may not parse, so look for the flag by hand.
  const bool json = std::ranges::find(words, json_option.name) != words.end();
  return_large_blocks();
  std::signal(SIGXFSZ, SIG_IGN);  // A write past `ulimit -f` then fails as any other does.
  try {
    const std::vector<Command> commands = all_commands();
    std::optional<CommandLine> line = parse(commands, words);
    if (!line) return Exit::Fine;
    check_reports(line->arguments);
    check_outputs(*line->command, line->arguments);
    Context context(std::move(line->arguments));
    return line->command->run(context);
  } catch (const UserError& error) {
    report::print_error(error.what(), error.place(), json);
    return Exit::UserAtFault;
  } catch (const std::exception& error) {
    report::print_error(with_inherited_limits(error).what(), {}, json);
    return Exit::JudgeAtFault;
  }
}

}  // namespace
}  // namespace judge::cli

int main(int count, char** words) {
  return static_cast<int>(judge::cli::run({words, static_cast<std::size_t>(count)}));
}
