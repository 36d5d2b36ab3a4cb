/// How an argument goes on from call to call, and how two arguments of a call differ.

#include <algorithm>
#include <utility>

#include "generators/shapes/preconditions.h"

namespace judge::gen {
namespace {

/// Whether two calls may have the same value. "Increases" leaves that open.
enum class CallTies { Allowed, Unclear, Forbidden };

/// Over all the calls that have it, an argument rises, or falls.
class OrderedOverCalls final : public Shape {
 public:
  OrderedOverCalls(std::vector<FieldId> fields, bool falls, CallTies ties)
      : fields_(std::move(fields)), falls_(falls), ties_(ties) {}

  Complaint violation(const Plan& plan, const Input& input) const override {
    return first_out_of_order(plan, input, ties_ == CallTies::Forbidden);
  }

  bool is_ambiguous(const Plan& plan, const Input& input) const override {
    return ties_ == CallTies::Unclear && first_out_of_order(plan, input, true);
  }

  /// Sorts the values among the calls. If all have to differ, calls go for which none is left.
  void enforce(InputDraft& draft) const override {
    const LegalValues legal = draft.legal(fields_.front());
    const bool is_strict = ties_ != CallTies::Allowed;
    const Number room = is_strict ? Number{legal.last} - legal.first + 1 : infinity;
    Value::List& calls = draft.input.back().list();
    Number kept = 0;
    std::erase_if(calls, [&](const Value& call) {
      return argument(draft.plan, call) != nullptr && ++kept > room;
    });
    std::vector<Cell> cells;
    for (Value& call : calls) {
      if (Value* value = argument(draft.plan, call)) cells.emplace_back(*value, Kind::Integer);
    }
    std::vector<std::int64_t> values = read_cells(cells);
    std::ranges::sort(values);
    if (is_strict) spread(values, legal);
    if (falls_) std::ranges::reverse(values);
    write_cells(cells, values);
  }

 private:
  template <typename V>
  V* argument(const Plan& plan, V& call) const {
    for (const FieldId id : fields_) {
      if (V* value = argument_in(call, plan[id])) return value;
    }
    return nullptr;
  }

  Complaint first_out_of_order(const Plan& plan, const Input& input, bool is_strict) const {
    const Value::List& calls = input.back().list();
    std::optional<std::int64_t> before;
    for (std::size_t i = 0; i < calls.size(); ++i) {
      const Value* value = argument(plan, calls[i]);
      if (value == nullptr) continue;
      const std::int64_t now = value->integer();
      if (before && (now == *before ? is_strict : (now < *before) != falls_)) {
        return cite_call(plan.model, calls, i) + ", after the value " + std::to_string(*before);
      }
      before = now;
    }
    return std::nullopt;
  }

  std::vector<FieldId> fields_;
  bool falls_;
  CallTies ties_;
};

/// "time strictly increases over the calls", "time never decreases over the calls to add".
bool read_order_over_calls(LineParser& line, const Term& /*subject*/) {
  const std::string name = line.cursor.next().text;
  std::vector<FieldId> fields = call_arguments_named(line, name);
  const CallTies ties = line.take("strictly") ? CallTies::Forbidden
                        : line.take("never")  ? CallTies::Allowed
                                              : CallTies::Unclear;
  const bool falls = line.cursor.sees("decreases") != (ties == CallTies::Allowed);
  if (!line.take("increases/decreases over/across all? the? calls")) return false;
  if (line.take("to/of")) {
    const Methods named = read_methods(line);
    std::erase_if(fields, [&](FieldId id) {
      return std::ranges::count(named, method_of(line.model[id])) == 0;
    });
    if (fields.size() != named.size()) return false;
  }
  Methods methods;
  for (const FieldId id : fields) {
    if (line.model[id].kind != Kind::Integer) return false;
    methods.push_back(method_of(line.model[id]));
  }
  const std::string order = ties == CallTies::Allowed
                                ? (falls ? " never increases" : " never decreases")
                                : (falls ? " strictly decreases" : " strictly increases");
  return !fields.empty() &&
         line.add(OrderedOverCalls(fields, falls, ties),
                  name + order + " over the calls to " + spell_methods(line.model, methods) +
                      (ties == CallTies::Unclear ? ", though a stored case may repeat it" : ""));
}

class DifferenceWatcher final : public CallWatcher {
 public:
  DifferenceWatcher(const Field& first, const Field& second) : first_(first), second_(second) {}

  bool allows(const Value& call) const override {
    const Value* first = argument_in(call, first_);
    const Value* second = argument_in(call, second_);
    return first == nullptr || second == nullptr || *first != *second;
  }

  /// Takes the second argument from another call, which keeps whatever else is said of it.
  bool adapt(Value& call, InputDraft& draft) override {
    const Value& other = pick(draft.input.back().list(), draft.random);
    if (const Value* value = argument_in(other, second_); value != nullptr && &other != &call) {
      *argument_in(call, second_) = *value;
    }
    return true;
  }

  void record(const Value& /*call*/) override {}

 private:
  const Field& first_;
  const Field& second_;
};

/// Two strings or lists of one call are not the same.
class DifferentArguments final : public Precondition {
 public:
  DifferentArguments(FieldId first, FieldId second) : first_(first), second_(second) {}

  std::unique_ptr<CallWatcher> watch(const Plan& plan, const Input& /*input*/,
                                     Leniency /*leniency*/) const override {
    return std::make_unique<DifferenceWatcher>(plan[first_], plan[second_]);
  }

 private:
  FieldId first_;
  FieldId second_;
};

/// `from != to`, of two strings.
bool read_different_arguments(LineParser& line, const Term& /*subject*/) {
  const auto first = read_reference(line);
  const auto second = first && line.take("!=") ? read_reference(line) : std::nullopt;
  if (!second || !first->is_whole || !second->is_whole) return false;
  const Field& a = line.field(*first);
  const Field& b = line.field(*second);
  return is_call_argument(line.model, a) && is_call_argument(line.model, b) &&
         method_of(a) == method_of(b) && a.kind == b.kind && a.base == b.base &&
         line.add(DifferentArguments(first->expr.field(), second->expr.field()),
                  a.name + " differs from " + b.name + " in each call");
}

}  // namespace

Phrases call_order_phrases() {
  return {{Slot::Clause, read_of_design_class<read_order_over_calls>},
          {Slot::Comparison, read_of_design_class<read_different_arguments>}};
}

}  // namespace judge::gen
