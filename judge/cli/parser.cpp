#include "judge/cli/parser.h"

#include <algorithm>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/text.h"

namespace judge::cli {
namespace {

void declare(CLI::App& app, const Option& option) {
  if (option.value.empty() && !option.is_positional()) {
    app.add_flag(option.name, option.help)->disable_flag_override();
    return;
  }
  CLI::Option* added =
      app.add_option(option.name)->description(option.help)->type_name(option.value);
  added->required(option.count == Option::Required || option.count == Option::AtLeastOne);
  if (option.count == Option::Any || option.count == Option::AtLeastOne) {
    added->expected(1, -1)->take_all()->allow_extra_args(option.is_positional());
  }
}

void collect(const CLI::App& app, const Options& options, Arguments& arguments) {
  for (const Option& option : options) {
    const CLI::Option* parsed = app.get_option(option.name);
    if (parsed->count() > 0) arguments.given[option.name] = parsed->results();
  }
}

template <typename Named>
std::vector<std::string> names_of(const Named& items) {
  std::vector<std::string> names;
  names.reserve(items.size());
  for (const auto& item : items) names.push_back(item.name);
  return names;
}

/// A word that is no command or option is the likeliest cause of any other complaint.
void refuse_unknown(const CLI::App& app, const Command* command,
                    std::span<const Command> commands) {
  for (const std::string& word : app.remaining(true)) {
    if (word == "--") continue;
    if (word.size() > 1 && word.starts_with('-')) {
      const Options known = (command != nullptr ? command->options : Options()) + common_options();
      const std::string name = word.substr(0, word.find('='));
      throw UserError(
          fmt::format("there is no option '{}'{}", name, suggestion(name, names_of(known))));
    }
    if (command != nullptr) {
      throw UserError(fmt::format("'{}' is one argument too many for {}", word, command->name));
    }
    throw UserError(
        fmt::format("there is no command '{}'{}", word, suggestion(word, names_of(commands))));
  }
}

}  // namespace

Options common_options() {
  return {{"--json", "", "Print one JSON document, and nothing else"},
          {"--root", "DIR", "Look for problems/ in this folder"}};
}

std::optional<Call> parse(std::span<const Command> commands, std::span<const char* const> words) {
  CLI::App app("An online judge on your own machine.", "judge");
  app.set_version_flag("--version", "judge " JUDGE_VERSION);
  app.allow_extras()->require_subcommand(0, 1);
  app.footer("Run 'judge COMMAND --help' for its options and an example.");
  for (const Option& option : common_options()) declare(app, option);
  for (const Command& command : commands) {
    CLI::App* sub = app.add_subcommand(command.name, command.summary)->group("Commands");
    sub->footer("Example:\n  judge " + command.example);
    for (const Option& option : command.options + common_options()) declare(*sub, option);
  }

  std::optional<std::string> complaint;
  try {
    app.parse(static_cast<int>(words.size()), words.data());
  } catch (const CLI::Success& request) {
    app.exit(request);
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    complaint = error.what();
  }
  const auto chosen = std::ranges::find_if(
      commands, [&](const Command& one) { return app.got_subcommand(one.name); });
  const Command* command = chosen == commands.end() ? nullptr : &*chosen;
  refuse_unknown(app, command, commands);
  if (command == nullptr) throw UserError(complaint.value_or("name a command\n\n" + app.help()));
  if (complaint)
    throw UserError(fmt::format("{}; for example: judge {}", *complaint, command->example));

  Call call{command, {.program = words.front()}};
  collect(app, common_options(), call.arguments);
  collect(*app.get_subcommand(command->name), command->options + common_options(), call.arguments);
  return call;
}

}  // namespace judge::cli
