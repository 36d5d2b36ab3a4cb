#pragma once

#include <optional>
#include <string>
#include <vector>

#include "generators/model/model.h"
#include "generators/random.h"
#include "generators/value.h"

namespace judge::gen {

/// How the nodes of a tree, or of a graph's spanning tree, hang together.
enum class Branching { Random, Path, Star, Caterpillar, Balanced, Deep, Zigzag };

/// An input in the making.
struct Draft {
  const Model& model;
  Input& input;
  const Box& box;  ///< Its global quantities.
  Random& random;
  Branching branching = Branching::Random;
  bool is_orderly = true;  ///< Whether ties and labels follow position rather than chance.
};

/// A property that arithmetic cannot state, such as being sorted or forming a tree.
class Shape {
 public:
  virtual ~Shape() = default;

  /// What in the input lacks the property; nothing if it has it.
  virtual std::optional<std::string> breach(const Model& model, const Input& input) const = 0;
  /// Whether the input is legal on only one reading of the sentence. Those are never generated.
  virtual bool is_doubtful(const Model& /*model*/, const Input& /*input*/) const { return false; }
  /// Gives the property to a draft that lacks it, and keeps what it can of the draft's character.
  /// It may fail, or break another constraint: the caller checks.
  virtual void impose(Draft& draft) const = 0;
  virtual bool uses_branching() const { return false; }
  /// Narrows the ranges of fields to what the property implies, before any bound is assumed.
  virtual void refine(Model& /*model*/) const {}
  /// Relations between variables without which the property cannot be had.
  virtual std::vector<Relation> needs(const Model& /*model*/) const { return {}; }
};

/// The least and the greatest value of a leaf, in terms of variables.
Expr lowest(const Field& field);
Expr highest(const Field& field);

}  // namespace judge::gen
