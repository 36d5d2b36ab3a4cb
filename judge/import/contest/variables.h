#pragma once

/// The values of a chosen layout, as the statement's sentences refer to them.

#include <optional>
#include <string>
#include <vector>

#include "judge/import/contest/proposal.h"

namespace judge::import::contest {

struct Variable {
  enum class Type { Integer, Real, Letter, Word };

  std::string name;
  Declared declared;
  Type type = Type::Integer;
  Words ranges;  ///< Of the lists around it, outermost first: "1..N".
  bool has_length =
      false;  ///< A word whose length the layout states. Its letters count as it says.
  bool is_operand = false;  ///< Of a kind of query.
  bool counts_tests = false;
  std::string rows;  ///< If it is a column of rows of integers: their name.
  int column = 0;
  std::size_t line = 0;  ///< Of the layout.

  bool is_text() const { return type == Type::Letter || type == Type::Word; }
  bool is_list() const { return !ranges.empty(); }
  /// Each of its numbers or words, in a constraint: `a[i][j]`.
  std::string element() const;
};

using Subjects = std::vector<const Variable*>;

class Variables {
 public:
  Variables(const gen::LayoutLines& lines, const Proposal& proposal);

  const std::vector<Variable>& all() const { return all_; }
  Subjects in_scope(Scope scope) const;
  /// What a symbol may mean. That is several if it is spelled so in several scopes, of which none
  /// is `scope`, or if it is `x[i]` and there are single values `x[1]` and `x[2]`.
  Subjects find(const Symbol& symbol, Scope scope) const;
  /// The columns of each list of rows of integers.
  std::vector<Subjects> row_lists() const;

  bool has_tests() const { return !all_.empty() && all_.front().counts_tests; }
  const std::vector<std::string>& tags() const { return tags_; }  ///< Of the kinds of query.

 private:
  void add(const gen::LayoutLine& line, Words ranges, bool is_operand, const Names& names);

  std::vector<Variable> all_;
  std::vector<std::string> tags_;
  std::size_t line_ = 0;
};

}  // namespace judge::import::contest
