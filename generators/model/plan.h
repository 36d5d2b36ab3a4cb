#pragma once

#include "generators/model/model.h"

namespace judge::gen {

/// Works out, once, what generation needs: sorts the stated relations into ranges, limits, links
/// and rules, adds what they imply, and assumes a bound wherever none is stated.
void plan(Model& model);

}  // namespace judge::gen
