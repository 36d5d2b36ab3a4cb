#pragma once

/// The ways to make an input simpler. A move need not give a legal or a simpler input: `simpler`
/// mends each, and passes on only those that are both.

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "generators/domain.h"
#include "generators/model/model.h"

namespace judge::gen {

/// The input that is being simplified.
struct Origin {
  std::shared_ptr<const Model> model;
  Input input;
  Box box;  ///< Its global quantities.
};

struct Edit {
  Input input;
  int variable = none;  ///< The one that was changed on purpose. Others give way to it.
};

/// So many moves of one kind, made on demand. A move that would change nothing gives nothing.
struct Moves {
  std::size_t count = 0;
  std::function<std::optional<Edit>(std::size_t)> make;
};

/// Each of these lists its moves boldest first. They refer to the origin, which must outlive them.
std::vector<Moves> large_cuts(const Origin& origin);
std::vector<Moves> whole_value_moves(const Origin& origin);
std::vector<Moves> small_cuts(const Origin& origin);
std::vector<Moves> single_value_moves(const Origin& origin);

/// Brings the other variables and then all values back within the constraints. False if it cannot.
bool conform(const Model& model, Edit& edit);

/// See Domain::simpler.
Candidates simpler(std::shared_ptr<const Model> model, const Input& input, Bookmark from);

}  // namespace judge::gen
