#pragma once

/// The node types beyond ListNode and TreeNode. Each is one class, which converts between the
/// site's notation and a table. Drivers know only tables. variants.cpp lists the classes.

#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "generators/nodes/table.h"
#include "generators/type.h"

namespace judge::gen {

struct VariantTraits {
  NodeType type;  ///< Its name is that in judge.yaml.
  const char* class_name = "Node";
  std::vector<NodeField> fields;  ///< In the order of the constructors' parameters.
  /// A regular expression that statements about it match.
  std::string_view words;
  /// What a checker or a generator has in its place. Void if no C++ type can hold the notation.
  Type plain;
  int depth = 0;  ///< The number of lists around it in a parameter.
  /// Solutions hold it by value and use its methods, so each language has a class written by hand.
  bool has_methods = false;
  bool marks_levels = false;  ///< An answer has `#` for null.
};

class NodeVariant : public VariantTraits {
 public:
  explicit NodeVariant(VariantTraits traits) : VariantTraits(std::move(traits)) {}
  virtual ~NodeVariant() = default;

  // Each of these throws BadNodes.

  /// Adds the nodes of a written value, and returns the one that a solution gets.
  virtual NodeId build(const Value& written, NodeTable& table) const = 0;
  /// Writes a structure as an answer.
  virtual Value print(const NodeTable& table, NodeId root) const = 0;
  /// A written answer as `print` would give it.
  virtual Value normal_answer(const Value& written) const;
  /// Looks for what is wrong with a whole argument.
  virtual void check_argument(const Value& written) const;
};

/// Those that judge.yaml may name.
std::span<const NodeVariant* const> node_variants();
/// The variant within all the lists of a type. Null for scalars, ListNode and TreeNode.
const NodeVariant* variant_of(Type type);
/// The same, but ListNode and TreeNode have variants too, for cases that their notation cannot
/// hold.
const NodeVariant* table_variant_of(Type type);

}  // namespace judge::gen
