#include "judge/compile/library.h"

#include <array>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/installation.h"
#include "judge/base/text.h"
#include "judge/compile/diagnostics.h"
#include "judge/compile/flags.h"
#include "judge/compile/tool.h"

namespace judge::compile {
namespace {

using Words = std::vector<std::string>;

constexpr std::array runtime_headers{"codec.h", "nodes.h", "prelude.h", "wire.h"};
constexpr std::string_view library_name = "solution.so";

/// Leaves the cache's builder, so that nothing is kept.
struct CompileError {
  std::string output;
};

Words operator+(Words first, const Words& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

/// Plain text in place of the invisible characters that come along from a web page.
std::string without_web_spaces(std::string_view text) {
  return replace_all(replace_all(text, "\u00A0", " "), "\u200B", "");
}

Digest runtime_digest(const Toolchain& toolchain) {
  Digest digest = Digest().add(toolchain.identity);
  for (const char* header : runtime_headers) digest.add(read_data(fs::path("runtime") / header));
  return digest;
}

/// The runtime's headers, with the prelude precompiled beside itself.
CacheEntry precompile(const Words& flags, const Tools& tools) {
  const Toolchain& toolchain = tools.toolchain;
  // A precompiled header is void once a header in it changes, or it is moved.
  const Digest key = runtime_digest(toolchain)
                         .add(join(flags, " "))
                         .add(stamp("/usr/include/stdio.h") + stamp("/usr/include/linux/errno.h"))
                         .add(tools.cache.folder().native());
  return tools.cache.get("header", key, [&](const fs::path& folder) {
    tools.status("precompiling the standard library, once for these options");
    for (const char* header : runtime_headers) {
      write_atomically(folder / "judge/runtime" / header, read_data(fs::path("runtime") / header));
    }
    const std::string prelude = folder / "judge/runtime/prelude.h";
    const Words output = toolchain.is_clang
                             ? Words{"-fpch-instantiate-templates", "-o", prelude + ".pch"}
                             : Words{"-o", prelude + ".gch"};
    const ToolRun run = Workshop(folder, toolchain.folders)
                            .run(Words{toolchain.program} + flags + output +
                                 Words{"-I", folder, "-x", "c++-header", prelude});
    if (!run.succeeded) {
      throw UserError(fmt::format("{} cannot compile the C++ standard library:\n{}", toolchain.name,
                                  abridge(run.output, 2000)));
    }
  });
}

/// The node types that the compiler's errors show the source to define for itself.
Words own_node_types(std::string_view output) {
  Words macros;
  for (const char* node : {"ListNode", "TreeNode"}) {
    for (const char* keyword : {"", "struct ", "class "}) {
      if (output.find(fmt::format("redefinition of '{}{}'", keyword, node)) == output.npos)
        continue;
      macros.push_back(fmt::format("-DJUDGE_OWN_{}", node));
    }
  }
  return macros;
}

/// Calling the linker directly, and on no shared library, takes a tenth of the driver's time. The
/// worker supplies the libraries. Functions bind within the solution, so that it runs its own
/// checked copies of templates, except for new and delete, which must match the worker's.
Words link_command(const Toolchain& toolchain, Flavour flavour) {
  Words command{toolchain.linker,
                "-shared",
                "--eh-frame-hdr",
                "-znoexecstack",
                "-znoseparate-code",
                "-znorelro",
                "--dynamic-list-data",
                "--dynamic-list-cpp-new",
                "-o",
                std::string(library_name),
                toolchain.first_object,
                "adapter.o"};
  if (flavour == Flavour::Counted) command.push_back(library_folder() / "libjudge_steps.a");
  return command + Words(toolchain.last_objects.begin(), toolchain.last_objects.end());
}

void compile_and_link(const fs::path& folder, Flavour flavour, const Tools& tools) {
  const Toolchain& toolchain = tools.toolchain;
  const Flags flags = flags_for(flavour, toolchain);
  const CacheEntry header = precompile(flags.header, tools);
  const std::string prelude = header.folder / "judge/runtime/prelude.h";
  const Words command =
      Words{toolchain.program} + flags.header + flags.source +
      (toolchain.is_clang ? Words{"-include-pch", prelude + ".pch", "-Xclang", "-fno-validate-pch"}
                          : Words{"-include", prelude}) +
      Words{"-I", header.folder, "-c", "adapter.cpp"};

  std::vector<fs::path> readable = toolchain.folders;
  readable.insert(readable.end(), {header.folder, library_folder()});
  Workshop workshop(folder, readable);
  tools.status("compiling");
  ToolRun run = workshop.run(command, tools.stop);
  if (const Words own = own_node_types(run.output); !own.empty()) {
    run = workshop.run(command + own, tools.stop);
  }
  if (run.succeeded) run = workshop.run(link_command(toolchain, flavour), tools.stop);
  if (!run.succeeded) throw CompileError{run.output};
  fs::remove(folder / "adapter.o");
}

}  // namespace

Source read_source(const fs::path& file) { return {file, read_text(file, source_limit)}; }

Build build_library(const Source& source, const Adapter& adapter, Flavour flavour,
                    const Tools& tools) {
  const Toolchain& toolchain = tools.toolchain;
  const Flags flags = flags_for(flavour, toolchain);
  const std::string driver =
      replace_all(read_data("runtime/adapter.cpp.in"), "@BODY@", adapter.body);
  const Digest key =
      runtime_digest(toolchain)
          .add(stamp(library_folder() / "judge-worker"))
          .add(join(flags.header + flags.source + link_command(toolchain, flavour), " "))
          .add(driver)
          .add(source.text);
  Build build{.compiler = toolchain.name};
  try {
    const CacheEntry entry = tools.cache.get("program", key, [&](const fs::path& folder) {
      write_atomically(folder / source_name, without_web_spaces(source.text));
      write_atomically(folder / "adapter.cpp", driver);
      compile_and_link(folder, flavour, tools);
    });
    build.program = Program{.source = source,
                            .flavour = flavour,
                            .compiler = toolchain.name,
                            .entry = entry,
                            .binary = entry.folder / library_name};
    if (flavour == Flavour::Sanitized)
      build.program->environment = sanitizer_environment(toolchain);
  } catch (const CompileError& error) {
    build.diagnostics = restate(error.output, display_path(source.file), adapter);
  }
  return build;
}

}  // namespace judge::compile
