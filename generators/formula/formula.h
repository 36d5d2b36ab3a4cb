#pragma once

/// The general core of the constraint language: logic, quantifiers and aggregates.
///
/// A formula is a term, which has a number as its value, or a condition. Either has no value where
/// it names an element that is not there. Quantifiers and aggregates skip such positions, and a
/// constraint is broken only if it is false.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "generators/model/model.h"

namespace judge::gen::logic {

/// Indexes are numbered as in `index_names`. Those after them are for loops that a line implies.
inline constexpr int most_indexes = 24;
/// One bit for each index.
using IndexSet = std::uint32_t;
constexpr IndexSet set_of(int index) { return IndexSet{1} << index; }

enum class Node {
  Constant,
  Decimal,   ///< As Op::Decimal. A comparison with a real makes it a Constant.
  Text,      ///< A string in quotes. Its value is its fingerprint.
  Index,     ///< `number` says which.
  Quantity,  ///< Of the field `number`. The operands are its subscripts.
  Whole,     ///< The same for a string, list or tree itself. Its value is its fingerprint.
  Depth,     ///< Of a Whole tree, in nodes.
  Arithmetic,
  Magnitude,
  CommonDivisor,  ///< Of two numbers.
  Compare,
  And,
  Or,
  // The rest are loops over the index `number`. Their operands are a filter and a term.
  Exists,
  None,  ///< No position passes the filter. "For all" is this, with its condition negated.
  Count,
  Sum,
  Min,
  Max,
  Distinct,
  Gcd,
  Product,
  Each  ///< An inner loop of a Distinct over several indexes. It has no value of its own.
};

struct Scan;

struct Formula {
  Node node = Node::Constant;
  Number number = 0;
  std::vector<Formula> operands;
  Op op = Op::Add;
  RelationOp comparison = RelationOp::Equal;
  std::string text;
  /// It says when the rest of its And or Or applies, so a repair changes it last.
  bool is_premise = false;
  IndexSet free = 0;                 ///< The indexes that its value depends on.
  std::size_t size = 1;              ///< In nodes.
  std::shared_ptr<const Scan> scan;  ///< How a loop is evaluated.

  bool is(Node other) const { return node == other; }
  bool is_loop() const { return node >= Node::Exists; }
  bool is_quantifier() const { return is(Node::Exists) || is(Node::None); }
  bool is_reference() const { return is(Node::Quantity) || is(Node::Whole); }
  FieldId field() const { return static_cast<FieldId>(number); }
  int index() const { return static_cast<int>(number); }
  const Formula& filter() const { return operands[0]; }
  const Formula& term() const { return operands[1]; }
  friend bool operator==(const Formula&, const Formula&) = default;
};

/// Works out `free` and `size`.
Formula node_of(Node node, Number number, std::vector<Formula> operands = {});
inline Formula number_term(Number number) { return node_of(Node::Constant, number); }
inline Formula index_term(int index) { return node_of(Node::Index, index); }
Formula arithmetic(Op op, Formula left, Formula right);
Formula compared(Formula left, RelationOp comparison, Formula right);
/// These flatten their operands. `all_of({})` is true.
Formula all_of(std::vector<Formula> conditions);
Formula any_of(std::vector<Formula> conditions);
Formula negated(Formula condition);
Formula as_premise(Formula condition);
Formula implication(Formula premise, Formula conclusion);
/// The operands of an And, or else the condition itself.
std::vector<Formula> conjuncts(Formula condition);

RelationOp opposite(RelationOp comparison);
/// For any comparison but OneOf.
bool compares(Number left, RelationOp comparison, Number right);
/// The kind of a field's quantity, with a length as an Integer. Other terms are integers too.
Kind kind_of_term(const Model& model, const Formula& term);
/// The constant `c` of a term that is `index + c`.
std::optional<Number> offset_from(const Formula& term, int index);
std::vector<int> indexes_in(IndexSet set);
/// An index for a loop that the line implies.
std::optional<int> unused_index(IndexSet used);

/// Calls `visit` on each reference, with the indexes that loops around it bind.
void for_each_reference(const Formula& formula,
                        const std::function<void(const Formula&, IndexSet bound)>& visit,
                        IndexSet bound = 0);

/// Nothing if the expression has a total or an unknown name.
std::optional<Formula> formula_of(const Model& model, const Expr& expr, bool is_whole = false);
/// Nothing unless the term is plain arithmetic.
std::optional<Expr> expr_of(const Formula& term);

/// As a user would write it.
std::string written(const Model& model, const Formula& formula);

/// Gives a variable a value until the end of a block.
template <typename T>
class Temporary {
 public:
  Temporary(T& place, T value) : place_(place), before_(place) { place = value; }
  ~Temporary() { place_ = before_; }
  Temporary(const Temporary&) = delete;
  Temporary& operator=(const Temporary&) = delete;

 private:
  T& place_;
  T before_;
};

}  // namespace judge::gen::logic
