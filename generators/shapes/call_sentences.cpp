/// Sentences that name methods of a design class: `before pop: ...`, which method comes first, and
/// what is said of one method's parameter.

#include <algorithm>
#include <numeric>
#include <set>
#include <utility>

#include "generators/shapes/preconditions.h"
#include "judge/base/vectors.h"

namespace judge::gen {
namespace {

constexpr std::string_view method_nouns = "function/functions/method/methods/operation/operations";

/// Statements do not always capitalise a method as its starter does.
std::optional<int> method_spelled(const Model& model, const Token& word) {
  std::optional<int> found;
  for (const int method : all_methods(model)) {
    const std::string& name = model.signature.methods[method].name;
    if (name == word.text) return method;
    if (lowercase(name) == word.folded) found = method;
  }
  return found;
}

/// `before pop, top: calls(push) > calls(pop)`.
bool read_precondition(LineParser& line, const Term& /*subject*/) {
  if (!line.take("before")) return false;
  const Methods methods = read_methods(line);
  if (methods.empty() || !line.take(":")) return false;
  const auto read_condition = [&] {
    return line.attempt([&] { return read_key_condition(line, methods); }) ||
           line.attempt([&] { return read_call_comparison(line, methods); });
  };
  if (!read_condition()) return false;
  // What follows "and" is never a clause of its own, which would hold of every method.
  while (line.take(",? and/&&") || line.take(",")) {
    if (!read_condition()) return false;
  }
  return true;
}

Methods methods_other_than(const Model& model, const Methods& methods) {
  Methods others = all_methods(model);
  std::erase_if(others, [&](int method) { return std::ranges::count(methods, method) > 0; });
  return others;
}

/// "load is called exactly once, first", "load will be called only once before find".
bool read_called_first(LineParser& line, const Term& /*subject*/) {
  const Methods first = read_methods(line);
  if (first.size() != 1 || !line.take("is/will always? only? be? called")) return false;
  const bool is_once = line.take("exactly/only? once ,? and?");
  if (is_once && !state_call_count(line, first, RelationOp::Equal, constant(1))) return false;
  Methods later = methods_other_than(line.model, first);
  if (!line.take("first") && !line.take("before any/all/the other method/methods/call/calls")) {
    if (!line.take("before any? calling/call/calls? to?")) return false;
    later = read_methods(line);
  }
  return state_called_after(line, later, first);
}

/// "The first call will always be to load".
bool read_first_call(LineParser& line, const Term& /*subject*/) {
  if (!line.take("the first function/method? call is/will always? be? to?")) return false;
  const Methods first = read_methods(line);
  return state_called_after(line, methods_other_than(line.model, first), first);
}

/// "lowest will be called only after add has been called at least once".
bool read_called_only_after(LineParser& line, const Term& /*subject*/) {
  const Methods later = read_methods(line);
  if (!line.take("is/are/will only/always? be? called only? after") &&
      !line.take("is/are/will not/never be? called before")) {
    return false;
  }
  if (!line.take("at least one call to")) line.take("a? call/calling? to?");
  const Methods earlier = read_methods(line);
  // Of "after a and b" it is unclear whether one of the two will do.
  if (earlier.size() != 1) return false;
  line.take("is/has/was been? called");
  line.take("at least once");
  return state_called_after(line, later, earlier);
}

bool is_parameter_of(const LineParser& line, const std::string& name, int method) {
  return std::ranges::any_of(call_arguments_named(line, name),
                             [&](FieldId id) { return method_of(line.model[id]) == method; });
}

/// "word in add and find consists of digits".
bool read_of_parameter_in_methods(LineParser& line, const Term& /*subject*/) {
  line.take("the/each/every? parameter/argument?");
  const std::size_t subject_start = line.cursor.position;
  const std::string name = line.cursor.next().text;
  line.take(". length");
  if (!line.take("parameter/argument? passed/given? in/of/for/to each? call/calls? to?"))
    return false;
  const Methods methods = read_methods(line);
  const std::size_t verb = line.cursor.position;
  return read_for_each_method(line, methods, [&](int method) {
    line.cursor.position = subject_start;
    const auto subject = read_reference(line);
    line.cursor.position = verb;
    return subject && is_parameter_of(line, name, method) && read_predicate(line, *subject);
  });
}

/// "For each call to add, 1 <= value <= 9".
bool read_of_each_call(LineParser& line, const Term& /*subject*/) {
  if (!line.take("for/in each/every/any/all? call/calls? to/of?")) return false;
  const Methods methods = read_methods(line);
  if (!line.take(",/:")) return false;
  skip_preamble(line);
  const bool is_read = read_for_each_method(line, methods, [&](int method) {
    const auto is_own = [&](const Expr* x) { return method_of(line.model[x->field()]) == method; };
    const auto is_about_call = [&](const Relation& x) {
      return std::ranges::any_of(x.parts(Op::Field), is_own);
    };
    const std::size_t known = line.builder.relations.size();
    if (line.attempt([&] { return read_chain(line); })) {
      return std::ranges::all_of(std::span(line.builder.relations).subspan(known), is_about_call);
    }
    if (!is_parameter_of(line, line.cursor.peek().text, method)) return false;
    const auto subject = read_reference(line);
    return subject && read_predicate(line, *subject);
  });
  return is_read && read_end(line);
}

}  // namespace

Methods read_methods(LineParser& line) {
  Methods found;
  const auto read_method = [&] {
    if (!method_spelled(line.model, line.cursor.peek())) {
      line.take("the");
      if (line.take(method_nouns)) line.take(":");
    }
    const auto method = method_spelled(line.model, line.cursor.next());
    if (!method) return false;
    if (std::ranges::count(found, *method) == 0) found.push_back(*method);
    line.take("( )");
    return true;
  };
  if (!line.attempt(read_method)) return {};
  const auto read_another = [&] {
    return (line.take(",? and/or") || line.take(",")) && read_method();
  };
  while (line.attempt(read_another)) {
  }
  line.take(method_nouns);
  return found;
}

Methods all_methods(const Model& model) {
  Methods methods(model.signature.methods.size() - 1);
  std::iota(methods.begin(), methods.end(), 1);
  return methods;
}

std::string spell_methods(const Model& model, const Methods& methods) {
  return join(transformed(methods, [&](int x) { return model.signature.methods[x].name; }), ", ");
}

bool read_for_each_method(LineParser& line, const Methods& methods,
                          const std::function<bool(int method)>& rule) {
  const int owner = line.owner;
  const std::set<int> owners = line.owners;
  const std::size_t start = line.cursor.position;
  std::set<std::size_t> ends;
  const bool is_read = std::ranges::all_of(methods, [&](int method) {
    line.owner = static_cast<int>(line.model.arguments.size()) + method;
    line.cursor.position = start;
    if (!rule(method)) return false;
    ends.insert(line.cursor.position);
    return true;
  });
  line.owner = owner;
  line.owners = owners;
  return is_read && ends.size() == 1;
}

Phrases call_sentence_phrases() {
  return {{Slot::Clause, read_of_design_class<read_precondition>},
          {Slot::Clause, read_of_design_class<read_called_first>},
          {Slot::Clause, read_of_design_class<read_first_call>},
          {Slot::Clause, read_of_design_class<read_called_only_after>},
          {Slot::Clause, read_of_design_class<read_of_parameter_in_methods>},
          {Slot::Clause, read_of_design_class<read_of_each_call>}};
}

}  // namespace judge::gen
