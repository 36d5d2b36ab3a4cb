#pragma once

/// How contest statements spell constraints: indexes that start where the layout says, chains with
/// an ellipsis, and tuples that differ.

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "generators/language/tokens.h"

namespace judge::gen {

/// For each name, the index of the first element at each of its levels.
using FirstIndexes = std::map<std::string, std::vector<int>>;

/// Turns the tokens of a line into those that the grammar reads, whose indexes count from 0.
std::function<std::vector<Token>(std::vector<Token>)> contest_spelling(FirstIndexes first_indexes);

}  // namespace judge::gen
