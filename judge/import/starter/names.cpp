#include "judge/import/starter/names.h"

#include <algorithm>
#include <cctype>
#include <map>
#include <set>

#include "judge/base/text.h"
#include "judge/import/regex.h"
#include "judge/problem/token_spans.h"

namespace judge::import {
namespace {

/// The first groups of all the matches of an expression.
class Spellings {
 public:
  Spellings(std::string_view expression, std::string_view text) {
    for (const Match& match : Regex(expression).all(text)) {
      exact_.emplace(match[1]);
      by_folded_.emplace(problem::folded_name(match[1]), match[1]);
    }
  }

  std::optional<std::string> of(const std::string& name) const {
    if (exact_.contains(name)) return name;
    const auto found = by_folded_.find(problem::folded_name(name));
    return found == by_folded_.end() ? std::nullopt : std::optional(found->second);
  }

 private:
  std::set<std::string> exact_;
  std::map<std::string, std::string> by_folded_;
};

/// A later word is in capitals if the statement has it so, as in `is_valid_bst`.
std::string camel_case(const std::string& name, const Spellings& acronyms) {
  const std::string spaced = replace_all(name, "_", " ");
  std::string camel;
  for (const std::string_view view : split_words(spaced)) {
    std::string word(view);
    if (!camel.empty()) {
      word = acronyms.of(word).value_or(word);
      word[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(word[0])));
    }
    camel += word;
  }
  return camel;
}

/// Whether a manifest's signature could not have it as the name of a parameter.
bool is_cpp_keyword(const std::string& name) {
  return problem::parse_type(name) ||
         problem::is_one_of(name, {"const", "static", "inline", "operator", "template", "struct"});
}

}  // namespace

void adopt_names(problem::Interface& interface, const Statement& statement, bool is_snake_case) {
  const Spellings acronyms(R"(\b((?-i:[A-Z]{3,}))s?\b)", statement.text);
  const Spellings words(R"(\b((?-i:[a-z])\w*))", statement.text);
  const Spellings calls(R"re("(\w+)")re", interface.is_design ? statement.text : "");
  const Spellings declared(R"(\b(\w+)\()", statement.text);
  for (problem::DeclaredMethod& method : interface.methods) {
    if (!method.result.empty()) {
      if (is_snake_case) method.name = camel_case(method.name, acronyms);
      if (interface.is_design) {
        method.name =
            calls.of(method.name).value_or(declared.of(method.name).value_or(method.name));
      }
    }
    for (problem::DeclaredParameter& parameter : method.parameters) {
      std::string& name = parameter.name;
      const std::string guess = is_snake_case ? camel_case(name, acronyms) : name;
      name = words.of(guess).value_or(guess);
      if (is_cpp_keyword(name)) name += '_';
    }
  }
}

}  // namespace judge::import
