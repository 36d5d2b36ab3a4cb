#include <algorithm>
#include <utility>

#include "generators/shapes/operands.h"
#include "generators/shapes/repairs.h"
#include "generators/shapes/shapes.h"

namespace judge::gen {
namespace {

/// Whether one interval may start where another ends.
enum class Touching { Allowed, Forbidden, Unstated };

/// Rows `[start, end]`, in any order, that do not overlap.
class DisjointIntervals final : public Shape {
 public:
  DisjointIntervals(FieldId start, FieldId end, Touching touching)
      : start_(start), end_(end), touching_(touching) {}

  Complaint violation(const Plan& plan, const Input& input) const override {
    return find_closer_than(plan, input, touching_ == Touching::Forbidden ? 1 : 0);
  }

  bool is_ambiguous(const Plan& plan, const Input& input) const override {
    return touching_ == Touching::Unstated && find_closer_than(plan, input, 1);
  }

  /// Deals out all the ends in rising order. The rows keep their order by start.
  void enforce(InputDraft& draft) const override {
    const std::vector<Cell> starts = draft.cells(start_);
    const std::vector<Cell> ends = draft.cells(end_);
    std::vector<Cell> cells;
    for (const std::size_t row : ranking(read_cells(starts)))
      cells.insert(cells.end(), {starts[row], ends[row]});
    std::vector<std::int64_t> values = read_cells(cells);
    std::ranges::sort(values);
    const int length = least_length(draft.plan);
    space_out(values, legal_hull(draft, start_, end_),
              [&](std::size_t i) { return i % 2 == 1 ? length : least_distance(); });
    write_cells(cells, values);
  }

  std::vector<Relation> requirements(const Plan& plan) const override {
    const Expr room = highest(plan[end_]) - lowest(plan[start_]) + constant(least_distance());
    return {{count_of(plan, start_) * constant(least_length(plan) + least_distance()),
             RelationOp::AtMost, combine(Op::Max, room, constant(0))}};
  }

 private:
  int least_distance() const { return touching_ == Touching::Allowed ? 0 : 1; }

  /// 1 if `start < end` is stated, and otherwise 0.
  int least_length(const Plan& plan) const {
    const bool is_stated = std::ranges::any_of(plan.rules, [&](const Relation& rule) {
      const auto names = [&](FieldId id) {
        return mentions(rule.left, id) || mentions(rule.right, id);
      };
      const bool excludes_equal =
          rule.comparison == RelationOp::Unequal || is_strict(rule.comparison);
      return excludes_equal && rule.left.is(Op::Field) && rule.right.is(Op::Field) &&
             names(start_) && names(end_) && rule.left.operands[0] == rule.right.operands[0];
    });
    return is_stated ? 1 : 0;
  }

  Complaint find_closer_than(const Plan& plan, const Input& input, int distance) const {
    std::vector<std::pair<std::int64_t, std::int64_t>> intervals;
    for (const Value& row : input[plan[start_].argument].list())
      intervals.emplace_back(row.list()[0].integer(), row.list()[1].integer());
    std::ranges::sort(intervals);
    const auto first = std::ranges::adjacent_find(
        intervals, [&](auto a, auto b) { return Number{b.first} - a.second < distance; });
    if (first == intervals.end()) return std::nullopt;
    return "two intervals meet at " + std::to_string(std::next(first)->first);
  }

  FieldId start_;
  FieldId end_;
  Touching touching_;
};

/// The rest of "are disjoint and do not touch" or "do not overlap but may touch".
bool state_disjoint_intervals(LineParser& line, const Term& subject) {
  const auto list = argument_field(line, subject);
  if (!list) return false;
  const FieldId row = line.model[*list].item;
  const int width = tuple_width(line.model, row);
  // Four numbers are a rectangle, and a third number may be anything, such as a weight.
  if (width != 2 && (width != 3 || !line.cursor.sees("intervals"))) return false;
  line.take("intervals");
  const bool may_touch = line.take(",? but may/can touch");
  const bool is_apart = !may_touch && (line.take(",? and do not touch") || line.take("or touch"));
  const Touching touching = may_touch  ? Touching::Allowed
                            : is_apart ? Touching::Forbidden
                                       : Touching::Unstated;
  const std::vector<FieldId> ends = first_columns(line.model, row, 2);
  return relate(line, everywhere(line.model, ends[0]), RelationOp::AtMost,
                everywhere(line.model, ends[1])) &&
         line.add(DisjointIntervals(ends[0], ends[1], touching),
                  "the intervals of " + line.model[*list].name + " do not overlap" +
                      (may_touch  ? " but may touch"
                       : is_apart ? " or touch"
                                  : ""));
}

bool read_disjoint_intervals(LineParser& line, const Term& subject) {
  return (line.take("pairwise/mutually? disjoint") || line.take("non -? overlapping")) &&
         state_disjoint_intervals(line, subject);
}

bool read_intervals_apart(LineParser& line, const Term& subject) {
  return line.take("do/does/will not overlap") && state_disjoint_intervals(line, subject);
}

}  // namespace

Phrases interval_phrases() {
  return {{Slot::AfterIs, read_disjoint_intervals}, {Slot::Predicate, read_intervals_apart}};
}

}  // namespace judge::gen
