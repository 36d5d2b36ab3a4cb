#pragma once

#include <optional>
#include <vector>

#include "judge/grade/court.h"
#include "judge/stress/timetable.h"

namespace judge::stress {

/// The programs of a stress test: the candidate, and those that say what it should answer.
struct Panel {
  compile::Program candidate;
  std::optional<compile::Program> oracle;
  std::optional<compile::Program> reference;
  gen::Condition oracle_can_run;
  std::int64_t oracle_spread = 0;  ///< If not 0, the oracle is quick only on so few values.
  bool own_oracle = false;         ///< It is the user's, and not the problem's.
  Duration overhead{};             ///< About what one more trial costs, however small it is.

  bool takes_a_process_each() const { return overhead > Duration(100); }
  bool can_answer() const { return oracle || reference || candidate.interactor; }
};

/// Builds the oracle and the reference. `own_oracle` takes the place of the problem's. An oracle
/// that nothing restricts is measured, in steps where it can be, and kept to the sizes and values
/// at which it is quick.
Panel assemble(const grade::Court& court, const compile::Program& candidate,
               const std::optional<fs::path>& own_oracle);

}  // namespace judge::stress
