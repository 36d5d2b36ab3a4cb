#pragma once

/// A layout from sample inputs alone.

#include <optional>

#include "generators/layout/fit.h"

namespace judge::gen {

/// The simplest layout that starts with `known` and reads every sample, if a bounded search finds
/// one. Its own names are none of `known`'s.
std::optional<LayoutLines> guess_layout(const Samples& samples, const LayoutLines& known = {});

}  // namespace judge::gen
