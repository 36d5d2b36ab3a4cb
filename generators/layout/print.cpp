/// Tests as text.

#include <fmt/format.h>

#include "generators/layout/layout.h"
#include "judge/base/match.h"
#include "judge/base/text.h"

namespace judge::gen {
namespace {

class TextPrinter {
 public:
  std::string run(const Layout& layout, std::span<const Input> tests) {
    const bool is_counted = layout.tests && layout.tests->kind != LayoutCount::Kind::Until;
    if (is_counted) text_ = std::to_string(tests.size()) + "\n";
    for (const Input& test : tests) {
      test_ = &test;
      print_nodes(layout.nodes);
    }
    if (layout.tests) print_sentinel(layout.tests->sentinel);
    return std::move(text_);
  }

 private:
  /// An argument's part for the present round of each repetition.
  const Value& present(int argument) const {
    const Value* value = &(*test_)[argument];
    for (const std::size_t position : positions_) value = &value->list()[position];
    return *value;
  }

  void print_word(std::string_view word) { text_.append(word).push_back(' '); }

  void end_line() {
    if (text_.ends_with(' ')) text_.pop_back();
    text_ += '\n';
  }

  void print_sentinel(const Words& sentinel) {
    if (sentinel.empty()) return;
    for (const std::string& word : sentinel) print_word(word);
    end_line();
  }

  void print_value(const ValueNode& node, const Value& value) {
    if (value.is_integer()) {
      const fmt::format_int digits(value.integer());
      print_word({digits.data(), digits.size()});
    } else if (value.is_string()) {
      print_word(value.string());
    } else {
      print_word(fmt::format("{:.{}f}", value.real(), node.decimals.value_or(usual_decimals)));
    }
  }

  void print_repeat(const RepeatNode& repeat) {
    const std::size_t count = present(repeat.first_argument).length();
    for (positions_.push_back(0); positions_.back() < count; ++positions_.back()) {
      print_nodes(repeat.body);
    }
    positions_.pop_back();
    if (std::holds_alternative<ValueNode>(repeat.body.back().part)) {
      for (const std::string& word : repeat.count.sentinel) print_word(word);
    } else {
      print_sentinel(repeat.count.sentinel);
    }
  }

  void print_kinds(const KindsNode& node) {
    for (const Value& call : test_->back().list()) {
      const LineKind& kind = node.kinds[call.list().front().integer() - 1];
      print_word(kind.tag);
      for (const ValueNode& operand : kind.operands) {
        print_value(operand, call.list()[operand.argument]);
      }
      end_line();
    }
    print_sentinel(node.count.sentinel);
  }

  void print_nodes(const LayoutNodes& nodes) {
    for (const LayoutNode& node : nodes) {
      match(
          node.part,
          [&](const ValueNode& one) {
            const Value& value = present(one.argument);
            print_value(one, one.column == none ? value : value.list()[one.column]);
          },
          [&](const LengthNode& length) {
            print_word(std::to_string(present(length.argument).length()));
          },
          [&](LineEndNode) { end_line(); }, [&](const RepeatNode& repeat) { print_repeat(repeat); },
          [&](const KindsNode& kinds) { print_kinds(kinds); });
    }
  }

  const Input* test_ = nullptr;
  std::vector<std::size_t> positions_;
  std::string text_;
};

}  // namespace

std::string print_tests(const Layout& layout, std::span<const Input> tests) {
  return TextPrinter().run(layout, tests);
}

}  // namespace judge::gen
