// Python: annotations, or the docstring of the site's older starters.

#include <algorithm>
#include <array>
#include <utility>

#include "judge/base/text.h"
#include "judge/import/regex.h"
#include "judge/import/starter/open_types.h"
#include "judge/import/starter/readers.h"

namespace judge::import {
namespace {

constexpr auto python_scalars = std::to_array<TypeName>({{"int", "long long"},
                                                         {"long", "long long"},
                                                         {"float", "double"},
                                                         {"bool", "bool"},
                                                         {"str", open_text},
                                                         {"void", "void"}});

/// An annotation may be in quotes.
std::string python_type(std::string_view text) {
  return cpp_type(replace_all(replace_all(text, "'", ""), "\"", ""), python_scalars);
}

std::string_view spelling_of(Tokens tokens) {
  return tokens.empty() ? ""
                        : std::string_view(tokens.front().text.begin(), tokens.back().text.end());
}

/// From the annotation, else from a line of the docstring such as ":type nums: List[int]".
std::optional<std::string> stated_type(Tokens annotation, Tokens body, std::string_view label) {
  if (!annotation.empty()) return python_type(spelling_of(annotation));
  const std::string_view docstring = text_at(body, 0);
  const std::size_t at = docstring.find(label);
  if (at == docstring.npos) return std::nullopt;
  const auto type =
      Regex(R"(\A *(\w+(\[[\w\[\], |]*\])?))").first(docstring.substr(at + label.size()));
  return type ? std::optional(python_type((*type)[1])) : std::nullopt;
}

/// `block` starts at "def".
DeclaredMethod read_def(Tokens block) {
  constexpr std::size_t open = 2;
  const std::size_t close = step(block, open);
  std::size_t colon = close;
  while (colon < block.size() && block[colon].text != ":") colon = step(block, colon);
  const Tokens body = slice(block, colon + 1, block.size());
  DeclaredMethod method = method_named(block[1], body);
  for (const Tokens item : items_in(block, open)) {
    if (!item[0].is_word() || is_one_of(item[0].text, {"self", "cls"})) continue;
    const std::string name(item[0].text);
    const std::size_t equals = seek(item, 0, {"="});
    const auto type = stated_type(slice(item, 2, equals), body, ":type " + name + ":");
    method.parameters.push_back(
        {by_reference(type.value_or(std::string(open_any))), name, equals < item.size()});
  }
  const Tokens after_arrow = slice(block, close + 2, colon);
  method.result = stated_type(after_arrow, body, ":rtype:").value_or(unstated_result(body));
  return method;
}

class PythonReader {
 public:
  explicit PythonReader(std::string_view source) : source_(source) {}

  Declarations read() && {
    const auto tokens = tokenize(source_, {.hash_comments = true});
    for (const Tokens block : blocks_in(tokens)) {
      if (block[0].text == "class") read_class(block);
      if (is_def(block)) found_.functions.push_back(read_def(block));
    }
    return std::move(found_);
  }

 private:
  static bool is_def(Tokens block) { return block[0].text == "def" && starts_call(block, 1); }

  std::size_t column_of(const problem::CppToken& token) const {
    const std::string_view before(source_.begin(), token.text.begin());
    return before.size() - (before.rfind('\n') + 1);
  }

  /// Each class and function with its body, but not those within them.
  std::vector<Tokens> blocks_in(Tokens tokens) const {
    std::vector<Tokens> blocks;
    for (std::size_t i = 0; i < tokens.size();) {
      const std::size_t start = std::exchange(i, step(tokens, i));
      if (!is_one_of(tokens[start].text, {"class", "def"}) || i == tokens.size()) continue;
      const std::size_t column = column_of(tokens[start]);
      while (i < tokens.size() &&
             (tokens[i].line == tokens[i - 1].line || column_of(tokens[i]) > column)) {
        i = step(tokens, i);
      }
      if (i > start + 1) blocks.push_back(slice(tokens, start, i));
    }
    return blocks;
  }

  void read_class(Tokens block) {
    DeclaredClass& declared = class_named(found_, block[1]);
    for (const Tokens member : blocks_in(block.subspan(1))) {
      if (!is_def(member)) continue;
      DeclaredMethod method = read_def(member);
      if (method.name == "__init__") {
        add_constructor(declared, std::move(method));
      } else if (!method.name.starts_with('_')) {
        add_method(declared, std::move(method));
      }
    }
  }

  std::string_view source_;
  Declarations found_;
};

}  // namespace

Declarations scan_python(std::string_view source) { return PythonReader(source).read(); }

}  // namespace judge::import
