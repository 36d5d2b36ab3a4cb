#pragma once

#include <span>
#include <string>
#include <vector>

#include "judge/hunt/fit.h"

namespace judge::report {

struct Curve {
  std::string mark;  ///< One column wide. May be styled.
  std::vector<hunt::Sample> samples;
};

/// Curves on log-log axes, as lines of text. A later curve covers an earlier one. Empty if the
/// samples span no range of sizes.
std::string log_log_plot(std::span<const Curve> curves, std::string (*cost_label)(double));

}  // namespace judge::report
