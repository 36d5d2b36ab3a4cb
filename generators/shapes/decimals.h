#pragma once

#include <memory>

#include "generators/model/shape.h"

namespace judge::gen {

/// The property that a real has at most so many digits after its point.
std::shared_ptr<const Shape> few_decimals(FieldId real, Number places);

}  // namespace judge::gen
