/// An island is a largest group of land cells that are joined by their sides.

#include <algorithm>
#include <array>
#include <iterator>
#include <optional>
#include <ranges>
#include <utility>

#include "generators/shapes/operands.h"
#include "generators/shapes/shapes.h"

namespace judge::gen {
namespace {

/// Which cells of a grid are land, row after row.
struct LandMap {
  std::vector<bool> is_land;
  std::int64_t width = 0;

  std::int64_t size() const { return std::ssize(is_land); }
  bool at(std::int64_t row, std::int64_t column) const {
    return row >= 0 && column >= 0 && column < width && row * width + column < size() &&
           is_land[row * width + column];
  }
  /// `none` stands for each side that is on the border.
  std::array<std::int64_t, 4> neighbours(std::int64_t cell) const {
    return {cell >= width ? cell - width : none, cell + width < size() ? cell + width : none,
            cell % width > 0 ? cell - 1 : none, (cell + 1) % width > 0 ? cell + 1 : none};
  }

  /// The cells of each connected group of land, or of water.
  std::vector<std::vector<std::int64_t>> groups(bool of_land) const {
    std::vector<std::vector<std::int64_t>> found;
    std::vector<bool> is_seen(is_land.size());
    const auto joins = [&](std::int64_t cell) {
      if (cell == none || is_seen[cell] || is_land[cell] != of_land) return false;
      is_seen[cell] = true;
      return true;
    };
    for (std::int64_t start = 0; start < size(); ++start) {
      if (!joins(start)) continue;
      std::vector<std::int64_t>& group = found.emplace_back(1, start);
      for (std::size_t next = 0; next < group.size(); ++next)
        std::ranges::copy_if(neighbours(group[next]), std::back_inserter(group), joins);
    }
    return found;
  }
};

struct LandGrid {
  FieldId grid;
  std::int64_t land;  ///< Any other value is water.
};

/// A property of where a grid has land.
class LandShape : public FieldShape {
 public:
  explicit LandShape(LandGrid grid) : FieldShape(grid.grid), land_(grid.land) {}

 protected:
  virtual Complaint check_map(const LandMap& map) const = 0;
  virtual void repair_map(LandMap& map, Random& random) const = 0;

 private:
  LandMap map_of(const Plan& plan, const Value& grid) const {
    LandMap map{.width =
                    grid.list().empty() ? 0 : static_cast<std::int64_t>(grid.list()[0].length())};
    for (const auto value : quantities(plan.model, leaf_of(plan.model, field_), field_, grid))
      map.is_land.push_back(value == land_);
    return map;
  }

  Complaint check(const Plan& plan, const Value& grid) const final {
    const Complaint found = check_map(map_of(plan, grid));
    return found ? Complaint(plan[field_].name + " has " + *found) : std::nullopt;
  }

  void repair(InputDraft& draft, Value& grid) const final {
    const FieldId leaf = leaf_of(draft.plan.model, field_);
    const LegalValues legal = draft.legal(leaf);
    LandMap map = map_of(draft.plan, grid);
    if (legal.empty() || map.size() == 0) return;
    const std::int64_t water = legal.at(legal.at(legal.first) == land_ ? legal.last : legal.first);
    repair_map(map, draft.random);
    const std::vector<Cell> cells = cells_of(draft.plan.model, leaf, field_, grid);
    for (std::size_t i = 0; i < cells.size(); ++i) {
      if (map.is_land[i] != (cells[i].get() == land_)) cells[i].set(map.is_land[i] ? land_ : water);
    }
  }

  std::int64_t land_;
};

class IslandCount final : public LandShape {
 public:
  IslandCount(LandGrid grid, std::int64_t count) : LandShape(grid), count_(count) {}

 private:
  Complaint check_map(const LandMap& map) const override {
    const std::int64_t count = std::ssize(map.groups(true));
    return count == count_ ? std::nullopt : Complaint(counted(count, "island"));
  }

  /// With too few islands, cells of one colour of a chessboard become islands of their own. With
  /// too many, the smallest are flooded.
  void repair_map(LandMap& map, Random& random) const override {
    if (std::ssize(map.groups(true)) < count_) {
      std::vector<std::int64_t> places;
      const bool has_choice = map.size() / 2 >= count_;
      const std::int64_t colour = has_choice ? random.between(0, 1) : 0;
      for (std::int64_t cell = 0; cell < map.size(); ++cell) {
        if ((cell / map.width + cell % map.width) % 2 == colour) places.push_back(cell);
      }
      shuffle(places, random);
      places.resize(std::min(std::ssize(places), count_));
      for (const std::int64_t cell : places) {
        map.is_land[cell] = true;
        for (const std::int64_t other : map.neighbours(cell)) {
          if (other != none && count_ > 1) map.is_land[other] = false;
        }
      }
    }
    auto islands = map.groups(true);
    std::ranges::sort(islands, {}, [](const auto& x) { return std::pair(-std::ssize(x), x[0]); });
    for (const auto& island : islands | std::views::drop(count_)) {
      for (const std::int64_t cell : island) map.is_land[cell] = false;
    }
  }

  std::vector<Relation> requirements(const Plan& plan) const override {
    return {{constant(2 * count_ - 1), RelationOp::AtMost,
             count_of(plan, leaf_of(plan.model, field_))}};
  }

  std::int64_t count_;
};

/// All water is joined to the border.
class NoLakes final : public LandShape {
  using LandShape::LandShape;

  static std::vector<std::vector<std::int64_t>> lakes_of(const LandMap& map) {
    auto waters = map.groups(false);
    const auto is_on_border = [&](std::int64_t cell) {
      return std::ranges::count(map.neighbours(cell), none) > 0;
    };
    std::erase_if(waters,
                  [&](const auto& water) { return std::ranges::any_of(water, is_on_border); });
    return waters;
  }

  Complaint check_map(const LandMap& map) const override {
    return lakes_of(map).empty() ? std::nullopt : Complaint("a lake");
  }

  void repair_map(LandMap& map, Random& /*random*/) const override {
    for (const auto& lake : lakes_of(map)) {
      for (const std::int64_t cell : lake) map.is_land[cell] = true;
    }
  }
};

/// Every island is a rectangle, which is so if no 2×2 square holds exactly three land cells. It is
/// a straight line if none holds four either.
class RectangularIslands final : public LandShape {
 public:
  RectangularIslands(LandGrid grid, bool are_lines) : LandShape(grid), are_lines_(are_lines) {}

 private:
  /// What the cells before it leave a cell to be.
  bool settled(const LandMap& map, std::int64_t cell) const {
    const std::int64_t row = cell / map.width;
    const std::int64_t column = cell % map.width;
    const auto before = std::ranges::count(
        std::array{map.at(row - 1, column - 1), map.at(row - 1, column), map.at(row, column - 1)},
        true);
    const bool is_under_bar = map.at(row - 1, column) && map.at(row - 1, column + 1);
    if (are_lines_ && (before > 1 || is_under_bar)) return false;
    return before > 1 ? before == 3 : map.is_land[cell];
  }

  Complaint check_map(const LandMap& map) const override {
    for (std::int64_t cell = 0; cell < map.size(); ++cell) {
      if (settled(map, cell) != map.is_land[cell])
        return "an island of another shape in row " + std::to_string(cell / map.width);
    }
    return std::nullopt;
  }

  void repair_map(LandMap& map, Random& /*random*/) const override {
    for (std::int64_t cell = 0; cell < map.size(); ++cell) map.is_land[cell] = settled(map, cell);
  }

  bool are_lines_;
};

/// "of 'X' in board", after "islands". Land is 1 or '1' unless it is named.
std::optional<LandGrid> read_land_grid(LineParser& line, const Term& subject) {
  std::optional<Expr> land;
  if (line.cursor.peek(1).type == TokenKind::Literal ||
      line.cursor.peek(1).type == TokenKind::Numeral) {
    if (line.take("of")) land = read_number(line);
  }
  const auto grid = subject.is_absent && line.take("in/of") ? read_whole_argument(line)
                                                            : argument_field(line, subject);
  if (!grid || !is_cell_grid(line.model, *grid)) return std::nullopt;
  const bool has_letters = line.model[leaf_of(line.model, *grid)].kind == Kind::Letter;
  const Expr value = land.value_or(constant(1));
  if (!value.is(Op::Constant) || !Range{0, INT8_MAX}.contains(value.number)) return std::nullopt;
  const bool is_digit_cell = has_letters && value.number <= 1;
  return LandGrid{*grid, static_cast<std::int64_t>(value.number) + (is_digit_cell ? '0' : 0)};
}

/// "exactly two islands in grid".
bool read_island_count(LineParser& line, const Term& subject) {
  const auto count = line.take("exactly/only") ? read_small_count(line) : std::nullopt;
  const auto grid =
      count && line.take("island/islands") ? read_land_grid(line, subject) : std::nullopt;
  return grid && line.add(IslandCount(*grid, static_cast<std::int64_t>(*count)),
                          line.model[grid->grid].name + " has exactly " +
                              counted(static_cast<std::uint64_t>(*count), "island"));
}

bool read_no_lakes(LineParser& line, const Term& subject) {
  const auto grid = line.take("lake/lakes") ? read_land_grid(line, subject) : std::nullopt;
  return grid && line.add(NoLakes(*grid),
                          "all water in " + line.model[grid->grid].name + " reaches the border");
}

/// "The islands of land are rectangles", "the islands of 'X' in board are straight lines".
bool read_island_form(LineParser& line, const Term& subject) {
  const auto grid = line.take("all/the~ islands") ? read_land_grid(line, subject) : std::nullopt;
  const bool are_lines = line.take("are straight lines");
  return grid && (are_lines || line.take("are rectangles/rectangular")) &&
         line.add(RectangularIslands(*grid, are_lines),
                  "the islands of " + line.model[grid->grid].name +
                      (are_lines ? " are straight lines" : " are rectangles"));
}

}  // namespace

Phrases island_phrases() {
  return {{Slot::AfterHas, read_island_count},
          {Slot::AfterNo, read_no_lakes},
          {Slot::Clause, read_island_form}};
}

}  // namespace judge::gen
