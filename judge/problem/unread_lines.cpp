#include "judge/problem/unread_lines.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "judge/base/text.h"
#include "judge/base/vectors.h"
#include "judge/problem/cases.h"

namespace judge::problem {
namespace {

bool is_marked_and_read(const YamlEntry& line, const gen::Domain& domain) {
  const auto reading = std::ranges::find(domain.readings, line.scalar, &gen::Reading::text);
  return reading != domain.readings.end() && reading->read_as &&
         trim(line.source).ends_with(unread_mark);
}

/// Whether some stored case is legal in `wider` and not in the problem's own domain.
bool rejects_stored_case(const Problem& problem, const gen::Domain& wider) try {
  bool rejects = false;
  for (const fs::path& file : case_files(problem)) {
    problem.format->read(problem, file, [&](const Case& stored) {
      rejects =
          rejects || (problem.domain->validate(stored.input) && !wider.validate(stored.input));
    });
  }
  return rejects;
} catch (const UserError&) {
  return false;  // The command that needs the cases reports it.
}

}  // namespace

void set_aside_marked_lines(const YamlEntry& constraints, const gen::Signature& signature,
                            Problem& problem) {
  Words marked;
  for (const YamlEntry& line : constraints.children) {
    if (is_marked_and_read(line, *problem.domain)) marked.push_back(line.scalar);
  }
  if (marked.empty()) return;
  Words lines = transformed(problem.domain->readings, &gen::Reading::text);
  for (const std::string& line : marked) std::erase(lines, line);
  auto wider = gen::describe(signature, lines);
  if (!rejects_stored_case(problem, *wider)) return;
  problem.domain = std::move(wider);
  problem.unenforced = problem.unenforced + marked;
}

}  // namespace judge::problem
