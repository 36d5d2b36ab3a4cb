#include "judge/import/contest/chains.h"

#include <algorithm>

#include "judge/base/vectors.h"
#include "judge/import/contest/symbols.h"
#include "judge/import/regex.h"

namespace judge::import::contest {
namespace {

bool has_words(std::string_view text) {
  return Regex(R"((?:^| )(?-i:[A-Za-z][a-z]+)(?: |$))").occurs_in(text) && contains(text, " ");
}

/// Whether the comma between them is within one chain, as in `1<=n` and `m<=5`.
bool continues_chain(const std::string& before, const std::string& after) {
  if (has_words(after))
    return !has_comparison(before) || (has_words(before) && !has_comparison(after));
  if (has_words(before)) return !has_comparison(after);
  if (!has_comparison(before) || !has_comparison(after)) return true;
  const Chain left = chain_of(before);
  const Chain right = chain_of(after);
  const std::string& last = left.groups.back().back();
  const std::string& next = right.groups.front().back();
  const Regex name(R"(\A\|?[A-Za-z]\w*(\[.*\])?\|?\z)");
  const auto has_next = [&](const Words& group) { return std::ranges::count(group, next) > 0; };
  if (!name.occurs_in(last) || !name.occurs_in(next) ||
      std::ranges::any_of(left.groups, has_next) || !left.signs.back().starts_with('<') ||
      !right.signs.front().starts_with('<')) {
    return false;
  }
  const bool starts_with_number = symbols_in(left.groups.front().front()).empty();
  if (left.signs.size() == 1) return starts_with_number || left.signs[0] == "<=";
  return right.signs.size() == 1 && contains(last, "[") == contains(next, "[") &&
         left.groups.back().size() > 1;
}

/// It ends with a bound that is a number.
bool is_complete(const std::string& piece) {
  return has_comparison(piece) && Regex(R"([<=>][^<=>]*\d\z)").occurs_in(piece) &&
         !contains(piece, "...") && !Regex(R"(\A[^<>!]*=[^<>]*\z)").occurs_in(piece);
}

/// With the commas put back that may be within a chain, and are.
Words joined(const Words& pieces, bool (*may_join)(const std::string&, const std::string&)) {
  Words longer;
  for (const std::string& piece : pieces) {
    if (!longer.empty() && may_join(longer.back(), piece) &&
        continues_chain(longer.back(), piece)) {
      longer.back().append(contains(piece, " ") ? ", " : ",").append(piece);
    } else {
      longer.push_back(piece);
    }
  }
  return longer;
}

}  // namespace

std::string Chain::text() const {
  std::string joined = join(groups.front(), ",");
  for (std::size_t i = 0; i < signs.size(); ++i) joined += signs[i] + join(groups[i + 1], ",");
  return joined;
}

Chain chain_of(std::string_view formula) {
  Chain chain;
  const char* done = formula.data();
  const auto add_group = [&](const char* end) {
    chain.groups.push_back(split_outside_brackets({done, end}, ","));
    if (chain.groups.back().empty()) chain.groups.back().emplace_back();
  };
  for (const Match& match : Regex(R"('.'|`.`|\[[^\[\]]*\]|(<=|>=|!=|==|[<>=]|∈))").all(formula)) {
    if (match[1].empty()) continue;
    add_group(match[1].data());
    chain.signs.emplace_back(match[1] == "=" ? "==" : match[1]);
    done = match[1].data() + match[1].size();
  }
  add_group(formula.data() + formula.size());
  return chain;
}

Words listed_clauses(std::string_view text) {
  Words clauses;
  const std::string with_semicolons =
      Regex(R"(([<=>]\S*),? and (\S*[<=>]))").rewrite(text, R"(\1; \2)");
  for (const std::string& group : split_outside_brackets(with_semicolons, ";")) {
    // A piece without a comparison starts the next chain, unless it has to end this one.
    const Words pieces = joined(
        split_outside_brackets(group, ","), [](const std::string& last, const std::string& next) {
          return !is_complete(last) && (!has_comparison(last) || !has_comparison(next));
        });
    clauses = clauses + joined(pieces, [](const std::string&, const std::string& next) {
                return has_comparison(next);
              });
  }
  return clauses;
}

bool is_pure_formula(std::string_view clause) {
  return has_comparison(clause) &&
         !Regex(R"((?:^| )(?-i:[A-Za-z][a-z]+)(?: |$)|⇒)").occurs_in(clause);
}

bool is_about_positions(const Chain& chain) {
  const std::string text = chain.text();
  const auto is_position = [&](const std::string& operand) {
    return (operand == "i" || operand == "j") &&
           !Regex(R"(\[[^\]]*\b)" + operand + R"(\b)").occurs_in(text);
  };
  const bool has_middle = chain.groups.size() > 2;
  return std::ranges::any_of(
      chain.groups.begin() + (has_middle ? 1 : 0), chain.groups.end() - (has_middle ? 1 : 0),
      [&](const Words& group) { return std::ranges::any_of(group, is_position); });
}

}  // namespace judge::import::contest
