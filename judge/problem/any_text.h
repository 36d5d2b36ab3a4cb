#pragma once

#include <memory>

#include "generators/domain.h"

namespace judge::problem {

/// The inputs of a problem that reads standard input and has no layout: it accepts every text, and
/// makes none.
std::shared_ptr<const gen::Domain> any_text();

}  // namespace judge::problem
