#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "generators/value.h"

namespace judge::gen {

enum class Base {
  Void,
  Bool,
  Char,
  Int8,
  UInt8,
  Int16,
  UInt16,
  Int32,
  UInt32,
  Int64,
  UInt64,
  Float,
  Double,
  String,
  ListNode,
  TreeNode
};

/// `depth` vectors around a base type: vector<vector<int>> is {Int32, 2}.
struct Type {
  Base base = Base::Void;
  int depth = 0;

  Type element() const { return {base, depth - 1}; }
  friend bool operator==(Type, Type) = default;
};

/// As C++ spells it under `using namespace std`: "vector<vector<int>>", "TreeNode*".
std::string to_string(Type type);

struct IntegerRange {
  std::int64_t low = 0;
  std::int64_t high = 0;
};

/// What an integer type holds, as far as a Value can; nothing for other types.
std::optional<IntegerRange> range_of(Base base);

struct Parameter {
  std::string name;
  Type type;
};

struct Method {
  std::string name;
  Type result;
  std::vector<Parameter> parameters;
};

/// What a solution implements: one method of `class Solution`, or a design class. The first method
/// of a design class is its constructor, which bears the class's name and returns void.
struct Signature {
  std::string class_name = "Solution";
  std::vector<Method> methods;

  bool is_design() const { return methods.front().name == class_name; }
  const Method& method() const { return methods.front(); }
};

}  // namespace judge::gen
