#pragma once

#include <span>

#include "generators/value.h"

namespace judge::suite {

/// Whether an answer is what solutions return when there is none: -1, nothing, or a number that
/// stands for infinity. It is not if the `examples`' answers or the input make it a likely answer.
bool signals_no_answer(const gen::Input& input, const gen::Value& answer,
                       std::span<const gen::Value> examples);

}  // namespace judge::suite
