#include <algorithm>
#include <array>
#include <utility>

#include "generators/draw/repair.h"
#include "generators/model/evaluate.h"
#include "generators/model/solver.h"
#include "generators/shapes/shapes.h"
#include "generators/shrink/moves.h"

namespace judge::gen {
namespace {

struct ShrinkPhase {
  std::vector<MoveSet> (*moves)(const Original&);
  bool changes_values;  ///< It removes nothing, so a move that worked can be taken further.
  bool is_resumed;  ///< It has so many moves that the next step starts where the last succeeded.
};

constexpr auto phases = std::to_array<ShrinkPhase>(
    {{.moves = large_cuts},
     {.moves = whole_value_moves, .changes_values = true},
     {.moves = small_cuts, .is_resumed = true},
     {.moves = single_value_moves, .changes_values = true, .is_resumed = true}});

/// With so few parts nothing is resumed: starting over costs little, and finds a better minimum.
constexpr std::size_t few_parts = 24;
/// A kind of move is given up after its useless results in a row add up to so many parts.
constexpr std::size_t most_wasted_parts = 1'000'000;
/// A move can be doubled until it crosses nearly the whole range of a 64-bit integer.
constexpr int most_doublings = 60;
/// How many candidates are remembered, to skip repeats. Few, so that a copy is cheap.
constexpr std::size_t remembered_candidates = 256;

/// False if the value would have to grow.
bool truncate(const PlannedField& field, Value& value, Number length) {
  const std::int64_t present = quantity(field.kind, value);
  if (present <= length) return present == length;
  if (field.kind == Kind::Text) {
    value.string().resize(static_cast<std::size_t>(length));
    return true;
  }
  // A tree in level order loses its last leaves.
  for (Number excess = present - length;
       excess > 0 || (!value.list().empty() && value.list().back().is_null());
       value.list().pop_back()) {
    if (!value.list().back().is_null()) --excess;
  }
  return true;
}

/// Makes values legal. They keep their order and stay apart where there is room, so a permutation
/// is renumbered.
void bring_within(const std::vector<Cell>& cells, const LegalValues& legal) {
  if (std::ranges::all_of(cells, [&](const Cell& x) { return legal.contains(x.get()); })) return;
  std::vector<std::int64_t> before = read_cells(cells);
  sort_unique(before);
  std::vector<std::int64_t> after = before;
  spread(after, legal);
  for (const Cell& cell : cells) {
    cell.set(legal.nearest(after[std::ranges::lower_bound(before, cell.get()) - before.begin()]));
  }
}

/// Takes each integer `factor` times as far from `before` as it has gone. False if the two differ
/// in anything but integers.
bool stretch(const Value& before, Value& after, Number factor) {
  if (before.is_integer() && after.is_integer()) {
    const Number far = before.integer() + (Number{after.integer()} - before.integer()) * factor;
    after = static_cast<std::int64_t>(Range{INT64_MIN, INT64_MAX}.clamp(far));
    return true;
  }
  if (!before.is_list() || !after.is_list()) return before == after;
  if (before.list().size() != after.list().size()) return false;
  for (std::size_t i = 0; i < after.list().size(); ++i) {
    if (!stretch(before.list()[i], after.list()[i], factor)) return false;
  }
  return true;
}

/// Brings the other variables and then all values back within the constraints. False if it cannot.
bool conform(const Plan& plan, EditedInput& edit) {
  const Box measured = measure(plan, edit.input);
  Box box = plan.box;
  if (edit.variable != no_field) {
    const Number changed = *measure(plan.model, edit.variable, edit.input);
    if (!assign(plan, box, plan[edit.variable].variable, changed)) return false;
  }
  for (const FieldId id : plan.variables) {
    if (!assign(plan, box, id, measured[id].low)) return false;
  }
  for (const PlannedField& field : plan.fields) {
    if (field.has_length() && !field.is_global && !field.limits.empty()) {
      const Number longest = std::max<Number>(range_of(field, box).high, 0);
      for (Value* row : values_of(field, edit.input)) truncate(field, *row, longest);
    }
    if (!field.is_global || field.kind == Kind::Total) continue;
    const Number wanted = box[field.variable].low;
    const bool fits = all_values(field, edit.input, [&](Value& value) {
      if (!field.is_leaf()) return truncate(field, value, wanted);
      value = leaf_value(field.kind, static_cast<std::int64_t>(wanted));
      return true;
    });
    if (!fits) return false;
  }
  for (const FieldId leaf : plan.leaves) {
    const LegalValues legal = legal_values(plan[leaf], box);
    if (!legal.empty()) bring_within(cells_of(plan.model, leaf, edit.input), legal);
  }
  Random random(0);
  InputDraft draft{plan, edit.input, box, random};
  return repair(draft);
}

/// Walks once round the phases, their kinds of move, and the moves of each kind.
class SimplerInputs {
 public:
  SimplerInputs(std::shared_ptr<const Original> original, Bookmark last)
      : original_(std::move(original)) {
    if (phases[last.phase].changes_values) last_ = last;
    if (phases[last.phase].is_resumed && original_->complexity.parts > few_parts) {
      at_ = from_ = {last.phase, last.kind, last.move};
    }
  }

  std::optional<Candidate> operator()() {
    if (const auto last = std::exchange(last_, std::nullopt)) {
      if (auto candidate = stretched(*last)) return candidate;
    }
    while (!is_done()) {
      if (const std::vector<MoveSet>& kinds = moves_of(at_.phase); at_.kind < kinds.size()) {
        if (auto candidate = next_of(kinds[at_.kind])) return candidate;
        at_ = {at_.phase, at_.kind + 1};
      } else {
        moves_[at_.phase].reset();
        at_ = {(at_.phase + 1) % phases.size()};
        laps_ += at_.phase == 0 ? 1 : 0;
      }
    }
    return std::nullopt;
  }

 private:
  bool is_done() const { return laps_ > 1 || (laps_ == 1 && at_ >= from_); }

  const std::vector<MoveSet>& moves_of(std::size_t phase) {
    auto& moves = moves_[phase];
    if (!moves) moves = std::make_shared<std::vector<MoveSet>>(phases[phase].moves(*original_));
    return *moves;
  }

  /// The move that has just worked, twice as far. Large values that have to keep their distance
  /// would otherwise crawl down by ones.
  std::optional<Candidate> stretched(Bookmark last) {
    if (++last.doublings > most_doublings) return std::nullopt;
    const std::vector<MoveSet>& kinds = moves_of(last.phase);
    if (last.kind >= kinds.size() || last.move >= kinds[last.kind].count) return std::nullopt;
    std::optional<EditedInput> edit = kinds[last.kind].make(last.move);
    if (!edit) return std::nullopt;
    for (std::size_t i = 0; i < edit->input.size(); ++i) {
      if (!stretch(original_->input[i], edit->input[i], Number{1} << last.doublings))
        return std::nullopt;
    }
    if (!accepts(*edit)) return std::nullopt;
    return Candidate{std::move(edit->input), last};
  }

  std::optional<Candidate> next_of(const MoveSet& moves) {
    for (std::size_t wasted = 0;
         at_.move < moves.count && wasted < most_wasted_parts && !is_done();) {
      const Bookmark here = at_;
      auto edit = moves.make(at_.move++);
      if (!edit) continue;
      if (accepts(*edit)) return Candidate{std::move(edit->input), here};
      wasted += original_->complexity.parts;
    }
    return std::nullopt;
  }

  bool accepts(EditedInput& edit) {
    const Plan& plan = *original_->plan;
    const bool is_legal = !find_violation(plan, edit.input) &&
                          (original_->is_ambiguous || !is_ambiguous(plan, edit.input));
    if (!is_legal && !conform(plan, edit)) return false;
    if (!(complexity(edit.input) < original_->complexity)) return false;
    // Different moves often agree on a small input.
    const std::uint64_t identity = fingerprint(std::span(edit.input), 0);
    return std::exchange(recent_[identity % recent_.size()], identity) != identity;
  }

  std::shared_ptr<const Original> original_;
  std::array<std::shared_ptr<std::vector<MoveSet>>, phases.size()> moves_;  ///< Made on demand.
  std::optional<Bookmark> last_;
  Bookmark from_;
  Bookmark at_;
  int laps_ = 0;
  std::array<std::uint64_t, remembered_candidates> recent_{};
};

}  // namespace

Candidates simpler(std::shared_ptr<const Plan> plan, const Input& input, Bookmark from) {
  if (plan->contradiction) return [] { return std::nullopt; };
  const Plan& own = *plan;
  Original original{std::move(plan), input, measure(own, input), complexity(input),
                    is_ambiguous(own, input)};
  return SimplerInputs(std::make_shared<const Original>(std::move(original)), from);
}

}  // namespace judge::gen
