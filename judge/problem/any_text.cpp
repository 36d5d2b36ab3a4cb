#include "judge/problem/any_text.h"

#include "judge/base/error.h"
#include "judge/base/text.h"

namespace judge::problem {
namespace {

using gen::Input;
using MaybeInput = std::optional<Input>;

constexpr const char* no_layout = "the problem has no layout under 'input' in a judge.yaml";

class AnyText final : public gen::Domain {
 public:
  std::span<const gen::Reading> readings() const override { return {}; }
  std::optional<std::string> obstacle() const override {
    return std::string(no_layout) + "; write one, or give stress a --generator";
  }
  std::optional<std::string> validate(const Input&) const override { return std::nullopt; }
  gen::Condition condition(std::string_view) const override { throw UserError(no_layout); }
  std::int64_t longest() const override { return 1; }
  gen::Extent extent(const Input& input) const override {
    const std::string& text = input.front().string();
    return {std::ssize(text), false, counted(text.size(), "byte")};
  }
  MaybeInput sample(gen::Random&, gen::Size) const override { return {}; }
  MaybeInput uniform(gen::Random&, gen::Size) const override { return {}; }
  void boundaries(const std::function<void(gen::Boundary)>&) const override {}
  gen::Candidates simpler(const Input&, gen::Bookmark) const override {
    return [] { return std::nullopt; };
  }
  MaybeInput mutate(const Input&, gen::Random&) const override { return {}; }
  const gen::Patterns& patterns() const override { throw UserError(no_layout); }
};

}  // namespace

std::shared_ptr<const gen::Domain> any_text() { return std::make_shared<const AnyText>(); }

}  // namespace judge::problem
