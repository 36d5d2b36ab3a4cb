#pragma once

/// Chooses the global quantities of an input, by interval propagation over the model's links.

#include "generators/model/model.h"

namespace judge::gen {

/// Removes values that cannot satisfy the links. False if some variable has none left. It may keep
/// values that lead nowhere, but it is exact once every variable has a single value.
bool narrow(const Model& model, Box& box, int rounds = 4);

/// Gives the variable the legal value that is nearest to `wish`, and narrows the others.
bool settle(const Model& model, Box& box, int variable, Number wish);

}  // namespace judge::gen
