#include "judge/compile/row_commands.h"

#include "judge/base/installation.h"
#include "judge/compile/languages.h"

namespace judge::compile {
namespace {

constexpr std::size_t longest_diagnostics = 6000;

/// What a word such as "-javaagent:{runtime}/java/Agent.java" uses of the runtime's files.
Files runtime_files_in(std::string_view word) {
  constexpr std::string_view mark = "{runtime}/";
  const std::size_t at = word.find(mark);
  if (at == word.npos) return {};
  word.remove_prefix(at + mark.size());
  const fs::path name = word.substr(0, word.find_first_of("/:"));
  const fs::path used = data_folder() / "runtime" / name;
  if (is_file(used)) return {{name, read_file(used, source_limit)}};
  return is_folder(used) && !name.empty() ? read_files(used) : Files{};
}

}  // namespace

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

Words located(Words command) {
  if (contains(command.front(), "/")) return command;
  const std::optional<fs::path> program = find_program(command.front());
  if (!program) throw Unsupported("'" + command.front() + "' is not installed");
  command.front() = *program;
  return command;
}

Digest digest_of(const std::vector<Words>& commands, const PlaceholderValues& values) {
  Digest digest;
  for (const Words& command : commands) {
    for (const std::string& word : command) digest.add(digest_of(runtime_files_in(word)).hex());
    for (const std::string& word : fill_in(command, values)) {
      digest.add(word.starts_with('/') && is_file(word) ? stamp(word) : word);
    }
  }
  return digest;
}

void allow_execution(const fs::path& folder) {
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    fs::permissions(entry, fs::perms::owner_all, fs::perm_options::add);
  }
}

void run_build_commands(BuildSandbox sandbox, const std::vector<Words>& commands,
                        const PlaceholderValues& values, const std::stop_token& stop) {
  for (const Words& command : commands) {
    const ToolRun run = sandbox.run(located(fill_in(command, values)), stop);
    if (!run.succeeded) throw CompileError{abridge(run.output, longest_diagnostics)};
    allow_execution(sandbox.folder());
  }
}

}  // namespace judge::compile
