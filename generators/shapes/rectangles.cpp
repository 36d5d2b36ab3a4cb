#include <algorithm>
#include <array>
#include <map>
#include <tuple>

#include "generators/shapes/operands.h"
#include "generators/shapes/repairs.h"
#include "generators/shapes/shapes.h"
#include "judge/base/vectors.h"

namespace judge::gen {
namespace {

constexpr int rectangle_width = 4;  ///< `[x1, y1, x2, y2]`.
/// Up to so many rectangles are trimmed one against another, which can give any layout.
constexpr std::size_t most_trimmed_rectangles = 32;

struct Rectangle {
  std::array<std::int64_t, 2> low;  ///< By axis.
  std::array<std::int64_t, 2> high;

  static Rectangle of(const Value& row) {
    const Value::List& x = row.list();
    return {{x[0].integer(), x[1].integer()}, {x[2].integer(), x[3].integer()}};
  }
  Value row() const { return Value::List{low[0], low[1], high[0], high[1]}; }
  Number side(int axis) const { return Number{high[axis]} - low[axis]; }
  Number area() const { return calculate(Op::Multiply, side(0), side(1)); }
  bool overlaps(const Rectangle& other) const {
    return low[0] < other.high[0] && other.low[0] < high[0] && low[1] < other.high[1] &&
           other.low[1] < high[1];
  }
};

/// Sweeps along x. The rectangles that the sweep is within are disjoint in y.
bool any_rectangles_overlap(const std::vector<Rectangle>& rectangles) {
  std::vector<std::tuple<std::int64_t, bool, std::size_t>> events;
  for (std::size_t i = 0; i < rectangles.size(); ++i) {
    events.emplace_back(rectangles[i].low[0], true, i);
    events.emplace_back(rectangles[i].high[0], false, i);
  }
  std::ranges::sort(events);
  std::map<std::int64_t, std::int64_t> bottom_by_top;
  for (const auto& [x, opens, i] : events) {
    const auto& [low, high] = rectangles[i];
    if (!opens) {
      bottom_by_top.erase(high[1]);
      continue;
    }
    const auto above = bottom_by_top.upper_bound(low[1]);
    if (above != bottom_by_top.end() && above->second < high[1]) return true;
    bottom_by_top.emplace(high[1], low[1]);
  }
  return false;
}

/// Cuts `a` down to its largest part that is beside `b`. False if `b` covers it.
bool trim_rectangle(Rectangle& a, const Rectangle& b) {
  std::array<Rectangle, 4> parts{a, a, a, a};
  for (const int axis : {0, 1}) {
    parts[axis].high[axis] = b.low[axis];
    parts[2 + axis].low[axis] = b.high[axis];
  }
  a = std::ranges::max(parts, {}, &Rectangle::area);
  return a.area() > 0;
}

bool trim_rectangles(std::vector<Rectangle>& rectangles) {
  for (std::size_t i = 0; i < rectangles.size(); ++i) {
    for (Rectangle& other : std::span(rectangles).first(i)) {
      Rectangle& own = rectangles[i];
      if (!own.overlaps(other)) continue;
      const Rectangle before = own;
      if (trim_rectangle(own, other)) continue;
      own = before;
      if (!trim_rectangle(other, own)) return false;
    }
  }
  return true;
}

/// Cuts the region in two again and again, until there are `count` parts. It must be large enough.
std::vector<Rectangle> cut_region(const Rectangle& region, std::int64_t count, Random& random) {
  std::vector<Rectangle> parts;
  std::vector<std::pair<Rectangle, std::int64_t>> open{{region, count}};
  while (!open.empty()) {
    auto [first, share] = open.back();
    open.pop_back();
    if (share == 1) {
      parts.push_back(first);
      continue;
    }
    const int axis = first.side(0) == 1 || (first.side(1) > 1 && random.chance(0.5)) ? 1 : 0;
    const Number side = first.side(axis);
    Rectangle second = first;
    first.high[axis] = second.low[axis] = random.between(first.low[axis] + 1, first.high[axis] - 1);
    const Range fitting = Range{1, share - 1} & Range{share - second.area(), first.area()};
    const auto own = static_cast<std::int64_t>(fitting.clamp(share * first.side(axis) / side));
    open.insert(open.end(), {{second, share - own}, {first, own}});
  }
  return parts;
}

/// Rows that are rectangles, of which no two share any area.
class DisjointRectangles final : public FieldShape {
 public:
  DisjointRectangles(FieldId list, std::vector<FieldId> columns)
      : FieldShape(list), columns_(std::move(columns)) {}

 private:
  Complaint check(const Plan& plan, const Value& list) const override {
    if (!any_rectangles_overlap(transformed(list.list(), Rectangle::of))) return std::nullopt;
    return "two of " + plan[field_].name + " overlap";
  }

  void repair(InputDraft& draft, Value& list) const override {
    std::vector<Rectangle> rectangles = transformed(list.list(), Rectangle::of);
    if (rectangles.size() > most_trimmed_rectangles || !trim_rectangles(rectangles)) {
      const LegalValues x = legal_hull(draft, columns_[0], columns_[2]);
      const LegalValues y = legal_hull(draft, columns_[1], columns_[3]);
      const Rectangle region{{x.first, y.first}, {x.last, y.last}};
      if (region.side(0) < 1 || region.area() < std::ssize(rectangles)) return;
      rectangles = cut_region(region, std::ssize(rectangles), draft.random);
      if (!draft.is_orderly) loosen(rectangles, draft.random);
    }
    list = transformed(rectangles, &Rectangle::row);
  }

  /// Puts the parts of a region in any order, and leaves gaps beside some share of them.
  static void loosen(std::vector<Rectangle>& rectangles, Random& random) {
    shuffle(rectangles, random);
    const double share = random.unit();
    for (auto& [low, high] : rectangles) {
      for (const int axis : {0, 1}) {
        if (!random.chance(share)) continue;
        low[axis] = random.between(low[axis], high[axis] - 1);
        high[axis] = random.between(low[axis] + 1, high[axis]);
      }
    }
  }

  std::vector<Relation> requirements(const Plan& plan) const override {
    const auto side = [&](int axis) {
      return highest(plan[columns_[2 + axis]]) - lowest(plan[columns_[axis]]);
    };
    return {{variable(plan[field_].variable), RelationOp::AtMost, side(0) * side(1)}};
  }

  std::vector<FieldId> columns_;
};

/// States `x1 < x2` and `y1 < y2`.
bool state_proper_rectangle(LineParser& line, FieldId tuple) {
  if (tuple_width(line.model, tuple) != rectangle_width) return false;
  const std::vector<FieldId> columns = first_columns(line.model, tuple, rectangle_width);
  const auto rises = [&](int axis) {
    return relate(line, everywhere(line.model, columns[axis]), RelationOp::Less,
                  everywhere(line.model, columns[2 + axis]));
  };
  return rises(0) && rises(1);
}

/// "a valid rectangle with a non-zero area".
bool read_proper_rectangle(LineParser& line, const Term& subject) {
  const auto id = field_of(line, subject);
  if (!id || !subject.is_whole || !line.take("a/valid/proper~ rectangle/rectangles")) return false;
  if (!line.take("with/of a? non -? zero area/areas")) line.take("with/of a? positive area/areas");
  return state_proper_rectangle(line, line.model[*id].is_tuple ? *id : line.model[*id].item);
}

bool state_disjoint_rectangles(LineParser& line, const Term& subject) {
  const auto list = argument_field(line, subject);
  if (!list || !state_proper_rectangle(line, line.model[*list].item)) return false;
  const auto columns = first_columns(line.model, line.model[*list].item, rectangle_width);
  return line.add(DisjointRectangles(*list, columns),
                  "the rectangles of " + line.model[*list].name + " share no area");
}

bool read_disjoint_rectangles(LineParser& line, const Term& subject) {
  return line.take("non -? overlapping rectangles?") && state_disjoint_rectangles(line, subject);
}

bool read_rectangles_apart(LineParser& line, const Term& subject) {
  return line.take("do/does/will not overlap") && state_disjoint_rectangles(line, subject);
}

}  // namespace

Phrases rectangle_phrases() {
  return {{Slot::AfterIs, read_proper_rectangle},
          {Slot::AfterIs, read_disjoint_rectangles},
          {Slot::Predicate, read_rectangles_apart}};
}

}  // namespace judge::gen
