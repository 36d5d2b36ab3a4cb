#pragma once

/// The generators know lists, trees and arithmetic. So a variant with a notation of its own shows
/// itself to them as plain lists, which are called its parts. An n-ary tree is its values and their
/// depths.

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "generators/language/reader.h"
#include "generators/nodes/variant.h"

namespace judge::gen {

/// The fields of one argument's parts.
using NodeParts = std::span<const FieldId>;

class ModelledVariant : public NodeVariant {
 public:
  /// The first part takes the parameter's name and place. Each member is a list of integers of the
  /// same length, which is named as in `root.depth`.
  ModelledVariant(VariantTraits traits, Type first_part, std::vector<std::string> member_names = {})
      : NodeVariant(std::move(traits)), first(first_part), members(std::move(member_names)) {}

  /// The argument has passed `check_argument`.
  virtual Input split(const Value& written) const = 0;
  /// Makes a well-formed argument of any parts that meet what `state` says.
  virtual Value join(const Input& parts) const = 0;
  /// States what holds of the parts in every problem, and defines their names.
  virtual void state(LineParser& line, NodeParts parts) const = 0;
  /// Reads a clause that only this variant gives a meaning.
  virtual bool read(LineParser& /*line*/, NodeParts /*parts*/) const { return false; }

  const Type first;
  const std::vector<std::string> members;

 protected:
  /// For a variant whose `split` may give larger numbers than `join` got, and so undo a shrink:
  /// allows only parts that come back unchanged.
  void require_round_trip(LineParser& line, NodeParts parts) const;
};

/// Every number within a part.
Expr each_of(const LineParser& line, FieldId part);
/// Lets constraints call the numbers within a part by this name.
void name_part(LineParser& line, const std::string& name, FieldId part);
/// "is at most 9", "will not exceed 9" or `<= 9`, said of `bounded`.
bool read_upper_bound(LineParser& line, const Expr& bounded);
/// "The number of nodes in the graph is ...", said of the length of a part.
bool read_node_count(LineParser& line, FieldId part);
/// Takes a clause that holds of every well-formed argument.
bool read_as_implied(LineParser& line, std::string_view phrase);

/// With parts in place of each parameter of such a variant, and with what holds of them stated.
Description describe_parts(const Signature& signature);
/// Between an input as cases have it and as the model does. They need `model.written`.
Input split_nodes(const Model& model, Input input);
Input join_nodes(const Model& model, Input input);
/// Why `split_nodes` cannot take the input, if it cannot.
std::optional<std::string> find_bad_nodes(const Model& model, const Input& input);

}  // namespace judge::gen
