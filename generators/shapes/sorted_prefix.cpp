#include <algorithm>
#include <optional>
#include <utility>

#include "generators/shapes/operands.h"
#include "generators/shapes/repairs.h"
#include "generators/shapes/shapes.h"

namespace judge::gen {
namespace {

/// A list whose first values are non-decreasing. All the others may be a filler.
class SortedPrefix final : public Shape {
 public:
  SortedPrefix(FieldId leaf, Expr length, std::optional<std::int64_t> filler)
      : leaf_(leaf), length_(std::move(length)), filler_(filler) {}

  Complaint violation(const Plan& plan, const Input& input) const override {
    const std::vector<std::int64_t> values = quantities(plan.model, leaf_, input);
    const auto rest = values.begin() + prefix_length(plan, input);
    const std::string& name = plan[plan[leaf_].parent].name;
    if (!std::is_sorted(values.begin(), rest)) return "the start of " + name + " is out of order";
    if (!filler_ || std::count(rest, values.end(), *filler_) == values.end() - rest)
      return std::nullopt;
    return "the rest of " + name + " is not all " + std::to_string(*filler_);
  }

  void enforce(InputDraft& draft) const override {
    const std::vector<Cell> cells = draft.cells(leaf_);
    std::vector<std::int64_t> values = read_cells(cells);
    const auto rest = values.begin() + prefix_length(draft.plan, draft.input);
    std::sort(values.begin(), rest);
    if (filler_) std::fill(rest, values.end(), *filler_);
    write_cells(cells, values);
  }

 private:
  std::ptrdiff_t prefix_length(const Plan& plan, const Input& input) const {
    const Range possible{0, static_cast<Number>(input[plan[leaf_].argument].length())};
    return static_cast<std::ptrdiff_t>(possible.clamp(value_in(plan, input, length_)));
  }

  FieldId leaf_;
  Expr length_;
  std::optional<std::int64_t> filler_;
};

/// "The first m elements of a are sorted and the rest are 0".
bool read_sorted_prefix(LineParser& line, const Term& /*subject*/) {
  const auto length = line.take("the first") ? read_global_number(line) : std::nullopt;
  if (!length || !line.take("elements/values/integers/numbers of/in")) return false;
  const auto list = read_whole_argument(line);
  if (!list || !integer_list(line, whole(line.model, *list)) || !line.take("are sorted"))
    return false;
  if (!line.take("in non - decreasing order")) line.take("in ascending order");
  const Field& field = line.model[*list];
  std::string explanation =
      "the first " + spell(line.model, *length) + " of " + field.name + " are non-decreasing";
  std::optional<std::int64_t> filler;
  if (line.take(",? and the rest/others are")) {
    const auto number = read_number(line);
    if (!number || !number->is(Op::Constant) ||
        !Range{INT64_MIN, INT64_MAX}.contains(number->number))
      return false;
    filler = static_cast<std::int64_t>(number->number);
    explanation += ", and the rest are " + std::to_string(*filler);
  }
  return line.add(SortedPrefix(line.model[*list].item, *length, filler), explanation);
}

}  // namespace

Phrases sorted_prefix_phrases() { return {{Slot::Clause, read_sorted_prefix}}; }

}  // namespace judge::gen
