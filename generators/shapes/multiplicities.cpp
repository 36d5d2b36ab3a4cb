/// How often each value of a list appears: "twice, except for one that appears once".

#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "generators/formula/amounts.h"
#include "generators/shapes/shapes.h"

namespace judge::gen {
namespace {

struct Multiplicity {
  Range times;                       ///< Of each value that appears.
  std::int64_t exceptions = 0;       ///< So many values appear
  std::int64_t exception_times = 0;  ///< so many times instead. Then `times` is a single number.

  std::int64_t exceptional_cells() const { return exceptions * exception_times; }
};

class Multiplicities final : public Shape {
 public:
  Multiplicities(FieldId leaf, Multiplicity rule) : leaf_(leaf), rule_(rule) {}

  Complaint violation(const Plan& plan, const Input& input) const override {
    std::vector<std::int64_t> values = quantities(plan.model, leaf_, input);
    std::ranges::sort(values);
    std::int64_t exceptions = 0;
    for (auto run = values.begin(); run != values.end();) {
      const std::int64_t value = *run;
      const auto start = std::exchange(run, std::upper_bound(run, values.end(), value));
      if (rule_.times.contains(run - start)) continue;
      if (run - start != rule_.exception_times) {
        return spell(plan[leaf_].kind, value) + " appears " + counted(run - start, "time");
      }
      ++exceptions;
    }
    if (exceptions == rule_.exceptions) return std::nullopt;
    return "the number of values that appear " + counted(rule_.exception_times, "time") + " is " +
           std::to_string(exceptions);
  }

  /// Cuts the cells, in order of value, into groups that each get one value. That keeps their order.
  void enforce(InputDraft& draft) const override {
    std::vector<Cell> cells = draft.cells(leaf_);
    if (!draft.is_orderly) shuffle(cells, draft.random);
    std::vector<std::pair<std::int64_t, std::size_t>> ranked(cells.size());
    for (std::size_t i = 0; i < cells.size(); ++i) ranked[i] = {cells[i].get(), i};
    std::ranges::sort(ranked);
    std::vector<std::int64_t> values(cells.size());
    std::ranges::transform(ranked, values.begin(), [](auto entry) { return entry.first; });
    const LegalValues legal = draft.legal(leaf_);
    if (legal.empty()) return;
    const std::vector<std::int64_t> sizes =
        rule_.times.is_single() ? exact_sizes(std::ssize(values), draft.random)
                                : sizes_near(values, Number{legal.last} - legal.first + 1);
    std::vector<std::int64_t> shared;
    for (std::int64_t start = 0; const std::int64_t size : sizes) {
      shared.push_back(values[std::exchange(start, start + size)]);
    }
    spread(shared, legal);
    auto next = ranked.begin();
    for (std::size_t group = 0; group < sizes.size(); ++group) {
      for (std::int64_t i = 0; i < sizes[group]; ++i) cells[next++->second].set(shared[group]);
    }
  }

  std::vector<Relation> requirements(const Plan& plan) const override {
    if (!plan[plan[leaf_].parent].is_global) return {};
    const Expr cells = count_of(plan, leaf_);
    const Expr usual = cells - constant(rule_.exceptional_cells());
    const Expr values = variety(plan[leaf_]) - constant(rule_.exceptions);
    const Expr rest = rule_.times.is_single()
                          ? combine(Op::Remainder, usual, constant(rule_.times.low))
                          : combine(Op::Min, cells, constant(1)) * constant(rule_.times.low) - cells;
    return {{constant(0), RelationOp::AtMost, usual},
            {rest, RelationOp::AtMost, constant(0)},
            {usual, RelationOp::AtMost, values * constant(rule_.times.high)}};
  }

 private:
  std::vector<std::int64_t> exact_sizes(std::int64_t cells, Random& random) const {
    const auto usual = static_cast<std::int64_t>(rule_.times.low);
    if (cells < rule_.exceptional_cells()) return {};
    std::vector<std::int64_t> sizes((cells - rule_.exceptional_cells()) / usual, usual);
    sizes.insert(sizes.end(), rule_.exceptions, rule_.exception_times);
    shuffle(sizes, random);
    return sizes;
  }

  /// As near as may be to the runs that the sorted values have, in no more groups than `variety`.
  std::vector<std::int64_t> sizes_near(const std::vector<std::int64_t>& values,
                                       Number variety) const {
    std::vector<std::int64_t> sizes;
    for (auto run = values.begin(); run != values.end(); run += sizes.back()) {
      const Number left = values.end() - run;
      const Number groups_left = variety - std::ssize(sizes) - 1;
      const Number needed = left - calculate(Op::Multiply, groups_left, rule_.times.high);
      const Number length = std::upper_bound(run, values.end(), *run) - run;
      Number size = rule_.times.clamp(std::max(length, needed));
      if (left - size < rule_.times.low) size = left;
      sizes.push_back(static_cast<std::int64_t>(size));
    }
    return sizes;
  }

  FieldId leaf_;
  Multiplicity rule_;
};

/// A count that a list can hold.
std::optional<std::int64_t> constant_count(const logic::Parsed& count) {
  if (!count || !count->is(logic::Node::Constant) || !Range{1, most_elements}.contains(count->number)) {
    return std::nullopt;
  }
  return static_cast<std::int64_t>(count->number);
}

/// ", except for one element which appears once" or ", only two integers will appear once".
bool read_exceptions(logic::FormulaReader& reader, Multiplicity& rule) {
  const bool is_except = reader.take(",? except for? exactly/only?");
  if (!is_except && !reader.take(", and/but? only/exactly")) return false;
  const auto count = constant_count(logic::read_count_word(reader));
  if (!reader.take(logic::leaf_nouns)) reader.take(logic::item_nouns);
  std::optional<logic::Amount> times = logic::Amount{RelationOp::Equal, logic::number_term(1)};
  if (reader.take(",? which/that? will? appear/appears/occur/occurs")) {
    times = logic::read_times(reader);
  } else if (!is_except || rule.times != Range::only(2)) {
    return false;
  }
  const auto instead = times ? constant_count(times->count) : std::nullopt;
  if (!count || !instead || times->comparison != RelationOp::Equal) return false;
  rule.exceptions = *count;
  rule.exception_times = *instead;
  return rule.times.is_single() && !rule.times.contains(*instead);
}

/// The leaf of "in nums", or of an element such as `items[i][0]`.
std::optional<FieldId> read_counted_leaf(LineParser& line) {
  const auto things = read_things(line);
  const auto id = things.size() == 1 ? field_of(line, things[0]) : std::nullopt;
  if (!id) return std::nullopt;
  const Field& field = line.model[*id];
  if (!things[0].is_whole) return field.path.empty() ? std::nullopt : id;
  return field.path.empty() && line.model[field.item].is_leaf() ? std::optional(field.item)
                                                                : std::nullopt;
}

/// "Each element in nums appears twice", "each character occurs at most once in s".
bool read_multiplicities(LineParser& line, const Term& /*subject*/) {
  if (line.unknowns || !line.take("each/every/all the?")) return false;
  const bool has_noun = !line.names.contains(line.cursor.peek().text) &&
                        (line.take(logic::leaf_nouns) || line.take("element/elements"));
  const bool is_named_first = !has_noun || line.take("in/of");
  auto leaf = is_named_first ? read_counted_leaf(line) : std::nullopt;
  logic::FormulaReader reader{line};
  const auto times =
      line.take("will? appear/appears/occur/occurs") ? logic::read_times(reader) : std::nullopt;
  const auto count = times ? constant_count(times->count) : std::nullopt;
  if (!is_named_first && line.take("in")) leaf = read_counted_leaf(line);
  if (!count || !leaf || times->comparison == RelationOp::Unequal) return false;
  Multiplicity rule{admitted(times->comparison, Range::only(*count)) & Range{1, infinity}};
  const FieldId argument = line.model.arguments[line.model[*leaf].argument];
  // Where the list comes first, "at most once" is a phrase for distinct values.
  if (rule.times.high <= 1) {
    return !is_named_first && !rule.times.empty() && state_distinct(line, argument, *leaf);
  }
  Multiplicity with_exceptions = rule;
  if (line.attempt([&] { return read_exceptions(reader, with_exceptions); })) rule = with_exceptions;
  const Range often = rule.times;
  std::string explanation = "each value of " + line.model[*leaf].name + " appears " +
                            (often.is_single() ? "" : often.low > 1 ? "at least " : "at most ") +
                            counted(static_cast<std::uint64_t>(often.low > 1 ? often.low : often.high), "time");
  if (rule.exceptions > 0) {
    explanation += ", except " + counted(rule.exceptions, "value") + ", which each appear " +
                   counted(rule.exception_times, "time");
  }
  return line.add(Multiplicities(*leaf, rule), std::move(explanation));
}

}  // namespace

Phrases multiplicity_phrases() { return {{Slot::Clause, read_multiplicities}}; }

}  // namespace judge::gen
