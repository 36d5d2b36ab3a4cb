#pragma once

/// Repairs a draft by local search. A false condition says what would make it true: one side of a
/// comparison must come into a range, a count must fall by three. That demand is passed down the
/// formula until it reaches cells and scalars, which are changed. Where it cannot be passed on,
/// values are guessed.

#include <cstdint>
#include <functional>
#include <vector>

#include "generators/formula/editor.h"
#include "generators/formula/evaluator.h"

namespace judge::gen::logic {

class RepairSearch {
 public:
  RepairSearch(InputDraft& draft, std::int64_t most_steps);
  RepairSearch(const RepairSearch&) = delete;
  RepairSearch& operator=(const RepairSearch&) = delete;

  /// Changes the draft until the condition is true, or until it is not. False if that fails.
  bool make(const Formula& condition, bool truth);

 private:
  /// What may be changed, and how.
  struct Scope {
    /// If any: only what depends on one of these indexes. Anything else would undo the positions
    /// that a loop has already repaired.
    IndexSet required = 0;
    IndexSet frozen = 0;  ///< Nothing that depends on one of these.
    Choice choice = Choice::Any;
  };

  // search.cpp
  bool has(const Formula& condition, bool truth) { return evaluator_.is_true(condition) == truth; }
  bool is_within(const Formula& term, Range wanted);
  bool may_change(const Formula& formula) const;
  bool make_all(const Formula& list, bool truth);
  bool make_one(const Formula& list, bool truth);
  bool make_comparison(const Formula& comparison, bool truth);
  bool make_equal_wholes(const Formula& comparison);
  Range kept_by_neighbours(const Formula& term, Range wanted);
  /// Brings a term's value into the range.
  bool steer(const Formula& term, Range wanted);
  bool steer_operand(const Formula& term, int which, Range wanted);
  bool steer_extreme_of_two(const Formula& term, Range wanted);
  /// Tries other values for each reference in the formula that no loop within it moves.
  bool guess(const Formula& formula, int tries, const std::function<bool()>& is_done);
  std::vector<const Formula*> changeable_references(const Formula& formula) const;

  // search_loops.cpp
  /// For a quantifier, the range is of the positions that pass its filter.
  bool steer_loop(const Formula& loop, Range wanted);
  std::optional<Number> total_of_loop(const Formula& loop);
  bool change_outside(const Formula& loop, Range wanted);
  void change_inside(const Formula& loop, Range wanted);
  /// What the present position adds to a count or a sum.
  Number amount(const Formula& loop);
  bool steer_amount(const Formula& loop, Range wanted);
  void visit_positions(const Formula& loop, const std::function<bool()>& visit);
  void keep_first(const Formula& loop, Number allowance);
  void share_out(const Formula& loop, Number change);
  void shift(const Formula& loop, Range change);
  void steer_extreme(const Formula& loop, Range wanted);
  void add_distinct(const Formula& loop, Number wanted);
  void remove_distinct(const Formula& loop, Number wanted);
  void steer_divisor(const Formula& loop, Range wanted);
  void limit_product(const Formula& loop, Number most);

  Random& random_;
  FormulaEvaluator evaluator_;
  DraftEditor editor_;
  Scope scope_;

  /// The And or Or whose operands are all being made `truth`, if there is one.
  struct Neighbours {
    const Formula* list = nullptr;
    bool truth = true;
    bool are_binding = false;  ///< No change may break one that holds.
  } neighbours_;
};

/// How many values are guessed for a cell, where a guess is checked at once and where that takes a
/// pass over a list.
inline constexpr int quick_guesses = 40;
inline constexpr int costly_guesses = 3;

}  // namespace judge::gen::logic
