#include "generators/shapes/operands.h"
#include "generators/shapes/shapes.h"

namespace judge::gen {
namespace {

/// Rows of the lengths 1, 2, 3 and so on.
class Triangle final : public FieldShape {
  using FieldShape::FieldShape;

  Complaint check(const Plan& plan, const Value& triangle) const override {
    const Value::List& rows = triangle.list();
    for (std::size_t i = 0; i < rows.size(); ++i) {
      if (rows[i].length() == i + 1) continue;
      return plan[field_].name + "[" + std::to_string(i) + "] has " +
             counted(rows[i].length(), "element");
    }
    return std::nullopt;
  }

  /// A row that is too short is filled up with the values of all the rows, in turn.
  void repair(InputDraft& /*draft*/, Value& triangle) const override {
    Value::List values;
    for (const Value& row : triangle.list()) {
      values.insert(values.end(), row.list().begin(), row.list().end());
    }
    std::size_t length = 0;
    std::size_t next = 0;
    for (Value& row : triangle.list()) {
      row.list().resize(std::min(++length, row.length()));
      while (!values.empty() && row.length() < length) {
        row.list().push_back(values[next++ % values.size()]);
      }
    }
  }
};

bool read_triangle(LineParser& line, const Term& subject) {
  const auto rows = argument_field(line, subject);
  if (!rows || !line.take("triangular") || line.model[*rows].kind != Kind::List) return false;
  const FieldId row = line.model[*rows].item;
  if (line.model[row].kind != Kind::List || line.model[row].is_global) return false;
  return relate_range(line, everywhere(line.model, row), std::pair(constant(1), subject.expr)) &&
         line.add(Triangle(*rows), "row i of " + line.model[*rows].name + " has i + 1 elements");
}

}  // namespace

Phrases triangle_phrases() { return {{Slot::AfterIs, read_triangle}}; }

}  // namespace judge::gen
