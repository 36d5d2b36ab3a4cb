#pragma once

/// Statements about grids and lists name values by what they stand for: the prose says that '#' is
/// an obstacle, and a constraint that the first cell "is not an obstacle".

#include <optional>
#include <string>
#include <string_view>

#include "generators/signature.h"

namespace judge::import {

/// The sentence with values in place of such names, if the prose gives exactly one for each. A
/// parameter that is said to be such a cell becomes the cell at its two coordinates.
std::optional<std::string> with_legend_values(std::string_view sentence, std::string_view prose,
                                              const gen::Signature& signature);

}  // namespace judge::import
