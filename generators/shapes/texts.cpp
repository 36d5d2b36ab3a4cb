#include <algorithm>
#include <utility>

#include "generators/shapes/shapes.h"
#include "judge/base/text.h"

namespace judge::gen {
namespace {

/// Quotes the first string of the field that fails the test.
template <typename Test>
std::optional<std::string> first_failing(const Field& field, const Input& input, const Test& test) {
  std::optional<std::string> found;
  all_values(field, input, [&](const Value& text) {
    if (!test(text.string()))
      found = field.name + " is " + abridge(to_json(text), longest_quotation);
    return !found;
  });
  return found;
}

bool is_balanced(std::string_view text) {
  std::int64_t depth = 0;
  for (const char letter : text) {
    if (letter == '(') ++depth;
    if (letter == ')' && --depth < 0) return false;
  }
  return depth == 0;
}

/// Turns the parentheses that cannot be matched. An odd number of them stays unbalanced.
void balance(std::string& text) {
  const auto is_parenthesis = [](char letter) { return letter == '(' || letter == ')'; };
  std::int64_t left = std::ranges::count_if(text, is_parenthesis);
  std::int64_t depth = 0;
  for (char& letter : text) {
    if (!is_parenthesis(letter)) continue;
    if (depth == 0) letter = '(';
    if (depth >= left--) letter = ')';
    depth += letter == '(' ? 1 : -1;
  }
}

class TextShape final : public Shape {
 public:
  TextShape(int text, TextProperty property) : text_(text), property_(property) {}

  std::optional<std::string> breach(const Model& model, const Input& input) const override {
    return first_failing(model[text_], input, [&](std::string_view text) { return holds(text); });
  }

  void impose(Draft& draft) const override {
    const Palette palette = palette_of(draft.model[draft.model[text_].item], draft.box);
    if (palette.first >= palette.last) return;
    const auto replace = [&](char& letter, char banned) {
      while (letter == banned) {
        letter = static_cast<char>(palette.at(draft.random.between(palette.first, palette.last)));
      }
    };
    for (Value* value : values_of(draft.model[text_], draft.input)) {
      std::string& text = value->string();
      if (holds(text)) continue;
      switch (property_) {
        case TextProperty::NoLeadingZero:
          replace(text.front(), '0');
          break;
        case TextProperty::Trimmed:
          replace(text.front(), ' ');
          replace(text.back(), ' ');
          break;
        case TextProperty::SingleSpaced:
          for (std::size_t i = 1; i < text.size(); ++i) {
            if (text[i - 1] == ' ') replace(text[i], ' ');
          }
          break;
        case TextProperty::Palindrome:
          std::copy_n(text.begin(), text.size() / 2, text.rbegin());
          break;
        case TextProperty::Balanced:
          balance(text);
          break;
      }
    }
  }

  std::vector<Relation> needs(const Model& model) const override {
    const Field& text = model[text_];
    const bool is_all_parentheses = model[text.item].range == Range{'(', ')'};
    if (property_ != TextProperty::Balanced || !text.is_global || !is_all_parentheses) return {};
    const Expr parity = combine(Op::Remainder, variable(text.variable), constant(2));
    return {{parity, Comparison::AtMost, constant(0)}};
  }

 private:
  bool holds(std::string_view text) const {
    switch (property_) {
      case TextProperty::NoLeadingZero:
        return text.size() < 2 || text.front() != '0';
      case TextProperty::Trimmed:
        return !text.starts_with(' ') && !text.ends_with(' ');
      case TextProperty::SingleSpaced:
        return text.find("  ") == std::string_view::npos;
      case TextProperty::Palindrome:
        return std::equal(text.begin(), text.end(), text.rbegin());
      default:
        return is_balanced(text);
    }
  }

  int text_;
  TextProperty property_;
};

class Vocabulary final : public Shape {
 public:
  Vocabulary(int text, std::vector<std::string> words) : text_(text), words_(std::move(words)) {}

  std::optional<std::string> breach(const Model& model, const Input& input) const override {
    return first_failing(model[text_], input, [&](const std::string& text) { return has(text); });
  }

  /// The first letter picks the word, so that runs and repeats in the draft carry over.
  void impose(Draft& draft) const override {
    for (Value* value : values_of(draft.model[text_], draft.input)) {
      std::string& text = value->string();
      if (!has(text)) text = words_[static_cast<unsigned char>(text[0]) % words_.size()];
    }
  }

  void refine(Model& model) const override {
    const auto [shortest, longest] = std::ranges::minmax(words_, {}, &std::string::size);
    Range& length = model.fields[text_].range;
    length = length & Range{shortest.size(), longest.size()};
    Range& letters = model.fields[model[text_].item].range;
    letters = letters & Range{'!', '~'};
  }

 private:
  bool has(const std::string& text) const { return std::ranges::count(words_, text) > 0; }

  int text_;
  std::vector<std::string> words_;
};

}  // namespace

SharedShape text_with(int text, TextProperty property) {
  return std::make_shared<TextShape>(text, property);
}

SharedShape vocabulary(int text, std::vector<std::string> words) {
  return std::make_shared<Vocabulary>(text, std::move(words));
}

}  // namespace judge::gen
