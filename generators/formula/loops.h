#pragma once

/// Builds quantifiers and aggregates, and plans how each is evaluated.
///
/// A loop within another would take quadratic time. Most do not have to: the inner loop keeps a
/// table, which serves every position of the outer one. That works where the outer index only
/// moves the ends of the inner range (`j <= i`), leaves one position out (`j != i`), gives a key to
/// look up (`a[i] + a[j] == target`), or gives one threshold to a quantifier (`a[i] < b[j]`).

#include <cstddef>
#include <optional>
#include <vector>

#include "generators/formula/formula.h"

namespace judge::gen::logic {

/// The comparison `own comparison outer`, where only `own` depends on a loop's index.
struct SplitComparison {
  Formula own;
  RelationOp comparison;
  Formula outer;
};

/// Which entry of a table a changed cell affects: its subscript at `level`, less `offset`.
struct TableRead {
  int argument = 0;
  int level = none;  ///< If none, it may affect all.
  Number offset = 0;
};

struct Scan {
  std::optional<Formula> list;  ///< The index runs over its positions,
  std::vector<Formula> firsts;  ///< but not before any of these
  std::vector<Formula> lasts;   ///< or after any of these.
  /// The outer indexes that the loop must be run anew for.
  IndexSet context = 0;

  bool has_table = false;
  Formula filter;  ///< What remains of the loop's own.
  std::optional<Formula> skipped;
  std::vector<SplitComparison> keys;
  std::optional<SplitComparison> threshold;
  std::vector<TableRead> reads;
};

/// Loops over all the indexes. Nothing if one of them is neither a subscript nor bounded on both
/// sides.
std::optional<Formula> loop_over(const Model& model, Node node, IndexSet indexes, Formula filter,
                                 Formula term = number_term(1));
std::optional<Formula> for_all(const Model& model, IndexSet indexes, const Formula& guard,
                               Formula condition);
/// The condition that indexes of one list are different positions.
Formula different_positions(const Model& model, IndexSet indexes, const Formula& within);
/// With a term in place of a free index.
std::optional<Formula> substituted(const Model& model, const Formula& formula, int index,
                                   const Formula& term);

/// The parts of a list or string, as a reference with new indexes.
struct Elements {
  Formula element;
  IndexSet indexes = 0;
};
/// The items of a Whole, or else its leaves. The new indexes are not among `used`.
std::optional<Elements> elements_of(const Model& model, const Formula& whole, bool are_leaves,
                                    IndexSet used = 0);

/// The nests of loops, outermost first, whose steps can far outnumber the cells of an input.
std::vector<std::vector<const Formula*>> slow_loops(const Model& model, const Formula& formula);

}  // namespace judge::gen::logic
