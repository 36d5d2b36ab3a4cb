#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "generators/domain.h"
#include "generators/language/line.h"
#include "generators/model/model.h"

namespace judge::gen {

/// Constraint lines, as they were read.
struct Description {
  Model model;  ///< Planned, and so ready to generate from.
  Names names;
  std::vector<Reading> readings;
};

/// Lines may come in any order: one that uses a name waits for the one that defines it.
Description read_constraints(const Signature& signature, std::span<const std::string> lines);

/// A model whose only relations and shapes are those of `text`. Nothing if it is not understood.
std::optional<Model> read_condition(const Description& description, std::string_view text);

}  // namespace judge::gen
