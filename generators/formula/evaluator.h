#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>

#include "generators/formula/loops.h"
#include "generators/value.h"

namespace judge::gen::logic {

/// Evaluates formulas on one input. It remembers what loops have worked out, so whoever changes the
/// input has to tell it.
class FormulaEvaluator {
 public:
  /// After `most_steps` positions, loops have no value.
  FormulaEvaluator(const Model& model, const Input& input, std::int64_t most_steps)
      : model_(model), input_(input), steps_left_(most_steps) {}

  /// A condition is 1 or 0.
  std::optional<Number> value(const Formula& formula);
  bool is_true(const Formula& condition) { return value(condition) == 1; }
  /// The value that a reference names. For a letter of a string, that is the string.
  const Value* find(const Formula& reference);

  /// The positions of a loop, before its filter.
  Range positions(const Formula& loop);
  std::int64_t& index(int which) { return indexes_[which]; }
  /// Sets the loop's index to each position that passes its filter, until `visit` returns false.
  void for_each_position(const Formula& loop, const std::function<bool()>& visit);
  /// The same with the term's value, where it has one, and through any Each within.
  void for_each_term(const Formula& loop,
                     const std::function<bool(const Formula& term, Number value)>& visit);

  /// Counts one step. False if none is left.
  bool step() { return --steps_left_ >= 0; }
  bool is_exhausted() const { return steps_left_ < 0; }

  /// Brings the tables up to date with a change to the value at these subscripts.
  void note_change(int argument, std::span<const std::int64_t> subscripts);
  /// Forgets the values of the loops that depend on any of these indexes, or of all for none.
  void forget(IndexSet indexes);

 private:
  using Indexes = std::array<std::int64_t, most_indexes>;

  struct Entry {
    bool counts = false;
    std::uint64_t key = 0;
    Number amount = 0;
  };
  /// The entries with one key.
  struct Group {
    Number count = 0;
    Number sum = 0;
    std::map<Number, std::int64_t> amounts;  ///< Kept only where the loop needs them.
  };
  /// What a loop has worked out for one context.
  struct Memory {
    bool is_valid = false;
    Indexes context{};
    std::optional<Number> value;  ///< Of a loop without a table.
    std::int64_t first = 0;       ///< The position of the first entry.
    std::deque<Entry> entries;
    std::unordered_map<std::uint64_t, Group> groups;
    std::vector<Number> changed;  ///< Positions whose entries are out of date.
  };

  std::optional<Number> reference_value(const Formula& reference);
  std::optional<Number> list_value(const Formula& list);
  std::optional<Number> loop_value(const Formula& loop);
  /// Visits every position.
  std::optional<Number> fold(const Formula& loop);

  std::optional<Number> look_up(const Formula& loop, Memory& table);
  std::optional<Number> group_value(const Formula& loop, const Group& group);
  void move_table(const Formula& loop, Memory& table, Range positions);
  Entry entry_at(const Formula& loop, std::int64_t position);
  std::optional<std::uint64_t> key_of(const Scan& scan, Formula SplitComparison::* side);
  static void count_entry(const Formula& loop, Memory& table, const Entry& entry, int times);

  const Model& model_;
  const Input& input_;
  std::int64_t steps_left_;
  Indexes indexes_{};
  std::map<const Scan*, Memory> memories_;
  std::map<FieldId, std::optional<Number>> lengths_;  ///< The global ones, which never change.
};

/// The values that make a condition false, in words: "a[2] is 7 and n is 5".
std::string evidence_against(const Model& model, FormulaEvaluator& evaluator,
                             const Formula& condition);

}  // namespace judge::gen::logic
