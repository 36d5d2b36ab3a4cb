// Linked into a program that reads standard input. It too is a library that the worker loads, which
// saves an exec for each case and gives it the same crash handlers as a function.

#include <cstdlib>

#include <unistd.h>

#include "judge/runtime/host.h"
#include "judge/runtime/wire.h"

// C++ lets no code call main by that name.
extern "C" [[gnu::visibility("hidden")]] int program_main(int, char**, char**) asm("main");

// The linker is told to make this the library's DT_FINI, which the loader calls after all
// destructors.
extern "C" [[gnu::visibility("hidden")]] void __judge_fini() { judge::runtime::after_finalisers(); }

/// A case starts with the list of the arguments.
extern "C" void __judge_answer(judge::runtime::Reader& in, judge::runtime::Writer& /*out*/) {
  const std::size_t count = 1 + in.list();
  auto** words = new char*[count + 1]();
  for (std::size_t i = 0; i < count; ++i) {
    const std::string_view word = i == 0 ? "program" : in.string();
    words[i] = new char[word.size() + 1]();
    word.copy(words[i], word.size());
  }
  std::exit(program_main(static_cast<int>(count), words, environ));
}
