#include "judge/import/contest/names.h"

#include <algorithm>

#include "judge/import/regex.h"

namespace judge::import::contest {

std::string Names::declare(const Symbol& symbol, bool is_single, Scope scope) {
  const std::string spelling = is_single ? symbol.flat() : symbol.stem;
  const Regex reserved(R"(\A(?-i:[ij]|min|max|sum|len|abs|gcd|count|size|length|)"
                       R"(answer|rows|edges|tests|main|in|is|or|if)\z)");
  std::string name = spelling;
  for (int number = 2; declared_.contains(name) || reserved.occurs_in(name); ++number) {
    name = spelling + std::to_string(number);
  }
  declared_[name] = {spelling, symbol.stem, scope};
  latest_[spelling] = name;
  return name;
}

std::string Names::invent(std::string_view usual, std::string_view text, Scope scope) {
  const auto is_free = [&](char letter) {
    return !knows({letter}) &&
           !Regex(std::string(R"(\b(?-i:)") + letter + R"()[\[<=,])").occurs_in(text);
  };
  const auto* const letter = std::ranges::find_if(usual, is_free);
  return declare({{letter == usual.end() ? usual.front() : *letter}}, true, scope);
}

bool Names::knows(const std::string& spelling) const { return latest_.contains(spelling); }

const Declared* Names::find(const std::string& name) const {
  const auto found = declared_.find(name);
  return found == declared_.end() ? nullptr : &found->second;
}

std::optional<std::string> Names::arithmetic(std::string_view text) const {
  bool is_known = true;
  const std::string result = Regex(symbol_pattern).rewrite_each(text, [&](const Match& match) {
    const Symbol symbol = symbol_of(match[1], match[2]);
    for (const std::string& spelling : {symbol.flat(), symbol.stem}) {
      if (knows(spelling)) return latest_.at(spelling);
    }
    if (symbol.flat() == "i") return symbol.flat();
    is_known = is_known && !is_common_word(symbol.flat());
    Words factors;
    for (const char letter : symbol.flat()) {
      is_known = is_known && (knows({letter}) || (letter == '2' && !factors.empty()));
      factors.push_back(knows({letter})   ? latest_.at({letter})
                        : factors.empty() ? ""
                                          : factors.back());
    }
    return join(factors, "*");
  });
  const bool is_arithmetic = Regex(R"(\A[\w(][-+*/^\w() ]*\z)").occurs_in(result);
  return is_known && is_arithmetic ? std::optional(spaced(result)) : std::nullopt;
}

std::string spaced(std::string_view formula) {
  const std::string products = rewritten(formula, {{R"((\b\d+|\))([A-Za-z(]))", R"(\1*\2)"},
                                                   {R"((\b(?-i:[A-Za-z])|\])\()", R"(\1*()"},
                                                   {R"(\b(?-i:([A-Z]) ([A-Z]))\b)", R"(\1*\2)"}});
  // Quoted characters and subscripts stay as they are.
  const Regex sign(R"('.'|\[[^\[\]]*\]|([\w)\]|!])-| ?(<=|>=|!=|==|[<>+*/%]) ?|(,) ?)");
  std::string result = sign.rewrite_each(products, [](const Match& match) {
    if (!match[1].empty()) return std::string(match[1]) + " - ";
    if (!match[2].empty()) return " " + std::string(match[2]) + " ";
    return match[3].empty() ? std::string(match[0]) : ", ";
  });
  return std::string(trim(rewritten(result, {{R"(\]-)", "] - "}, {" {2,}", " "}})));
}

}  // namespace judge::import::contest
