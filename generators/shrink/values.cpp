/// Moves that bring values closer to the simplest that their field allows.

#include <algorithm>
#include <map>
#include <utility>

#include "generators/model/cells.h"
#include "generators/shrink/moves.h"

namespace judge::gen {
namespace {

/// Pairs of cells are moved together in groups up to this size.
constexpr std::size_t largest_paired_group = 36;

/// How far each cell is from its simplest value, counted in legal values.
using Offsets = std::vector<Number>;

Number magnitude(Number number) { return number < 0 ? -number : number; }
Number sign(Number number) { return number > 0 ? 1 : number < 0 ? -1 : 0; }

std::int64_t simplest(const PlannedField& field, const LegalValues& legal) {
  if (field.kind != Kind::Letter) {
    const std::int64_t above = legal.locate(0);
    const std::int64_t below = std::max(above, legal.first + 1) - 1;
    return magnitude(legal.at(below)) < magnitude(legal.at(above)) ? below : above;
  }
  return legal.at(legal.last) >= 'a' ? legal.locate('a') : legal.first;
}

/// The cells of some leaves, which move together.
class CellGroup {
 public:
  CellGroup(const Original& original, const std::vector<FieldId>& leaves) : original_(original) {
    const Plan& plan = *original.plan;
    for (const FieldId leaf : leaves) {
      const LegalValues legal = legal_values(plan[leaf], original.box);
      if (legal.empty()) continue;
      const std::int64_t zero = simplest(plan[leaf], legal);
      for (const std::int64_t value : quantities(plan.model, leaf, original.input)) {
        offsets_.push_back(Number{legal.options.empty() ? value : legal.locate(value)} - zero);
      }
      members_.push_back({leaf, legal, zero, offsets_.size()});
    }
  }

  const Offsets& offsets() const { return offsets_; }

  Number farthest() const {
    Number most = 0;
    for (const Number offset : offsets_) most = std::max(most, magnitude(offset));
    return most;
  }

  /// The offsets that a cell may have.
  Range range_at(std::size_t place) const {
    const LeafCells& member = *std::ranges::upper_bound(members_, place, {}, &LeafCells::end);
    return {Number{member.legal.first} - member.zero, Number{member.legal.last} - member.zero};
  }

  /// The input with the offsets that `change` gives for each cell's place and present offset.
  template <typename Change>
  std::optional<EditedInput> with(const Change& change) const {
    std::size_t place = 0;
    while (place < offsets_.size() && change(place, offsets_[place]) == offsets_[place]) ++place;
    if (place == offsets_.size()) return std::nullopt;
    const Plan& plan = *original_.plan;
    EditedInput edit{original_.input};
    place = 0;
    for (const auto& [leaf, legal, zero, end] : members_) {
      for (const Cell& cell : cells_of(plan.model, leaf, edit.input)) {
        const Number offset = change(place, offsets_[place]);
        if (offset == offsets_[place++]) continue;
        const Number number = Range{legal.first, legal.last}.clamp(zero + offset);
        cell.set(legal.at(static_cast<std::int64_t>(number)));
        if (plan[leaf].is_global) edit.variable = leaf;
      }
    }
    return edit;
  }

 private:
  struct LeafCells {
    FieldId leaf;
    LegalValues legal;
    std::int64_t zero;
    std::size_t end;  ///< Of its cells, among the offsets.
  };

  const Original& original_;
  std::vector<LeafCells> members_;
  Offsets offsets_;
};

using SharedGroup = std::shared_ptr<const CellGroup>;

/// All the leaves of each kind together, and then, if asked, each leaf alone. Sizes always move
/// alone, since lists would have to follow them.
std::vector<SharedGroup> groups_of(const Original& original, bool also_alone) {
  const Plan& plan = *original.plan;
  std::vector<SharedGroup> groups;
  const auto add = [&](const std::vector<FieldId>& leaves) {
    auto group = std::make_shared<const CellGroup>(original, leaves);
    if (group->farthest() > 0) groups.push_back(std::move(group));
  };
  for (const Kind kind : {Kind::Integer, Kind::Letter, Kind::Real, Kind::Truth}) {
    std::vector<FieldId> together;
    for (const auto& [id, field] : plan.fields.entries()) {
      if (field.kind != kind) continue;
      if (field.is_global && plan.has_lengths && plan[field.variable].is_size) {
        add({id});
      } else if (field.is_global ||
                 (plan.has_leaf(id) &&
                  !(field.is_column() && plan.has_leaf(plan[field.parent].item)))) {
        together.push_back(id);
      }
    }
    add(together);
    if (!also_alone || together.size() < 2) continue;
    for (const FieldId id : together) add({id});
  }
  return groups;
}

/// Moves in which `change(n, offset)` gives every cell's new offset.
template <typename Change>
MoveSet for_all(const SharedGroup& group, std::size_t count, Change change) {
  return {count, [=](std::size_t n) {
            return group->with([&](std::size_t, Number offset) { return change(n, offset); });
          }};
}

int count_bits(Number number) { return number == 0 ? 0 : 1 + count_bits(number / 2); }

Offsets distinct_offsets(const CellGroup& group) {
  Offsets values = group.offsets();
  sort_unique(values);
  return values;
}

void add_whole_moves(const SharedGroup& group, std::vector<MoveSet>& kinds) {
  const auto values = std::make_shared<const Offsets>(distinct_offsets(*group));
  const auto rank = [=](Number x) {
    return std::ranges::lower_bound(*values, x) - values->begin();
  };
  const int bits = count_bits(group->farthest());
  kinds.push_back(for_all(group, 2, [](std::size_t n, Number x) { return n == 0 ? 0 : sign(x); }));
  // Ranks from the least value, and then outward from zero with the signs kept.
  kinds.push_back(for_all(group, 2, [=](std::size_t n, Number x) -> Number {
    if (n == 0) return rank(x);
    return x > 0 ? rank(x) - rank(1) + 1 : rank(x) - rank(0);
  }));
  // Divided by each power of two, largest first, rounding toward zero and then to the nearest.
  kinds.push_back(
      for_all(group, 2 * static_cast<std::size_t>(bits - 1), [=](std::size_t n, Number x) {
        const Number divisor = Number{1} << (bits - 1 - n / 2);
        return (x + (n % 2 == 0 ? 0 : sign(x) * divisor / 2)) / divisor;
      }));
  // Less by a quarter, an eighth and so on, which keeps the proportions between sums.
  kinds.push_back(for_all(group, std::max(bits - 2, 0),
                          [](std::size_t n, Number x) { return x - x / (Number{4} << n); }));
  kinds.push_back(for_all(group, 4, [=](std::size_t n, Number x) {
    if (n == 0) return x - Range{values->front(), values->back()}.clamp(0);
    return n == 1 ? x * 2 / 3 : n == 2 ? x - sign(x) : magnitude(x);
  }));
}

/// Renames the values so that they first appear in rising order, which suits values that are
/// labels.
void add_renaming(const SharedGroup& group, std::vector<MoveSet>& kinds) {
  const auto rename = [=](std::size_t) {
    const Offsets values = distinct_offsets(*group);
    std::map<Number, Number> names;
    for (const Number offset : group->offsets()) {
      if (!names.contains(offset)) names.emplace(offset, values[names.size()]);
    }
    return group->with([&](std::size_t, Number x) { return names.at(x); });
  };
  kinds.push_back({1, rename});
}

constexpr auto small_offsets = std::to_array({0, 1, 2, -1});

/// The nth way to bring an offset closer to zero: to 0, 1, 2 or -1, by a half, a quarter and so on
/// down to a single step, and last by turning its sign.
Number closer(Number offset, std::size_t n) {
  if (n < small_offsets.size()) {
    const Number small = small_offsets[n];
    return magnitude(small) < magnitude(offset) || offset < 0 ? small : offset;
  }
  const Number step = offset / (Number{2} << (n - small_offsets.size()));
  if (step != 0) return offset - step;
  return offset / (Number{1} << (n - small_offsets.size())) != 0 ? magnitude(offset) : offset;
}

void add_block_moves(const SharedGroup& group, std::vector<MoveSet>& kinds) {
  const std::size_t cells = group->offsets().size();
  for (std::size_t size = cells / 2; size > 1; size /= 2) {
    const auto clear_block = [=](std::size_t n) -> std::optional<EditedInput> {
      const auto block = group->offsets() | std::views::drop(n * size) | std::views::take(size);
      if (std::ranges::all_of(block, std::logical_not{})) return std::nullopt;
      return group->with([&](std::size_t i, Number x) { return i / size == n ? 0 : x; });
    };
    kinds.push_back({(cells + size - 1) / size, clear_block});
  }
}

void add_single_moves(const SharedGroup& group, std::vector<MoveSet>& kinds) {
  const auto values = std::make_shared<const Offsets>(distinct_offsets(*group));
  const std::size_t cells = group->offsets().size();
  const std::size_t ways = small_offsets.size() + count_bits(group->farthest());
  for (std::size_t way = 0; way < ways; ++way) {
    const auto move_equals = [=](std::size_t n) -> std::optional<EditedInput> {
      const Number to = closer((*values)[n], way);
      if (to == (*values)[n]) return std::nullopt;
      return group->with([&](std::size_t, Number x) { return x == (*values)[n] ? to : x; });
    };
    const auto move_one = [=](std::size_t n) -> std::optional<EditedInput> {
      const Number to = closer(group->offsets()[n], way);
      if (to == group->offsets()[n]) return std::nullopt;
      return group->with([&](std::size_t i, Number x) { return i == n ? to : x; });
    };
    // Equal values move together first, since their being equal may be what matters.
    kinds.push_back({values->size() < cells ? values->size() : 0, move_equals});
    kinds.push_back({cells, move_one});
  }
}

/// How many ways `closer_pair` has, and how many of those treat the two offsets alike.
constexpr std::size_t pair_ways = 7;
constexpr std::size_t symmetric_pair_ways = 3;

/// The nth way to change two offsets at once. The first always comes closer to zero, and the second
/// has `room`.
std::pair<Number, Number> closer_pair(Number a, Number b, Range room, std::size_t n) {
  const Number shared = std::min(magnitude(a), magnitude(b));
  const Number step = n % 3 == 0 ? shared : n % 3 == 1 ? (shared + 1) / 2 : 1;
  if (n < symmetric_pair_ways) return {a - sign(a) * step, b - sign(b) * step};
  if (n == 3) return {a + b - room.clamp(a + b), room.clamp(a + b)};
  if (n == 4) return {b, a};
  return {a - sign(a), n == 5 ? b + 1 : b - 1};
}

void add_pair_moves(const SharedGroup& group, std::vector<MoveSet>& kinds) {
  const std::size_t cells = group->offsets().size();
  for (std::size_t way = 0; way < pair_ways && cells <= largest_paired_group; ++way) {
    const auto move_pair = [=](std::size_t n) -> std::optional<EditedInput> {
      const Offsets& at = group->offsets();
      const std::size_t i = n / cells;
      const std::size_t j = n % cells;
      if (i == j || at[i] == 0 || (way < symmetric_pair_ways && j < i)) return std::nullopt;
      const auto [a, b] = closer_pair(at[i], at[j], group->range_at(j), way);
      return group->with([&](std::size_t k, Number x) { return k == i ? a : k == j ? b : x; });
    };
    kinds.push_back({cells * cells, move_pair});
  }
}

}  // namespace

std::vector<MoveSet> whole_value_moves(const Original& original) {
  std::vector<MoveSet> kinds;
  for (const SharedGroup& group : groups_of(original, true)) add_whole_moves(group, kinds);
  for (const SharedGroup& group : groups_of(original, false)) add_renaming(group, kinds);
  return kinds;
}

std::vector<MoveSet> single_value_moves(const Original& original) {
  std::vector<MoveSet> kinds;
  const std::vector<SharedGroup> groups = groups_of(original, false);
  for (const auto add : {add_block_moves, add_single_moves, add_pair_moves}) {
    for (const SharedGroup& group : groups) add(group, kinds);
  }
  return kinds;
}

}  // namespace judge::gen
