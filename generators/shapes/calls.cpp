#include <algorithm>
#include <utility>

#include "generators/model/evaluate.h"
#include "generators/shapes/shapes.h"
#include "judge/base/text.h"

namespace judge::gen {
namespace {

class CallCount final : public Shape {
 public:
  CallCount(std::vector<int> methods, Comparison comparison, Expr count)
      : methods_(std::move(methods)), comparison_(comparison), count_(std::move(count)) {}

  std::optional<std::string> breach(const Model& model, const Input& input) const override {
    const auto made =
        std::ranges::count_if(input.back().list(), [&](const Value& call) { return counts(call); });
    if (allowed(model, input).contains(made)) return std::nullopt;
    return "the input makes " + counted(made, "such call");
  }

  /// Drops the calls past a ceiling. A draft that is short of calls is left to be drawn again.
  void impose(Draft& draft) const override {
    Number room = allowed(draft.model, draft.input).high;
    Value::List kept;
    for (Value& call : draft.input.back().list()) {
      if (!counts(call) || room-- > 0) kept.push_back(std::move(call));
    }
    draft.input.back() = std::move(kept);
  }

 private:
  bool counts(const Value& call) const {
    return std::ranges::count(methods_, call.list().front().integer()) > 0;
  }

  Range allowed(const Model& model, const Input& input) const {
    const auto count = Scope(model, input).evaluate(count_);
    return count ? admitted(comparison_, Range::only(*count)) : Range{};
  }

  std::vector<int> methods_;
  Comparison comparison_;
  Expr count_;
};

}  // namespace

SharedShape call_count(std::vector<int> methods, Comparison comparison, Expr count) {
  return std::make_shared<CallCount>(std::move(methods), comparison, std::move(count));
}

}  // namespace judge::gen
