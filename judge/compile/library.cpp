#include "judge/compile/library.h"

#include <array>

#include <fmt/core.h>

#include "judge/base/installation.h"
#include "judge/base/text.h"
#include "judge/compile/diagnostics.h"
#include "judge/compile/flags.h"
#include "judge/compile/native.h"
#include "judge/compile/tool.h"

namespace judge::compile {
namespace {

constexpr std::array runtime_headers{"codec.h", "nodes.h", "prelude.h", "wire.h"};

Digest runtime_digest(const Toolchain& toolchain) {
  Digest digest = Digest().add(toolchain.identity);
  for (const char* header : runtime_headers) digest.add(read_data(fs::path("runtime") / header));
  return digest;
}

Precompiled precompile_prelude(const Words& flags, const Tools& tools) {
  Files headers;
  for (const char* header : runtime_headers) {
    headers[fs::path("judge/runtime") / header] = read_data(fs::path("runtime") / header);
  }
  return precompile(headers, "judge/runtime/prelude.h", flags, tools);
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

void compile_and_link(const fs::path& folder, Flavour flavour, const Tools& tools) {
  const Toolchain& toolchain = tools.toolchain;
  const Flags flags = flags_for(flavour, toolchain);
  const Precompiled header = precompile_prelude(flags.header, tools);
  const Words command = Words{toolchain.program} + flags.header + flags.source + header.flags +
                        Words{"-c", "adapter.cpp"};

  std::vector<fs::path> readable = toolchain.folders;
  readable.insert(readable.end(), {header.entry.folder, library_folder()});
  Workshop workshop(folder, readable);
  tools.status("compiling");
  ToolRun run = workshop.run(command, tools.stop);
  if (const Words own = own_node_types(run.output); !own.empty()) {
    run = workshop.run(command + own, tools.stop);
  }
  if (run.succeeded)
    run = workshop.run(link_command(toolchain, flavour, {"adapter.o"}), tools.stop);
  if (!run.succeeded) throw CompileError{run.output};
  fs::remove(folder / "adapter.o");
}

}  // namespace

Build build_library(const Source& source, const Adapter& adapter, Flavour flavour,
                    const Tools& tools) {
  const Toolchain& toolchain = tools.toolchain;
  const Flags flags = flags_for(flavour, toolchain);
  const std::string driver =
      replace_all(read_data("runtime/adapter.cpp.in"), "@BODY@", adapter.body);
  const Digest key =
      runtime_digest(toolchain)
          .add(stamp(library_folder() / "judge-worker"))
          .add(join(flags.header + flags.source + link_command(toolchain, flavour, {"adapter.o"}),
                    " "))
          .add(driver)
          .add(source.text);
  Build build{.compiler = toolchain.name};
  try {
    const CacheEntry entry = tools.cache.get("program", key, [&](const fs::path& folder) {
      write_atomically(folder / source_name, without_web_spaces(source.text));
      write_atomically(folder / "adapter.cpp", driver);
      compile_and_link(folder, flavour, tools);
    });
    build.program = native_program(source, entry, flavour, toolchain);
    build.program->own_file = source_name;
  } catch (const CompileError& error) {
    build.diagnostics = restate(error.output, display_path(source.file), adapter);
  }
  return build;
}

}  // namespace judge::compile
