#include "judge/compile/toolchain.h"

#include <cstdlib>

#include <fmt/core.h>
#include <sys/utsname.h>

#include "judge/base/error.h"
#include "judge/base/installation.h"
#include "judge/base/text.h"
#include "judge/compile/tool.h"

namespace judge::compile {
namespace {

constexpr int oldest_preferred_clang = 18;
constexpr int newest_conceivable_clang = 30;
constexpr std::size_t most_quoted = 400;  // Bytes of what a broken compiler printed.

/// The lines of what a compiler says about itself.
enum Fact { Family, Version, Library, FirstObject, LastObject, LibcStubs, Asan, Ubsan, FactCount };

std::vector<fs::path> folders_of(const fs::path& program) {
  const fs::path prefix = fs::canonical(program).parent_path().parent_path();
  return {fs::canonical(program), prefix / "bin",     prefix / "lib",
          prefix / "lib64",       prefix / "libexec", prefix / "include"};
}

std::string query_compiler(const fs::path& program, const fs::path& folder) {
  BuildSandbox sandbox(folder, folders_of(program));
  const auto ask = [&](std::vector<std::string> words) {
    words.insert(words.begin(), program);
    const ToolRun run = sandbox.run(words);
    if (run.succeeded) return std::string(trim(run.output));
    throw UserError("this does not work as a C++ compiler. " + abridge(run.output, most_quoted),
                    {program});
  };
  const auto locate = [&](const std::string& file) { return ask({"-print-file-name=" + file}); };

  const std::string macros = ask({"-x", "c++", "-dM", "-E", "/dev/null"});
  if (!contains(macros, "__GNUG__")) throw UserError("this is neither clang++ nor g++", {program});
  const bool is_clang = contains(macros, "__clang__");
  utsname system{};
  ::uname(&system);
  const std::vector<std::string> facts{
      is_clang ? "clang++" : "g++",
      ask({is_clang ? "-dumpversion" : "-dumpfullversion"}),
      locate("libstdc++.so"),
      locate("crtbeginS.o"),
      locate("crtendS.o"),
      locate("libc_nonshared.a"),  // atexit lives only there.
      is_clang ? fmt::format("{}/libclang_rt.asan-{}.so",
                             ask({"-print-resource-dir"}) + "/lib/linux", system.machine)
               : locate("libasan.so"),
      is_clang ? "-" : locate("libubsan.so")};  // Clang's one runtime holds both.
  return join(facts, "\n");
}

Toolchain describe(const fs::path& program, const Cache& cache) {
  const std::string own_stamp = program.string() + stamp(fs::canonical(program));
  const CacheEntry entry = cache.get(
      "compiler", Digest().add(own_stamp).add(program_stamp()), [&](const fs::path& folder) {
        write_atomically(folder / "facts", query_compiler(program, folder));
      });
  const std::string text = read_file(entry.folder / "facts", manifest_limit);
  const std::vector<std::string_view> facts = split_lines(text);
  if (facts.size() != FactCount)
    throw UserError("this compiler's answers make no sense", {program});

  const std::optional<fs::path> linker = find_program("/usr/bin/ld.bfd");
  if (!linker) throw UserError("the linker /usr/bin/ld.bfd is missing; install binutils");
  Toolchain toolchain{.program = program,
                      .name = fmt::format("{} {}", facts[Family], facts[Version]),
                      .is_clang = facts[Family] == "clang++",
                      .major_version = std::atoi(std::string(facts[Version]).c_str()),
                      .identity = own_stamp + stamp(facts[Library]),
                      .folders = folders_of(program),
                      .linker = *linker,
                      .first_object = facts[FirstObject],
                      .last_objects = {facts[LibcStubs], facts[LastObject]}};
  for (const fs::path runtime : {facts[Asan], facts[Ubsan]}) {
    if (runtime.is_absolute() && fs::exists(runtime))
      toolchain.sanitizer_runtimes.push_back(runtime);
  }
  return toolchain;
}

std::optional<fs::path> newest_clang() {
  for (int version = newest_conceivable_clang; version >= oldest_preferred_clang; --version) {
    if (auto program = find_program(fmt::format("clang++-{}", version))) return program;
  }
  return find_program("clang++");
}

}  // namespace

Toolchain find_toolchain(const std::optional<std::string>& wanted, const Cache& cache) {
  if (wanted) {
    const bool any_clang = *wanted == "clang++" || *wanted == "clang";
    const auto program =
        any_clang ? newest_clang() : find_program(*wanted == "gcc" ? "g++" : *wanted);
    if (!program) throw UserError(fmt::format("the compiler '{}' is not installed", *wanted));
    return describe(*program, cache);
  }
  const std::optional<fs::path> gcc = find_program("g++");
  if (const auto clang = newest_clang()) {
    Toolchain toolchain = describe(*clang, cache);
    if (toolchain.major_version >= oldest_preferred_clang || !gcc) return toolchain;
  }
  if (!gcc) throw UserError("no C++ compiler is installed; install clang-19 or g++");
  return describe(*gcc, cache);
}

}  // namespace judge::compile
