#include "generators/shrink/order.h"

#include <numeric>

#include "generators/model/cells.h"

namespace judge::gen {
namespace {

void add_weights(const Value& value, std::vector<Number>& weights) {
  if (value.is_null()) return;
  if (value.is_list()) {
    weights.push_back(0);
    for (const Value& item : value.list()) add_weights(item, weights);
  } else if (value.is_string()) {
    weights.push_back(0);
    for (const char letter : value.string())
      weights.push_back(static_cast<unsigned char>(letter - 'a'));
  } else {
    const Kind kind = value.is_integer() ? Kind::Integer
                      : value.is_real()  ? Kind::Real
                                         : Kind::Truth;
    const Number number = quantity(kind, value);
    weights.push_back(number < 0 ? 1 - 2 * number : 2 * number);
  }
}

}  // namespace

Complexity complexity(const Input& input) {
  Complexity result;
  for (const Value& argument : input) add_weights(argument, result.weights);
  result.parts = result.weights.size();
  result.weight = std::accumulate(result.weights.begin(), result.weights.end(), Number{0});
  return result;
}

}  // namespace judge::gen
