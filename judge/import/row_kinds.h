#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "generators/signature.h"

namespace judge::import {

/// The lines for a list of queries whose prose gives several forms, such as `[1, l, r]` and
/// `[2, i, x]`. None if the constraints give the forms themselves.
std::vector<std::string> row_kind_lines(const gen::Parameter& rows, std::string_view prose,
                                        std::string_view constraints);

}  // namespace judge::import
