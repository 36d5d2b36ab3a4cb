// The input is a contest statement. Whatever is imported has to read its own samples.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>

#include "judge/base/error.h"
#include "judge/import/imported_problem.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace judge;
  std::optional<import::ImportedProblem> imported;
  try {
    imported = import::import_problem({std::string(data, data + size)});
  } catch (const UserError&) {
    return 0;
  }
  import::manifest_text(*imported, {});
  if (imported->binding.layout.empty()) return 0;
  const auto domain =
      gen::describe_text(imported->binding.layout, enforced_lines(imported->constraints));
  for (const problem::Case& sample : imported->binding.examples) {
    if (const auto complaint = domain->validate(sample.input)) throw std::logic_error(*complaint);
  }
  return 0;
}
