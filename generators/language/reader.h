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

/// What an input layout adds to the constraints.
struct Framing {
  std::vector<std::string> lines;          ///< Read first. Their readings follow the others.
  std::vector<std::string> element_names;  ///< Lists whose names, from then on, mean each element.
  std::function<bool(Line&)> rule;         ///< One more kind of line, if it is set.
};

/// Lines may come in any order: one that uses a name waits for the one that defines it.
Description read_constraints(const Signature& signature, std::span<const std::string> lines,
                             const Framing& framing = {});

/// A model whose only relations are those of `text`. Nothing unless that is plain arithmetic.
std::optional<Model> read_condition(const Description& description, std::string_view text);

}  // namespace judge::gen
