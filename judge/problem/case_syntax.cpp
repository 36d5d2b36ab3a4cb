#include "judge/problem/case_syntax.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>

#include <fmt/core.h>

#include "judge/base/text.h"

namespace judge::problem {
namespace {

struct Spelling {
  std::string_view word;
  Label::Kind kind;
};

/// A spelling comes before any that it starts with.
constexpr auto spellings = std::to_array<Spelling>({
    {"input", Label::Kind::Input},
    {"输入", Label::Kind::Input},
    {"輸入", Label::Kind::Input},
    {"last executed input", Label::Kind::Input},
    {"最后执行的输入", Label::Kind::Input},
    {"output", Label::Kind::Output},
    {"输出", Label::Kind::Output},
    {"輸出", Label::Kind::Output},
    {"expected output", Label::Kind::Expected},
    {"expected", Label::Kind::Expected},
    {"预期结果", Label::Kind::Expected},
    {"example", Label::Kind::Title},
    {"示例", Label::Kind::Title},
    {"testcase", Label::Kind::Title},
    {"test case", Label::Kind::Title},
    {"case", Label::Kind::Title},
    {"explanation", Label::Kind::Prose},
    {"解释", Label::Kind::Prose},
    {"解釋", Label::Kind::Prose},
    {"note", Label::Kind::Prose},
    {"说明", Label::Kind::Prose},
    {"constraints", Label::Kind::Prose},
    {"提示", Label::Kind::Prose},
    {"stdout", Label::Kind::Prose},
    {"标准输出", Label::Kind::Prose},
});

constexpr std::string_view blanks = " \t\r";

std::string_view without(std::string_view text, std::string_view leading) {
  return text.substr(std::min(text.find_first_not_of(leading), text.size()));
}

bool eat(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

bool ends_line(std::string_view text) { return text.empty() || text[0] == '\n'; }
bool starts_comment(std::string_view text) {
  return text.starts_with('#') || text.starts_with("//");
}

std::string_view next_line(std::string_view text) {
  const std::size_t end = text.find('\n');
  return text.substr(end == std::string_view::npos ? text.size() : end + 1);
}

std::string_view first_word(std::string_view text) {
  const auto* const end = std::ranges::find_if_not(
      text, [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; });
  return text.substr(0, end - text.begin());
}

/// Takes "name =" from the start of `text`, if it is there.
std::string_view eat_name(std::string_view& text) {
  const auto* const end = std::ranges::find_if_not(
      text, [](unsigned char c) { return std::isalnum(c) != 0 || c == '_' || c >= 0x80; });
  const std::string_view name(text.begin(), end);
  std::string_view rest = without(text.substr(name.size()), blanks);
  if (name.empty() || !eat(rest, "=") || rest.starts_with('=')) return {};
  text = rest;
  return name;
}

/// Whether a line starts with an argument, and not with a sentence such as "174. Dungeon Game".
bool starts_with_argument(std::string_view text) {
  if (text.starts_with('[') || text.starts_with('"') || !eat_name(text).empty()) return true;
  if (!starts_with_value(text)) return false;
  const std::size_t end = std::min(text.find_first_of(" \t\n,"), text.size());
  const std::string_view rest = without(text.substr(end), blanks);
  return ends_line(rest) || rest[0] == ',' || starts_comment(rest) || starts_with_value(rest);
}

class CaseScanner {
 public:
  CaseScanner(std::string_view text, std::size_t arity,
              const std::function<void(WrittenCase)>& emit)
      : rest_(text), arity_(arity), emit_(emit) {}

  void scan() {
    while (!(rest_ = without(rest_, " \t\r\n")).empty()) {
      if (const auto label = read_label(rest_)) {
        labelled(*label);
      } else if (!in_prose_ && starts_with_argument(rest_)) {
        start_case();
        current_->arguments = read_values(arity_);
      } else {
        skip_text();
      }
    }
    if (stray_ != nullptr && !has_labels_) {
      throw TextError("expected 'Input:', a value or a # comment", stray_);
    }
    if (current_) emit_(std::move(*current_));
  }

 private:
  void start_case() {
    if (current_) emit_(std::move(*current_));
    current_ = WrittenCase{.start = rest_.begin()};
  }

  void labelled(Label label) {
    if (label.kind == Label::Kind::Input) {
      start_case();
      has_labels_ = true;
    } else if (label.kind == Label::Kind::Title || label.kind == Label::Kind::Prose ||
               (label.kind == Label::Kind::Output && in_prose_ && current_ &&
                !current_->answer.empty())) {
      in_prose_ = label.kind != Label::Kind::Title;
      rest_ = without(rest_.substr(label.length), blanks);
      if (in_prose_) rest_ = next_line(rest_);
      return;
    } else if (!current_ || (label.kind == Label::Kind::Output && !current_->answer.empty())) {
      throw TextError("this output has no input before it", rest_.begin());
    }
    const char* const start = rest_.begin();
    rest_.remove_prefix(label.length);
    in_prose_ = false;
    auto& values = label.kind == Label::Kind::Input ? current_->arguments : current_->answer;
    values = label.kind == Label::Kind::Input ? read_values(arity_) : read_values(1);
    if (values.empty()) throw TextError("no value follows this label", start);
    if (label.kind == Label::Kind::Input) refuse_more_on_next_line();
  }

  void refuse_more_on_next_line() {
    if (!rest_.starts_with('\n')) return;
    const std::string_view next = without(next_line(rest_), blanks);
    if (!starts_with_argument(next)) return;
    throw TextError(fmt::format("this is one value too many: a case has {}, and its answer goes "
                                "after 'Output:'",
                                counted(arity_, "argument")),
                    next.begin());
  }

  /// Passes over a line that holds no case, unless it seems meant to.
  void skip_text() {
    const std::string_view word = first_word(rest_);
    const std::string_view after = without(rest_.substr(word.size()), blanks);
    if (!word.empty() && after.starts_with(':')) {
      const std::string hint = suggestion(word, std::array<std::string, 2>{"Input", "Output"});
      const bool lacks_answer = !in_prose_ && current_ && current_->answer.empty();
      if ((lacks_answer || !hint.empty()) &&
          starts_with_argument(without(after.substr(1), " \t\n"))) {
        throw TextError(fmt::format("unknown label '{}'{}", abridge(word, 40),
                                    hint.empty() ? "; the answer goes after 'Output:'" : hint),
                        rest_.begin());
      }
    }
    if (rest_.starts_with('#')) {
      in_prose_ = false;
    } else if (!in_prose_ && stray_ == nullptr && !starts_comment(rest_) &&
               !rest_.starts_with("```")) {
      stray_ = rest_.begin();
    }
    rest_ = next_line(rest_);
  }

  void skip_to_value() {
    for (;; rest_ = next_line(rest_)) {
      rest_ = without(rest_, " \t\r\n");
      if (!starts_comment(rest_) && !rest_.starts_with("```")) break;
    }
    eat(rest_, "`");
  }

  /// Reads `wanted` values, or fewer if a label comes first, and any more on the last one's line.
  std::vector<NamedLiteral> read_values(std::size_t wanted) {
    std::vector<NamedLiteral> values;
    for (bool line_goes_on = true; line_goes_on || values.size() < wanted;) {
      skip_to_value();
      if (rest_.empty() || read_label(rest_)) break;
      const std::string_view name = eat_name(rest_);
      skip_to_value();
      values.push_back({name, read_literal(rest_)});
      rest_ = without(rest_.substr(values.back().literal.text.size()), " \t\r`");
      if (eat(rest_, ",") || eat(rest_, "，") || eat(rest_, ";") || eat(rest_, ".") ||
          eat(rest_, "。")) {
        rest_ = without(rest_, blanks);
      }
      line_goes_on = !ends_line(rest_) && !starts_comment(rest_);
    }
    return values;
  }

  std::string_view rest_;
  std::size_t arity_;
  const std::function<void(WrittenCase)>& emit_;
  std::optional<WrittenCase> current_;
  bool in_prose_ = false;
  bool has_labels_ = false;
  const char* stray_ = nullptr;  ///< The first line of text outside an explanation.
};

}  // namespace

std::optional<Label> read_label(std::string_view text) {
  std::string_view rest = without(text, "*> ");  // Markdown's emphasis and quotation.
  const std::string start = lowercase(rest.substr(0, 24));
  const auto* const found = std::ranges::find_if(
      spellings, [&](const Spelling& spelling) { return start.starts_with(spelling.word); });
  if (found == spellings.end()) return std::nullopt;
  rest.remove_prefix(found->word.size());
  const bool word_goes_on = !first_word(rest).empty();
  const std::string_view numbered = without(rest, " *#0123456789");
  if (found->kind == Label::Kind::Title || numbered.starts_with(':')) rest = numbered;
  rest = without(rest, " \t*");
  const bool has_colon = eat(rest, ":") || eat(rest, "：");
  rest = without(rest, " \t\r*");
  const bool takes_values = found->kind != Label::Kind::Title && found->kind != Label::Kind::Prose;
  const bool is_label = has_colon || (ends_line(rest) && !(word_goes_on && takes_values)) ||
                        (!word_goes_on && takes_values && starts_with_argument(rest)) ||
                        (found->word == "explanation" && !word_goes_on && !rest.starts_with('='));
  if (!is_label) return std::nullopt;
  return Label{found->kind, text.size() - rest.size()};
}

void scan_cases(std::string_view text, std::size_t arity,
                const std::function<void(WrittenCase)>& emit) {
  CaseScanner(text, arity, emit).scan();
}

}  // namespace judge::problem
