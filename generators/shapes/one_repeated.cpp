#include <algorithm>
#include <optional>
#include <utility>

#include "generators/shapes/operands.h"
#include "generators/shapes/repairs.h"
#include "generators/shapes/shapes.h"

namespace judge::gen {
namespace {

/// One value of a leaf occurs more than once, and no other does.
class OneRepeated final : public Shape {
 public:
  /// Without `times`, any number from two on will do.
  OneRepeated(FieldId leaf, std::optional<Expr> times) : leaf_(leaf), times_(std::move(times)) {}

  Complaint violation(const Plan& plan, const Input& input) const override {
    std::vector<std::int64_t> values = quantities(plan.model, leaf_, input);
    const std::int64_t count = std::ssize(values);
    const auto [value, times] = commonest_value(values);
    sort_unique(values);
    if (std::ssize(values) + times - 1 < count) return "more than one value is repeated";
    if (times_ ? times == value_in(plan, input, *times_) : times > 1) return std::nullopt;
    return "the commonest value occurs " + counted(times, "time");
  }

  void enforce(InputDraft& draft) const override {
    std::vector<Cell> cells = draft.cells(leaf_);
    if (!draft.is_orderly) shuffle(cells, draft.random);
    const auto [value, present] = commonest_value(read_cells(cells));
    std::size_t front = 0;
    for (Cell& cell : cells) {
      if (cell.get() == value) std::swap(cell, cells[front++]);
    }
    // The copies come first. The last of them stands for all, and is made to differ from the rest.
    const LegalValues legal = draft.legal(leaf_);
    const Number fewest =
        std::max<Number>(2, std::ssize(cells) - (Number{legal.last} - legal.first));
    const Number wanted = times_ ? value_in(draft.plan, draft.input, *times_)
                          : draft.is_orderly || draft.random.chance(0.5)
                              ? std::max<Number>(present, fewest)
                              : fewest;
    if (!Range{1, std::ssize(cells)}.contains(wanted)) return;
    const auto copies = static_cast<std::size_t>(wanted) - 1;
    const auto others = std::span(cells).subspan(copies);
    others.front().set(value);
    write_cells(others, made_distinct(read_cells(others), legal));
    for (const Cell& cell : std::span(cells).first(copies)) cell.set(others.front().get());
  }

  std::vector<Relation> requirements(const Plan& plan) const override {
    if (!plan[plan[leaf_].parent].is_global) return {};
    return {{constant(times_ ? 1 : 2), RelationOp::AtMost, count_of(plan, leaf_)}};
  }

 private:
  FieldId leaf_;
  std::optional<Expr> times_;
};

/// "at least twice", "twice", "exactly n times".
bool read_repetitions(LineParser& line, FieldId list) {
  const FieldId leaf = leaf_of(line.model, list);
  if (line.model[leaf].kind != Kind::Integer || line.model[list].kind != Kind::List) return false;
  const std::string start = "one value of " + line.model[list].name + " occurs ";
  const std::string end = " times, and no other twice";
  if (line.take("at least twice") || line.take("two or more times") || line.take("more than once"))
    return line.add(OneRepeated(leaf, std::nullopt), start + "2 or more" + end);
  line.take("exactly");
  const bool is_twice = line.take("twice");
  const auto times = is_twice ? constant(2) : read_global_number(line);
  return times && (is_twice || line.take("times")) &&
         line.add(OneRepeated(leaf, times), start + spell(line.model, *times) + end);
}

/// "One value of nums appears at least twice and the others at most once".
bool read_one_repeated(LineParser& line, const Term& /*subject*/) {
  if (!line.take("exactly? one value/integer/element/number of/in")) return false;
  const auto list = read_whole_argument(line);
  return list && line.take("appears/occurs") && read_repetitions(line, *list) &&
         line.take(",? and the/all others/rest appear/occur? at/most/only/exactly~ once");
}

/// "appear only once except for precisely one integer which appears two or more times".
bool read_once_but_one(LineParser& line, const Term& subject) {
  const auto list = argument_field(line, subject);
  return list && subject.has_noun &&
         line.take(
             "appear/appears/occur/occurs at/most/only/exactly~ once ,? except for? "
             "precisely/exactly? one value/integer/element/number? ,? which/that appears/occurs") &&
         read_repetitions(line, *list);
}

}  // namespace

Phrases one_repeated_phrases() {
  return {{Slot::Clause, read_one_repeated}, {Slot::Predicate, read_once_but_one}};
}

}  // namespace judge::gen
