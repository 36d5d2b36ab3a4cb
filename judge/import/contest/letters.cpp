#include "judge/import/contest/letters.h"

#include <algorithm>
#include <array>
#include <set>

#include "judge/base/text.h"
#include "judge/import/regex.h"

namespace judge::import::contest {
namespace {

constexpr auto named_letters = std::to_array<Rewrite>({{"zero(e?s)?", "0"},
                                                       {"ones", "1"},
                                                       {"spaces?", " "},
                                                       {"dots?|periods?", "."},
                                                       {"underscores?", "_"},
                                                       {"question", "?"},
                                                       {"parentheses|round", "()"}});

bool is_filler(std::string_view word) {
  const Regex filler(
      R"(\A(?:and|or|and/or|an?|the|of|only|either|both|one|following|from|in|set|)"
      R"(characters?|symbols?|signs?|decimal|two|three|four|types|kinds|inclusive|each)\z)");
  return filler.occurs_in(word);
}

class LetterList {
 public:
  /// False if the word is no part of such a list. `next` is the word after it.
  bool add(std::string_view word, std::string_view next) {
    if (const auto range =
            Regex(R"(\A[({\[]*[`'"]*(\w)[`'"]*(?:-|—|\.\.\.?)[`'"]*(\w)[`'"]*[)}\],]*\z)")
                .first(word)) {
      add_range((*range)[1][0], (*range)[2][0]);
      return true;
    }
    if (const auto letter = literal(word, next)) {
      add_range(is_in_range_ && last_ <= *letter ? last_ : *letter, *letter);
      return true;
    }
    const std::string plain = lowercase(Regex(R"(\A[({]+|[,:)}]+\z)").rewrite(word, ""));
    const auto is = [&](std::string_view words) {
      return Regex("\\A(?:" + std::string(words) + ")\\z").occurs_in(plain);
    };
    if (is(R"(through|to|-|—|\.\.\.)")) {
      is_in_range_ = last_ != 0;
      return is_in_range_;
    }
    for (const auto& [name, letters] : named_letters) {
      if (!is(name)) continue;
      listed_.insert(letters.begin(), letters.end());
      last_ = letters.back();
      return true;
    }
    const auto names_class = [&](bool& is_named, std::string_view words) {
      is_named = is_named || is(words);
      return is(words);
    };
    return names_class(is_lower_, "lower(-?cased?)?-?|small|little") ||
           names_class(is_upper_, "upper(-?cased?)?-?|capital|big|large") ||
           names_class(has_letters_, "letters?|alphabets?|latin|english") ||
           names_class(has_digits_, "digits?|numeric") || is("marks?|brackets|case|") ||
           is_filler(plain);
  }

  /// A class stands for all its members, unless some are listed.
  std::string letters() const {
    std::set<char> all = listed_;
    const auto lists = [&](char low, char high) {
      return listed_.lower_bound(low) != listed_.upper_bound(high);
    };
    const auto add_class = [&](bool is_named, char low, char high) {
      for (char letter = low; is_named && !lists(low, high) && letter <= high; ++letter)
        all.insert(letter);
    };
    const bool any_case =
        has_letters_ && !is_lower_ && !is_upper_ && !lists('a', 'z') && !lists('A', 'Z');
    add_class(is_lower_ || any_case, 'a', 'z');
    add_class(is_upper_ || any_case, 'A', 'Z');
    add_class(has_digits_, '0', '9');
    return {all.begin(), all.end()};
  }

 private:
  static std::optional<char> literal(std::string_view word, std::string_view next) {
    if (const auto quoted = Regex(R"(\A[({]?[`'"]+([!-~])[`'"]+(?:'?s)?[)},:]*\z)").first(word))
      return (*quoted)[1][0];
    const auto bare = Regex(R"(\A[({]?([!-~])(?:'s)?[)},]?\z)").first(word);
    const bool is_article = word == "a" && Regex(R"(\A(?:[a-z-]{3}|[`'"]))").occurs_in(next) &&
                            next != "and" && next != "through";
    const bool is_dash = word == "-" && !next.empty() && next != "and" && next != "or";
    return bare && !is_article && !is_dash ? std::optional((*bare)[1][0]) : std::nullopt;
  }

  void add_range(char low, char high) {
    for (char letter = low; letter <= high; ++letter) listed_.insert(letter);
    last_ = high;
    is_in_range_ = false;
  }

  std::set<char> listed_;
  char last_ = 0;
  bool is_in_range_ = false;
  bool is_lower_ = false;
  bool is_upper_ = false;
  bool has_letters_ = false;
  bool has_digits_ = false;
};

}  // namespace

std::optional<ListedLetters> read_letters(std::string_view text) {
  const std::vector<Match> words =
      Regex(R"(\b(?:and|or)\b/or|\b(?:and|or)\b|\([a-z]{3}[a-z ,]*\),?|[`'"]+\S[`'"]+,|\b\w,|\S+)")
          .all(text);
  LetterList list;
  std::size_t length = 0;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string_view word = words[i][0];
    const bool is_remark = Regex(R"(\A\([a-z]{3}.*\),?\z)").occurs_in(word);
    if (is_remark && !Regex("letter|digit").occurs_in(word)) continue;
    if (word == "—" || !list.add(word, i + 1 < words.size() ? words[i + 1][0] : "")) break;
    if (!is_filler(word) || word.starts_with("char") || word.starts_with("sym")) {
      length = word.data() + word.size() - text.data();
    }
  }
  std::string letters = list.letters();
  if (letters.empty()) return std::nullopt;
  return ListedLetters{std::move(letters), length};
}

std::string quoted_letters(std::string_view text) {
  std::set<char> letters;
  for (const Match& match : Regex(R"((?:^|[ ({])[`'"]+([!-~])[`'"]+)").all(text))
    letters.insert(match[1][0]);
  return {letters.begin(), letters.end()};
}

}  // namespace judge::import::contest
