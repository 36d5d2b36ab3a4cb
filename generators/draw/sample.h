#pragma once

/// The random inputs of Domain, which has their contracts.

#include <optional>

#include "generators/domain.h"
#include "generators/model/model.h"

namespace judge::gen {

std::optional<Input> sample(const Model& model, Random& random, Size size);
std::optional<Input> uniform(const Model& model, Random& random, Size size);
std::optional<Input> mutate(const Model& model, const Input& input, Random& random);

/// A value from a window that is itself random: small, at a bound, or anywhere.
Number random_scalar(Range range, Random& random);

}  // namespace judge::gen
