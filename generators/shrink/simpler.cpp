#include <algorithm>
#include <array>
#include <utility>

#include "generators/draw/mend.h"
#include "generators/model/evaluate.h"
#include "generators/model/solver.h"
#include "generators/shapes/shapes.h"
#include "generators/shrink/moves.h"
#include "generators/shrink/order.h"

namespace judge::gen {
namespace {

/// A kind of move is given up after its useless results in a row add up to so many parts.
constexpr std::size_t patience = 1'000'000;

constexpr std::array phases{large_cuts, whole_value_moves, small_cuts, single_value_moves};

constexpr bool moves_values(std::size_t phase) { return phase % 2 == 1; }

/// Starting over finds the better minimum, and costs little in these phases or on so few parts.
constexpr std::size_t bold_phases = 2;
constexpr std::size_t few_parts = 24;

constexpr int most_doublings = 60;

/// False if the value would have to grow.
bool truncate(const Field& field, Value& value, Number length) {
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

/// Moves values into their palette. They keep their order and stay apart where there is room, so a
/// permutation is renumbered.
void bring_within(const std::vector<Cell>& cells, const Palette& palette) {
  if (std::ranges::all_of(cells, [&](const Cell& x) { return palette.contains(x.get()); })) return;
  std::vector<std::int64_t> before(cells.size());
  std::ranges::transform(cells, before.begin(), &Cell::get);
  std::ranges::sort(before);
  before.erase(std::unique(before.begin(), before.end()), before.end());
  std::vector<std::int64_t> after = before;
  spread(after, palette);
  for (const Cell& cell : cells) {
    cell.set(palette.nearest(after[std::ranges::lower_bound(before, cell.get()) - before.begin()]));
  }
}

/// Takes each integer `factor` times as far from `before` as it has gone. False if the shapes
/// differ.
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

struct Start {
  Origin origin;
  Complexity complexity;
  bool is_doubtful = false;
};

/// Walks once round the phases, their kinds of move, and the moves of each kind.
class Search {
 public:
  Search(std::shared_ptr<const Start> start, Bookmark last) : start_(std::move(start)) {
    if (moves_values(last.phase)) last_ = last;
    if (last.phase >= bold_phases && start_->complexity.parts > few_parts)
      at_ = from_ = {last.phase, last.kind, last.move};
  }

  std::optional<Candidate> operator()() {
    if (const auto last = std::exchange(last_, std::nullopt)) {
      if (auto candidate = stretched(*last)) return candidate;
    }
    while (!is_done()) {
      if (!kinds_)
        kinds_ = std::make_shared<const std::vector<Moves>>(phases[at_.phase](start_->origin));
      if (at_.kind < kinds_->size()) {
        if (auto candidate = next_of((*kinds_)[at_.kind])) return candidate;
        at_ = {at_.phase, at_.kind + 1};
      } else {
        at_ = {(at_.phase + 1) % phases.size()};
        laps_ += at_.phase == 0 ? 1 : 0;
        kinds_.reset();
      }
    }
    return std::nullopt;
  }

 private:
  bool is_done() const { return laps_ > 1 || (laps_ == 1 && at_ >= from_); }

  /// The move that has just worked, twice as far. Large values that have to keep their distance
  /// would otherwise crawl down by ones.
  std::optional<Candidate> stretched(Bookmark last) {
    if (++last.doublings > most_doublings) return std::nullopt;
    const std::vector<Moves> kinds = phases[last.phase](start_->origin);
    if (last.kind >= kinds.size() || last.move >= kinds[last.kind].count) return std::nullopt;
    std::optional<Edit> edit = kinds[last.kind].make(last.move);
    if (!edit) return std::nullopt;
    for (std::size_t i = 0; i < edit->input.size(); ++i) {
      if (!stretch(start_->origin.input[i], edit->input[i], Number{1} << last.doublings))
        return std::nullopt;
    }
    if (!accepts(*edit)) return std::nullopt;
    return Candidate{std::move(edit->input), last};
  }

  std::optional<Candidate> next_of(const Moves& moves) {
    for (std::size_t wasted = 0; at_.move < moves.count && wasted < patience && !is_done();) {
      const Bookmark here = at_;
      auto edit = moves.make(at_.move++);
      if (!edit) continue;
      if (accepts(*edit)) return Candidate{std::move(edit->input), here};
      wasted += start_->complexity.parts;
    }
    return std::nullopt;
  }

  bool accepts(Edit& edit) {
    const Model& model = *start_->origin.model;
    const bool is_legal =
        !find_breach(model, edit.input) && (start_->is_doubtful || !is_doubtful(model, edit.input));
    if (!is_legal && !conform(model, edit)) return false;
    if (!(complexity(edit.input) < start_->complexity)) return false;
    // Different moves often agree on a small input. Only recent ones are kept, so copies stay
    // cheap.
    std::uint64_t identity = 0;
    for (const Value& argument : edit.input) identity = fingerprint(argument, identity);
    return std::exchange(recent_[identity % recent_.size()], identity) != identity;
  }

  std::shared_ptr<const Start> start_;
  std::shared_ptr<const std::vector<Moves>> kinds_;
  std::optional<Bookmark> last_;
  Bookmark from_;
  Bookmark at_;
  int laps_ = 0;
  std::array<std::uint64_t, 256> recent_{};
};

}  // namespace

bool conform(const Model& model, Edit& edit) {
  const Box measured = measure(model, edit.input);
  Box box = model.box;
  if (edit.variable != none) {
    const Number changed = *measure(model, edit.variable, edit.input);
    if (!settle(model, box, model[edit.variable].variable, changed)) return false;
  }
  for (const int id : model.variables) {
    if (!settle(model, box, id, measured[id].low)) return false;
  }
  for (const Field& field : model.fields) {
    if (!field.is_global || field.kind == Kind::Total) continue;
    const Number wanted = box[field.variable].low;
    const bool fits = all_values(field, edit.input, [&](Value& value) {
      if (!field.is_leaf()) return truncate(field, value, wanted);
      value = leaf_value(field.kind, static_cast<std::int64_t>(wanted));
      return true;
    });
    if (!fits) return false;
  }
  for (const int leaf : model.leaves) {
    const Palette palette = palette_of(model[leaf], box);
    if (!palette.empty()) bring_within(cells_of(model, leaf, edit.input), palette);
  }
  Random random(0);
  Draft draft{model, edit.input, box, random};
  return mend(draft);
}

Candidates simpler(std::shared_ptr<const Model> model, const Input& input, Bookmark from) {
  if (model->contradiction) return [] { return std::nullopt; };
  const Model& own = *model;
  return Search(std::make_shared<const Start>(Start{{std::move(model), input, measure(own, input)},
                                                    complexity(input),
                                                    is_doubtful(own, input)}),
                from);
}

}  // namespace judge::gen
