#include <algorithm>
#include <utility>

#include "generators/shapes/hash_set.h"
#include "generators/shapes/operands.h"
#include "generators/shapes/shapes.h"
#include "judge/base/vectors.h"

namespace judge::gen {
namespace {

/// A point that is taken is moved so many times, each up to twice as far as the last.
constexpr int most_point_moves = 20;
constexpr std::size_t most_point_sources = 8;

/// The leaves that hold the coordinates of some points: the columns of a tuple or of rows, or the
/// elements of parallel lists.
struct PointSource {
  std::vector<FieldId> coordinates;
  bool may_repeat = false;  ///< Among themselves. Only the first source may.
};

using Point = std::vector<std::int64_t>;

/// No point comes twice, in one source or in two.
class DistinctPoints final : public Shape {
 public:
  explicit DistinctPoints(std::vector<PointSource> sources) : sources_(std::move(sources)) {}

  Complaint violation(const Plan& plan, const Input& input) const override {
    HashSet seen(count_points(plan, input));
    for (const PointSource& source : sources_) {
      const auto axes = transformed(source.coordinates,
                                    [&](FieldId id) { return quantities(plan.model, id, input); });
      Point point(axes.size());
      for (std::size_t i = 0; i < axes[0].size(); ++i) {
        for (std::size_t axis = 0; axis < axes.size(); ++axis) point[axis] = axes[axis][i];
        if (!seen.insert(key_of(point)) && !source.may_repeat)
          return "the point " + quoted_value(Value::List(point.begin(), point.end())) +
                 " comes twice";
      }
    }
    return std::nullopt;
  }

  void enforce(InputDraft& draft) const override {
    HashSet seen(count_points(draft.plan, draft.input));
    for (const PointSource& source : sources_) {
      const auto axes =
          transformed(source.coordinates, [&](FieldId id) { return draft.cells(id); });
      const auto legal =
          transformed(source.coordinates, [&](FieldId id) { return draft.legal(id); });
      if (std::ranges::any_of(legal, &LegalValues::empty)) continue;
      Point point(axes.size());
      Number serial = 0;
      for (std::size_t i = 0; i < axes[0].size(); ++i) {
        for (std::size_t axis = 0; axis < axes.size(); ++axis) point[axis] = axes[axis][i].get();
        for (int moves = 0; !seen.insert(key_of(point)) && !source.may_repeat; ++moves) {
          if (moves < most_point_moves) {
            move_within(point, legal, std::int64_t{1} << moves, draft.random);
          } else if (!set_to_nth(point, legal, serial++)) {
            return;
          }
        }
        for (std::size_t axis = 0; axis < axes.size(); ++axis) axes[axis][i].set(point[axis]);
      }
    }
  }

  std::vector<Relation> requirements(const Plan& plan) const override {
    Expr count = constant(0);
    Expr places = constant(1);
    for (const PointSource& source : sources_) {
      if (!source.may_repeat) count = count + count_of(plan, source.coordinates[0]);
    }
    for (std::size_t axis = 0; axis < sources_[0].coordinates.size(); ++axis) {
      Expr low = lowest(plan[sources_[0].coordinates[axis]]);
      Expr high = highest(plan[sources_[0].coordinates[axis]]);
      for (const PointSource& source : std::span(sources_).subspan(1)) {
        low = combine(Op::Min, low, lowest(plan[source.coordinates[axis]]));
        high = combine(Op::Max, high, highest(plan[source.coordinates[axis]]));
      }
      places = places * (high - low + constant(1));
    }
    return {{count, RelationOp::AtMost, places}};
  }

 private:
  static std::uint64_t key_of(const Point& point) {
    std::uint64_t key = 0;
    for (const std::int64_t coordinate : point) key = Random(key, coordinate).next();
    return key;
  }

  static void move_within(Point& point, const std::vector<LegalValues>& legal, std::int64_t reach,
                          Random& random) {
    for (std::size_t axis = 0; axis < point.size(); ++axis) {
      const Number here = legal[axis].locate(point[axis]);
      const Range near =
          Range{here - reach, here + reach} & Range{legal[axis].first, legal[axis].last};
      point[axis] = legal[axis].at(random.between(static_cast<std::int64_t>(near.low),
                                                  static_cast<std::int64_t>(near.high)));
    }
  }

  /// Counts through all legal points. False past the last.
  static bool set_to_nth(Point& point, const std::vector<LegalValues>& legal, Number serial) {
    for (std::size_t axis = 0; axis < point.size(); ++axis) {
      const Number choices = Number{legal[axis].last} - legal[axis].first + 1;
      point[axis] = legal[axis].at(static_cast<std::int64_t>(legal[axis].first + serial % choices));
      serial /= choices;
    }
    return serial == 0;
  }

  std::size_t count_points(const Plan& plan, const Input& input) const {
    std::size_t count = 0;
    for (const PointSource& source : sources_)
      count += input[plan[source.coordinates[0]].argument].length();
    return count;
  }

  std::vector<PointSource> sources_;
};

/// For arguments that are each a point or a list of points, all with as many coordinates.
bool state_distinct_points(LineParser& line, const std::vector<FieldId>& arguments,
                           bool first_may_repeat, std::string explanation) {
  Model& model = line.model;
  const auto tuples = transformed(arguments, [&](FieldId id) {
    return model[id].is_tuple && model[model[id].item].is_leaf() ? id : model[id].item;
  });
  const int width = tuple_width(model, tuples[0]);
  const auto fits = [&](FieldId id) {
    return tuple_width(model, id) == width && std::ranges::count(tuples, id) == 1;
  };
  if (width == 0 || !std::ranges::all_of(tuples, fits)) return false;
  auto sources =
      transformed(tuples, [&](FieldId id) { return PointSource{first_columns(model, id, width)}; });
  sources[0].may_repeat = first_may_repeat;
  return line.add(DistinctPoints(std::move(sources)), std::move(explanation));
}

/// "No point appears twice in queens and king".
bool read_points_across(LineParser& line, const Term& /*subject*/) {
  if (!line.take("no point/position/cell appears/occurs twice in/among")) return false;
  std::vector<FieldId> arguments;
  std::vector<std::string> names;
  const bool is_read = read_list(line, [&] {
    const auto argument = read_whole_argument(line);
    if (!argument || arguments.size() == most_point_sources) return false;
    arguments.push_back(*argument);
    names.push_back(line.model[*argument].name);
    return true;
  });
  return is_read && state_distinct_points(line, arguments, false,
                                          "all points of " + join(names, ", ") + " differ");
}

/// "not in blocked", of one point.
bool read_point_absence(LineParser& line, const Term& subject) {
  const auto point = argument_field(line, subject);
  if (!point || subject.has_noun || tuple_width(line.model, *point) == 0 ||
      !line.take("not in/among"))
    return false;
  const auto list = read_whole_argument(line);
  return list && tuple_width(line.model, *list) == 0 &&
         state_distinct_points(line, {*list, *point}, true,
                               line.model[*point].name + " is not in " + line.model[*list].name);
}

/// "All pairs (x[i], y[i]) are distinct", of parallel lists.
bool read_parallel_points(LineParser& line, const Term& /*subject*/) {
  if (!line.take("all/the/given~ points/pairs/coordinates/positions? (")) return false;
  PointSource source;
  std::vector<std::string> names;
  do {
    const auto term = read_reference(line);
    const auto leaf = term ? field_of(line, *term) : std::nullopt;
    if (!leaf || names.size() == most_point_sources) return false;
    const Field& field = line.model[*leaf];
    if (field.kind != Kind::Integer || field.path.size() != 1 || field.is_column() ||
        line.model[field.parent].kind != Kind::List) {
      return false;
    }
    source.coordinates.push_back(*leaf);
    names.push_back(field.name);
  } while (line.take(","));
  const auto length = [&](FieldId leaf) { return variable(line.model[leaf].parent); };
  const auto is_parallel = [&](FieldId leaf) {
    return relate(line, length(source.coordinates[0]), RelationOp::Equal, length(leaf));
  };
  return line.take(") are all? pairwise? distinct/unique/different") &&
         std::ranges::all_of(source.coordinates, is_parallel) &&
         line.add(DistinctPoints({source}), "all (" + join(names, ", ") + ") differ");
}

/// "x, y, and z are pairwise distinct", of single integers.
bool read_distinct_scalars(LineParser& line, const Term& /*subject*/) {
  if (!line.cursor.sees_later("are all? pairwise? distinct/different")) return false;
  const std::vector<Term> terms = read_subjects(line);
  const auto is_scalar = [&](const Term& x) {
    return !x.is_whole && x.expr.is(Op::Field) && line.field(x).path.empty();
  };
  if (terms.size() < 2 || !std::ranges::all_of(terms, is_scalar)) return false;
  for (std::size_t i = 0; i < terms.size(); ++i) {
    for (const Term& earlier : std::span(terms).first(i)) {
      if (!relate(line, earlier.expr, RelationOp::Unequal, terms[i].expr)) return false;
    }
  }
  return line.take("are all? pairwise? distinct/different");
}

}  // namespace

Phrases point_phrases() {
  return {{Slot::Clause, read_points_across},
          {Slot::Clause, read_parallel_points},
          {Slot::Clause, read_distinct_scalars},
          {Slot::AfterIs, read_point_absence}};
}

}  // namespace judge::gen
