/// Says which values of an input make a condition false.

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "generators/formula/evaluator.h"
#include "generators/shapes/shapes.h"

namespace judge::gen::logic {
namespace {

constexpr std::size_t most_facts = 6;

class FactCollector {
 public:
  FactCollector(const Model& model, FormulaEvaluator& evaluator)
      : model_(model), evaluator_(evaluator) {}

  /// Notes the values that decide a term, or a condition as it now is.
  void collect(const Formula& formula) {
    const auto value = evaluator_.value(formula);
    if (!value) return;
    if (formula.is_quantifier()) {
      collect_witness(formula);
    } else if (formula.is_loop() || formula.is_reference() || formula.is(Node::Depth)) {
      add(at_present(formula) + " is " + shown(formula, *value));
    } else {
      collect_operands(formula, *value);
    }
  }

  std::vector<std::string> facts;

 private:
  void collect_operands(const Formula& formula, Number value) {
    const bool has_one_cause = formula.is(value == 0 ? Node::And : Node::Or);
    for (const Formula& operand : formula.operands) {
      if (has_one_cause && evaluator_.value(operand) != value) continue;
      collect(operand);
      if (has_one_cause) return;
    }
  }

  void collect_witness(const Formula& quantifier) {
    bool is_found = false;
    evaluator_.for_each_position(quantifier, [&] {
      collect(quantifier.filter());
      is_found = true;
      return false;
    });
    if (!is_found) add("no position has " + at_present(quantifier.filter(), quantifier.free));
  }

  /// With the present values of the indexes in place of their names.
  std::string at_present(const Formula& formula, IndexSet indexes = ~IndexSet{0}) {
    Formula here = formula;
    for (const int index : indexes_in(formula.free & indexes)) {
      here = substituted(model_, here, index, number_term(evaluator_.index(index))).value_or(here);
    }
    if (formula.is_reference()) {
      for (Formula& subscript : here.operands) {
        if (subscript.free == 0) subscript = number_term(evaluator_.value(subscript).value_or(0));
      }
    }
    return written(model_, here);
  }

  std::string shown(const Formula& term, Number value) {
    if (term.is(Node::Whole)) return quoted_value(*evaluator_.find(term));
    const Kind kind = kind_of_term(model_, term);
    return kind == Kind::Integer ? to_string(value) : spell(kind, value);
  }

  void add(std::string fact) {
    if (facts.size() < most_facts && std::ranges::count(facts, fact) == 0) {
      facts.push_back(std::move(fact));
    }
  }

  const Model& model_;
  FormulaEvaluator& evaluator_;
};

}  // namespace

std::string evidence_against(const Model& model, FormulaEvaluator& evaluator,
                             const Formula& condition) {
  FactCollector collector(model, evaluator);
  collector.collect(condition);
  return collector.facts.empty() ? "the condition is false" : join(collector.facts, " and ");
}

}  // namespace judge::gen::logic
