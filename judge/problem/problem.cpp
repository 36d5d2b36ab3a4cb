#include "judge/problem/problem.h"

#include <algorithm>

namespace judge::problem {

bool Expectation::met_by(const std::set<Verdict>& failures) const {
  const auto occurred = [&](Verdict verdict) { return failures.contains(verdict); };
  return std::ranges::all_of(all_of, occurred) &&
         (one_of.empty() || std::ranges::any_of(one_of, occurred)) &&
         std::ranges::includes(permitted, failures);
}

}  // namespace judge::problem
