#include "judge/import/contest/variables.h"

#include <algorithm>
#include <map>

#include "generators/layout/layout.h"
#include "judge/import/regex.h"

namespace judge::import::contest {

std::string Variable::element() const {
  std::string text = name;
  for (std::size_t level = 0; level < ranges.size(); ++level) {
    text.append("[").append(gen::index_names[level]).append("]");
  }
  // A column's name stands for its value in every row, at any depth.
  return rows.empty() || ranges.size() == 1 ? text : name;
}

Variables::Variables(const gen::LayoutLines& lines, const Proposal& proposal) {
  for (const gen::LayoutLine& line : lines) {
    add(line, {}, false, proposal.names);
    ++line_;
  }
  gen::Layout layout = gen::build_layout(lines);
  const gen::Description description = gen::describe_layout(layout);
  for (Variable& variable : all_) {
    const auto term = description.names.find(variable.name);
    if (term == description.names.end() || variable.is_operand) continue;
    const gen::Field& field = description.model[term->second.expr.field()];
    if (!field.is_column()) continue;
    variable.rows = layout.signature.method().parameters[field.argument].name;
    variable.column = field.position();
  }
}

void Variables::add(const gen::LayoutLine& line, Words ranges, bool is_operand,
                    const Names& names) {
  using Form = gen::LayoutLine::Form;
  const auto named = [&](const std::string& name) {
    const Declared* declared = names.find(name);
    return Variable{
        .name = name, .declared = declared != nullptr ? *declared : Declared(), .line = line_};
  };
  if (line.form == Form::Tests) {
    std::erase_if(all_, [&](const Variable& earlier) { return earlier.name == line.count; });
    all_.push_back(named(line.count.starts_with(gen::until_prefix) ? "tests" : line.count));
    all_.back().counts_tests = true;
  }
  if (line.form == Form::Lines || line.form == Form::Blocks) ranges.push_back(line.count);
  if (!line.tag.empty()) tags_.push_back(line.tag);
  for (const auto& [name, count, type] : line.values) {
    Variable& variable = all_.emplace_back(named(name));
    variable.ranges = ranges;
    variable.is_operand = is_operand;
    variable.has_length = count && type == "char";
    if (count && !variable.has_length) variable.ranges.push_back(*count);
    variable.type = type.empty()               ? Variable::Type::Integer
                    : type.starts_with("real") ? Variable::Type::Real
                    : type == "char" && !count ? Variable::Type::Letter
                                               : Variable::Type::Word;
  }
  for (const gen::LayoutLine& part : line.parts) add(part, ranges, line.form == Form::Kinds, names);
}

Subjects Variables::in_scope(Scope scope) const {
  Subjects found;
  for (const Variable& variable : all_) {
    if (scope == any_scope || variable.declared.scope == scope) found.push_back(&variable);
  }
  return found;
}

Subjects Variables::find(const Symbol& symbol, Scope scope) const {
  const auto where = [&](const auto& test) {
    Subjects found;
    for (const Variable& variable : all_) {
      if (test(variable.declared)) found.push_back(&variable);
    }
    const auto is_near = [&](const Variable* variable) {
      return variable->declared.scope == scope;
    };
    if (std::ranges::any_of(found, is_near)) std::erase_if(found, std::not_fn(is_near));
    return found;
  };
  const std::string flat = symbol.flat();
  Subjects found = where([&](const Declared& declared) { return declared.spelling == flat; });
  if (found.empty())
    found = where([&](const Declared& declared) { return declared.spelling == symbol.stem; });
  if (found.empty() && symbol.is_general()) {
    found = where([&](const Declared& declared) { return declared.stem == symbol.stem; });
  }
  return found;
}

std::vector<Subjects> Variables::row_lists() const {
  std::vector<Subjects> lists;
  for (const Variable& variable : all_) {
    if (variable.rows.empty() || variable.ranges.size() > 1) continue;
    if (variable.column == 0) lists.emplace_back();
    lists.back().push_back(&variable);
  }
  return lists;
}

}  // namespace judge::import::contest
