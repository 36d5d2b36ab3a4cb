#include "judge/compile/launched.h"

#include <algorithm>

#include "judge/base/installation.h"
#include "judge/base/text.h"
#include "judge/compile/tool.h"

namespace judge::compile {
namespace {

using PlaceholderValues = std::map<std::string_view, Words>;

constexpr std::size_t longest_diagnostics = 6000;

/// In one pass, so that braces in a file's name stay as they are. A placeholder that is a whole
/// word may stand for several.
Words fill_in(const Words& command, const PlaceholderValues& values) {
  Words words;
  for (std::string_view rest : command) {
    if (const auto whole = values.find(rest); whole != values.end()) {
      words = words + whole->second;
      continue;
    }
    for (std::string& word = words.emplace_back(); !rest.empty();) {
      const auto known = values.find(rest.substr(0, rest.find('}') + 1));
      word += known == values.end() ? std::string(1, rest.front()) : join(known->second, " ");
      rest.remove_prefix(known == values.end() ? 1 : known->first.size());
    }
  }
  return words;
}

/// The sandbox may refuse chmod, so what a compiler makes is not executable yet.
void allow_execution(const fs::path& folder) {
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    fs::permissions(entry, fs::perms::owner_all, fs::perm_options::add);
  }
}

/// Unlike the kernel, env hands a script without a first line of #! to the shell.
Words command_to_execute(const fs::path& name) { return {"/usr/bin/env", "./" + name.string()}; }

/// Latin-1 gives every byte a meaning, so a compiler that decodes its input refuses none.
std::string encoding_of(const Bundle& bundle, const Language& language) {
  const bool all_utf8 = std::ranges::all_of(bundle.files, [&](const auto& file) {
    return is_utf8(file.second) || !language.claims(file.first);
  });
  return all_utf8 ? "UTF-8" : "ISO-8859-1";
}

/// A bare name is one of the system's programs.
Words located(Words command) {
  if (contains(command.front(), "/")) return command;
  const std::optional<fs::path> program = find_program(command.front());
  if (!program) throw Unsupported("'" + command.front() + "' is not installed");
  command.front() = *program;
  return command;
}

void run_build_command(BuildSandbox sandbox, const Words& command,
                       const std::stop_token& stop = {}) {
  const ToolRun run = sandbox.run(located(command), stop);
  if (!run.succeeded) throw CompileError{abridge(run.output, longest_diagnostics)};
}

}  // namespace

Build build_launched(const Source& source, const Language& language, const InstalledTool& tool,
                     const Bundle& bundle, const std::optional<std::string>& driver_orders,
                     const Cache& cache, const std::stop_token& stop) {
  const bool has_main = !driver_orders;
  const Language::Commands& commands = has_main ? language.program : *language.driver;
  const fs::path runtime = data_folder() / "runtime";
  const PlaceholderValues values{{"{tool}", {tool.program}},
                                 {"{bin}", {tool.program.parent_path()}},
                                 {"{runtime}", {runtime}},
                                 {"{main}", {"./" + bundle.main.string()}},
                                 {"{name}", {bundle.own_file}},
                                 {"{class}", {bundle.main_class}},
                                 {"{files}", bundle.sources(language)},
                                 {"{encoding}", {encoding_of(bundle, language)}},
                                 {"{signature}", {driver_orders.value_or("")}}};
  Launch launch{.command = located(fill_in(commands.run, values)),
                .readable = tool.readable + std::vector{runtime},
                .start_up = language.start_up,
                .crash = language.crash};
  const Words& lasting = has_main ? language.lasting : commands.run;
  if (!lasting.empty()) launch.lasting_command = located(fill_in(lasting, values));
  launch.crash.line = fill_in({language.crash.line}, values).front();

  const Words compile = fill_in(commands.compile, values);
  Digest key = digest_of(bundle.files).add(stamp(tool.program));
  for (const std::string& word : compile) key.add(word.starts_with('/') ? stamp(word) : word);
  Build build{.compiler = tool.name};
  try {
    const CacheEntry entry = cache.get("program", key, [&](const fs::path& folder) {
      write_files(bundle.files, folder);
      if (!compile.empty()) {
        run_build_command({folder, launch.readable, BuildSandbox::ToolKind::VirtualMachine},
                          compile, stop);
      }
      allow_execution(folder);
    });
    build.program = Program{.source = source,
                            .compiler = tool.name,
                            .entry = entry,
                            .environment = language.environment,
                            .own_file = bundle.own_file,
                            .has_main = has_main,
                            .launch = std::move(launch)};
  } catch (const CompileError& error) {
    build.diagnostics = bundle.rename_in(error.output, source);
  }
  return build;
}

bool is_scripted(const Source& source) {
  return source.is_folder && (source.others.contains("build") || source.others.contains("run"));
}

Build build_scripted(const Source& source, const Constants& constants,
                     std::span<const Language> languages, const Cache& cache) {
  const Files files = with_constants(source.others, constants);
  const std::vector<fs::path> readable = readable_by(languages);
  try {
    const CacheEntry entry = cache.get("script", digest_of(files), [&](const fs::path& folder) {
      write_files(files, folder);
      if (files.contains("build")) {
        allow_execution(folder);
        run_build_command({folder, readable, BuildSandbox::ToolKind::Script},
                          command_to_execute("build"));
      }
      if (!fs::exists(folder / "run")) throw CompileError{"it leaves no file named run"};
      allow_execution(folder);
    });
    Program program = executable_program(entry.folder / "run");
    program.source = source;
    program.entry = entry;
    program.launch->readable = readable;
    return {.program = std::move(program)};
  } catch (const CompileError& error) {
    return {.diagnostics = error.output};
  }
}

Program executable_program(const fs::path& file) {
  const fs::path program = fs::absolute(file);
  return {.source = {file},
          .entry = {program.parent_path()},
          .environment = {"PATH=/usr/bin:/bin"},
          .has_main = true,
          .launch = Launch{.command = command_to_execute(program.filename()),
                           .may_spawn = true,
                           .start_up = usual_start_up}};
}

}  // namespace judge::compile
