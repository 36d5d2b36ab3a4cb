#include <algorithm>

#include <fmt/core.h>

#include "judge/base/installation.h"
#include "judge/base/text.h"
#include "judge/compile/diagnostics.h"
#include "judge/compile/flags.h"
#include "judge/compile/native.h"
#include "judge/compile/tool.h"

namespace judge::compile {
namespace {

constexpr std::string_view whole_library = "#include<bits/stdc++.h>";

/// Whether nothing that could change the library's meaning comes before it. Clang ignores the
/// pragmas of GCC.
bool starts_with_library(std::string_view text, const Toolchain& toolchain) {
  for (text = trim(text); !text.empty(); text = trim(text)) {
    const bool is_block = text.starts_with("/*");
    const std::size_t end = is_block ? text.find("*/", 2) : text.find('\n');
    if (end == text.npos) return false;
    const std::string line = replace_all(text.substr(0, end), " ", "");
    if (line.starts_with(whole_library)) return true;
    if (!is_block && !line.starts_with("//") &&
        !(toolchain.is_clang && line.starts_with("#pragmaGCC"))) {
      return false;
    }
    text.remove_prefix(end + (is_block ? 2 : 1));
  }
  return false;
}

fs::path entry_code() { return library_folder() / "libjudge_entry.a"; }

void compile_bundle(const fs::path& folder, const Language& language, const Bundle& bundle,
                    const CompilerFlags& flags, Flavour flavour, const BuildTools& tools) {
  const Toolchain& toolchain = tools.toolchain;
  const Words sources = bundle.sources(language);
  const auto can_use_header = [&](const std::string& name) {
    return language.code != "c" && starts_with_library(bundle.files.at(name.substr(2)), toolchain);
  };
  PrecompiledHeader header;
  if (std::ranges::any_of(sources, can_use_header)) {
    header = precompile({{"judge/library.h", fmt::format("{}\n", whole_library)}},
                        "judge/library.h", flags.header, tools);
  }
  BuildSandbox sandbox(folder,
                       toolchain.folders + std::vector{header.entry.folder, library_folder()});
  tools.status("compiling");

  Words objects;
  for (const std::string& name : sources) {
    objects.push_back(fmt::format("judge-{}.o", objects.size()));
    const ToolRun run = sandbox.run(
        Words{toolchain.program} + flags.header + flags.source +
            (can_use_header(name) ? header.flags : Words()) +
            Words{"-I.", "-I", fs::path(name).parent_path(), "-c", name, "-o", objects.back()},
        tools.stop);
    if (!run.succeeded) throw CompileError{run.output};
  }
  const Words entry{"-u__judge_answer", "-fini=__judge_fini", entry_code()};
  const ToolRun run = sandbox.run(link_command(toolchain, flavour, objects + entry), tools.stop);
  if (contains(run.output, "undefined reference to `main'")) {
    throw CompileError{"error: there is no main function, and this problem reads standard input"};
  }
  if (!run.succeeded) throw CompileError{run.output};
  for (const std::string& object : objects) fs::remove(folder / object);
}

}  // namespace

Build build_standalone(const Source& source, const Language& language, const Bundle& bundle,
                       Flavour flavour, Checks checks, const BuildTools& tools) {
  const Toolchain& toolchain = tools.toolchain;
  CompilerFlags flags = flags_for(flavour, toolchain, checks);
  flags.header = flags.header + *language.native;
  const Digest key =
      digest_of(bundle.files)
          .add(toolchain.identity)
          .add(host_stamp() + stamp(entry_code()))
          .add(join(flags.header + flags.source + link_command(toolchain, flavour, {}), " "));
  Build build{.compiler = toolchain.name};
  try {
    const CacheEntry entry = tools.cache.get("program", key, [&](const fs::path& folder) {
      write_files(bundle.files, folder);
      compile_bundle(folder, language, bundle, flags, flavour, tools);
    });
    build.program = native_program(source, entry, flavour, toolchain);
    build.program->own_file = bundle.own_file;
    build.program->has_main = true;
    // The streams call many functions by name, which each case would otherwise look up again.
    build.program->environment.emplace_back("LD_BIND_NOW=1");
  } catch (const CompileError& error) {
    // No line is about an adapter here, whatever the files are called.
    const std::string output = replace_all("\n" + error.output, "\n./", "\n././").substr(1);
    build.diagnostics = bundle.rename_in(rewrite_diagnostics(output, source_name, {}), source);
    if (contains(source.text, "class Solution") && !contains(source.text, "main")) {
      build.diagnostics += "note: this problem reads standard input, and needs a whole program\n";
    }
  }
  return build;
}

}  // namespace judge::compile
