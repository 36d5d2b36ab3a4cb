#pragma once

/// Gives each value of a statement's input a name for the layout. A statement may use one spelling
/// for several values, as `x` in two kinds of query, so each has the scope where it was declared.

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "judge/import/contest/symbols.h"

namespace judge::import::contest {

/// A part of the input: a described line, a list of rows, or a kind of query.
using Scope = int;
inline constexpr Scope any_scope = -1;

struct Declared {
  std::string spelling;  ///< In the statement, flat: "x1".
  std::string stem;      ///< "x", if it is one of a family such as `x[1]` and `x[2]`.
  Scope scope = any_scope;
};

class Names {
 public:
  /// The name of a single value, or else of a list, whose subscripts are no part of it.
  std::string declare(const Symbol& symbol, bool is_single, Scope scope);
  /// A name for what the statement leaves unnamed: the first of `usual` that `text` does not use.
  std::string invent(std::string_view usual, std::string_view text, Scope scope);

  bool empty() const { return declared_.empty(); }
  bool knows(const std::string& spelling) const;
  /// Null for a name that is not from the statement.
  const Declared* find(const std::string& name) const;
  /// "2N-1" as "2 * N - 1", in the names declared last. Nothing if it has other words.
  std::optional<std::string> arithmetic(std::string_view text) const;

 private:
  std::map<std::string, Declared> declared_;
  std::map<std::string, std::string> latest_;  ///< By spelling.
};

/// With a space on each side of `+`, `*`, comparisons and the like, and `2N` as `2 * N`.
std::string spaced(std::string_view formula);

}  // namespace judge::import::contest
