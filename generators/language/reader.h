#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "generators/domain.h"
#include "generators/language/line.h"

namespace judge::gen {

/// A model, the names that constraints may use for its fields, and how each line was read.
struct Description {
  /// With nothing stated yet.
  explicit Description(const Signature& signature);

  /// Lines may come in any order: one that uses a name waits for the one that defines it. If there
  /// is an `extra_rule`, it is tried on each line first.
  void read(std::span<const std::string> lines, const LineRule& extra_rule = {});
  /// Does nothing if an argument has the name.
  void define(const std::string& name, const Term& term);

  Model model;
  NameTable names;
  std::vector<Reading> readings;
  /// If set, the tokens of each line pass through this before they are read.
  std::function<std::vector<Token>(std::vector<Token>)> respell;
};

/// A model whose only constraint is `text`. Nothing unless that is arithmetic or a formula.
std::optional<Model> read_condition(Description description, std::string_view text);

}  // namespace judge::gen
