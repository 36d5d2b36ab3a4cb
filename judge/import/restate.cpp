#include "judge/import/restate.h"

#include <algorithm>
#include <cstddef>
#include <set>
#include <utility>

#include "judge/base/text.h"
#include "judge/base/vectors.h"
#include "judge/import/clauses.h"
#include "judge/import/regex.h"
#include "judge/import/suggestions/suggestions.h"

namespace judge::import {
namespace {

/// Whether a line that is read this way restricts nothing, or nothing more than the draft does.
bool adds_nothing(const ConstraintDraft& draft, const std::string& meaning) {
  if (Regex("does not restrict the input$|^true of every input").occurs_in(meaning) &&
      !contains(meaning, "; ")) {
    return true;
  }
  std::string known = "; ";
  for (std::size_t i = 0; i < draft.lines().size(); ++i) {
    known += draft.read_as(i).value_or("") + "; ";
  }
  const std::string parts = replace_all(meaning, "; ", "\n");
  return std::ranges::all_of(split_lines(parts), [&](std::string_view part) {
    return contains(known, "; " + std::string(part) + "; ");
  });
}

/// The share of a promise's words that a line has too. It is 0 if only one of them denies
/// something.
double shared_words(std::string_view promise, const std::set<std::string>& line) {
  const std::set<std::string> words = content_words(promise);
  if (words.size() < 2 || words.contains("not") != line.contains("not")) return 0;
  const auto shared =
      std::ranges::count_if(words, [&](const std::string& word) { return line.contains(word); });
  return static_cast<double>(shared) / static_cast<double>(words.size());
}

/// Whether a promise says nothing that one of the lines does not. An enforced line must have all
/// its words. One that is listed anyway need only have most of them.
bool is_repeated(const ConstraintDraft& draft, std::string_view promise, bool by_enforced) {
  constexpr double most_words = 0.75;
  for (std::size_t i = 0; i < draft.lines().size(); ++i) {
    const DraftLine& line = draft.lines()[i];
    if (draft.read_as(i).has_value() != by_enforced) continue;
    const std::string text = line.restates.empty() ? line.text() : line.restates;
    if (shared_words(promise, content_words(text)) >= (by_enforced ? 1 : most_words)) return true;
  }
  return false;
}

/// Puts lines for one sentence into a copy of a draft.
class Restater {
 public:
  Restater(ConstraintDraft draft, std::string sentence, std::size_t index, bool is_prose)
      : draft_(std::move(draft)),
        sentence_(std::move(sentence)),
        index_(index),
        is_prose_(is_prose) {}

  /// Whether the lines now say all of the sentence. If not, they may say some of its clauses.
  bool restate() {
    if (is_prose_ && add({without_lead_in(sentence_)}, false)) return true;
    const std::vector<Clause> clauses = split_clauses(sentence_);
    if (clauses.size() == 1) return restate(clauses[0]);
    const Restater start = *this;
    const auto count_restated = [&](const std::vector<Clause>& some) {
      return std::ranges::count_if(some, [&](const Clause& clause) { return restate(clause); });
    };
    if (count_restated(clauses) == std::ssize(clauses)) return true;
    *this = start;
    if (restate_across(clauses)) return true;
    // The rest of the sentence may add to a list of choices.
    const Regex lists_choices(R"(\b(consists?|contains?|only|either|or)\b)");
    std::vector<Clause> safe = clauses;
    std::erase_if(safe, [&](const Clause& clause) { return lists_choices.occurs_in(clause[0]); });
    count_restated(safe);
    return false;
  }

  const ConstraintDraft& draft() const { return draft_; }
  /// The place after the lines that were added.
  std::size_t index() const { return index_; }

 private:
  std::vector<Restatement> suggestions_for(const Clause& clause) const {
    std::vector<Restatement> all;
    for (const std::string& wording : clause) {
      for (Restatement& lines : suggest_restatements(wording, draft_.signature())) {
        if (std::ranges::count(all, lines) == 0) all.push_back(std::move(lines));
      }
    }
    return all;
  }

  bool restate(const Clause& clause) {
    const auto is_read = [&](const std::string& wording) { return add({wording}, !is_prose_); };
    const auto fits = [&](const Restatement& lines) { return add(lines, true); };
    return std::ranges::any_of(clause, is_read) ||
           (is_prose_ && is_repeated(draft_, clause[0], true)) ||
           std::ranges::any_of(suggestions_for(clause), fits);
  }

  /// A suggestion for the words of one clause says nothing of the others, so it does not count.
  bool restate_across(const std::vector<Clause>& clauses) {
    std::vector<Restatement> across = suggestions_for({sentence_, without_lead_in(sentence_)});
    for (const Clause& clause : clauses) {
      for (const Restatement& lines : suggestions_for(clause)) std::erase(across, lines);
    }
    return std::ranges::any_of(across, [&](const Restatement& lines) { return add(lines, true); });
  }

  bool add(const Restatement& texts, bool is_guess) {
    const auto meanings = draft_.try_reading(texts);
    if (!meanings) return false;
    DraftLines lines;
    for (std::size_t i = 0; i < texts.size(); ++i) {
      if (is_prose_ && adds_nothing(draft_, (*meanings)[i])) continue;
      lines.push_back(
          {.pasted = texts[i], .inferred = is_prose_, .restates = is_guess ? sentence_ : ""});
    }
    if (lines.empty()) return true;
    auto longer = draft_.with_inserted(index_, lines);
    if (!longer) return false;
    draft_ = std::move(*longer);
    index_ += lines.size();
    return true;
  }

  ConstraintDraft draft_;
  std::string sentence_;
  std::size_t index_;
  bool is_prose_;
};

}  // namespace

void restate_unread_lines(ConstraintDraft& draft) {
  for (std::size_t i = 0; i < draft.lines().size();) {
    if (draft.read_as(i)) {
      ++i;
      continue;
    }
    Restater restater(draft, draft.lines()[i].text(), i + 1, false);
    const bool is_whole = restater.restate();
    draft = restater.draft();
    const std::size_t line = std::exchange(i, restater.index());
    if (!is_whole) continue;
    DraftLines lines = draft.lines();
    lines.erase(lines.begin() + static_cast<std::ptrdiff_t>(line));
    draft = draft.with(std::move(lines));
    --i;
  }
}

std::vector<std::string> enforce_promises(ConstraintDraft& draft,
                                          const std::vector<std::string>& promises) {
  std::vector<std::string> open;
  for (const std::string& promise : promises) {
    Restater restater(draft, promise, draft.lines().size(), true);
    if (!restater.restate()) open.push_back(promise);
    draft = restater.draft();
  }
  std::erase_if(open, [&](const std::string& promise) {
    return is_repeated(draft, promise, true) || is_repeated(draft, promise, false);
  });
  return open;
}

}  // namespace judge::import
