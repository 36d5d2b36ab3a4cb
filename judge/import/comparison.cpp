#include "judge/import/comparison.h"

#include <algorithm>
#include <string>

#include "judge/base/text.h"
#include "judge/import/pattern.h"

namespace judge::import {
namespace {

using Order = problem::Comparison::Order;

bool says(std::string_view text, std::string_view expression) {
  return Pattern(expression).occurs_in(text);
}

double read_tolerance(std::string_view text) {
  const auto match =
      Pattern(R"((?:within|at most|error|误差).{0,40}\b(?:10\^?|1e)\(?-(\d)\b)").first(text);
  // The examples are rounded to five decimals, so they would fail any finer test.
  const int decimals = match ? std::clamp((*match)[1][0] - '0', 1, 5) : 5;
  return std::stod("1e-" + std::to_string(decimals));
}

bool allows_any_order(const Statement& statement, std::string_view text) {
  if (says(text, R"((return|answer|output|result).*\bin (any|an arbitrary|any arbitrary) order|)"
                 R"(order\b.*\b(return|answer|output|result).*(not|n't) (matter|important)|)"
                 R"((return|answer|output|result).*\border\b.*(not|n't) (matter|important)|)"
                 R"(任意顺序|任何顺序)")) {
    return true;
  }
  // Where all of something is asked for and no order is named, none can be required.
  return says(statement.prose,
              R"(\b(return|find|generate) (an? (\w+ ){0,3}(of|containing) )?all\b)") &&
         !says(statement.prose, R"(\bsort|\border|increasing|ascending|lexicograph|answer\[)");
}

/// Whether each row of the answer is itself a set, unlike a path, a point or a permutation.
bool rows_are_sets(std::string_view prose) {
  return says(prose, R"(\b(all|unique|possible) (\w+ ){0,2}(subsets|combinations|triplets|)"
                     R"(quadruplets|connections)|\bgroup (the|all)\b|)"
                     R"((in|within) (each|the) (lists|group|row).* any order)");
}

bool allows_several(const Statement& statement, const gen::Signature& signature, gen::Type answer) {
  if (signature.is_design()) {
    return says(statement.prose, R"(\brandom(ly)?\b|\breturns? (any|one of)\b)");
  }
  if (says(statement.prose,
           R"(\b(return|output|print)s? (\w+ )?any\b|any order that|)"
           R"(\breturn the \w+( \w+)? (of|to) any (such|one|of)\b|)"
           R"(\bany (\w+ ){0,3}(is|be|are) (accepted|acceptable)|返回任[意何一])") &&
      !says(statement.prose, R"(not (need to )?return any|return \w+ any order)")) {
    return true;
  }
  const bool is_compound = answer.depth > 0 || answer.base >= gen::Base::String;
  return is_compound && !says(statement.prose, "any order|lexicographically") &&
         says(statement.remarks, R"(\balso (be )?(considered )?accepted|\baccepted answer|)"
                                 R"(\b(also an?|another) (correct|valid) (answer|output))");
}

}  // namespace

problem::Comparison detect_comparison(const Statement& statement, const Binding& binding) {
  const gen::Signature& signature = binding.signature;
  const gen::Method& method = signature.method();
  const gen::Type answer =
      binding.in_place ? method.parameters[*binding.in_place].type : method.result;
  const std::string text = statement.prose + statement.remarks + join(statement.constraints, "\n");

  problem::Comparison comparison;
  const auto is_real = [](gen::Type type) {
    return type.base == gen::Base::Double || type.base == gen::Base::Float;
  };
  if (is_real(answer) || std::ranges::any_of(signature.methods, is_real, &gen::Method::result)) {
    comparison.tolerance = read_tolerance(text);
  }
  const bool may_be_reordered =
      binding.in_place && says(text, "order of the elements may be changed");
  if (answer.depth > 0 && (may_be_reordered || allows_any_order(statement, text))) {
    const bool is_nested = answer.depth > 1 && rows_are_sets(statement.prose);
    comparison.order = is_nested ? Order::AnyNested : Order::AnyOuter;
  }
  comparison.any_valid = allows_several(statement, signature, answer);
  return comparison;
}

}  // namespace judge::import
