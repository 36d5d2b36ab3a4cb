#pragma once

#include <functional>
#include <string>

#include "judge/batch/shard.h"
#include "judge/grade/grade.h"

namespace judge::batch {

struct Order {
  fs::path folder;  ///< Every source file under it is a submission.
  fs::path out;
  Shard shard;
  bool all = false;  ///< Go on past a submission's first failing case.
  std::function<std::string(const grade::Judgement&)> to_json;
  std::function<void(std::size_t done, std::size_t of)> progress;
};

/// Judges each submission of the shard that `out` has no result for, or one for an earlier text.
/// Returns how many those were.
std::size_t run_batch(const grade::Court& court, const Order& order);

}  // namespace judge::batch
