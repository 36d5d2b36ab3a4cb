#pragma once

#include <functional>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace re2 {
class RE2;
}

namespace judge::import {

/// The whole match and then each group, pointing into the text. A group that took no part is empty.
using Match = std::vector<std::string_view>;

/// A regular expression in RE2's syntax, which matches in linear time whatever the text. `^` and
/// `$` match at each line, and letter case is ignored outside `(?-i:...)`.
class Regex {
 public:
  explicit Regex(std::string_view expression);

  bool occurs_in(std::string_view text) const;
  std::optional<Match> first(std::string_view text, std::size_t from = 0) const;
  /// Without overlaps, in order.
  std::vector<Match> all(std::string_view text) const;
  /// With each match replaced; `\1` stands for the first group.
  std::string rewrite(std::string_view text, std::string_view replacement) const;
  /// With each match replaced by what `replace` makes of it.
  std::string rewrite_each(std::string_view text,
                           const std::function<std::string(const Match&)>& replace) const;

 private:
  std::shared_ptr<const re2::RE2> compiled_;
};

/// An expression and what replaces its matches.
using Rewrite = std::pair<std::string_view, std::string_view>;
/// Applies each in turn.
std::string rewritten(std::string_view text, std::initializer_list<Rewrite> rewrites);

/// An expression that matches `word` as a whole word, in its own letter case.
std::string whole_word(std::string_view word);

}  // namespace judge::import
