#include "judge/grade/coverage.h"

#include <algorithm>

#include "judge/base/spool.h"

namespace judge::grade {
namespace {

void keep_difference(std::vector<Difference>& kept, Difference difference) {
  const bool is_new = std::ranges::find(kept, difference.input, &Difference::input) == kept.end();
  if (is_new && kept.size() < most_differences) kept.push_back(std::move(difference));
}

}  // namespace

void Coverage::add(const suite::Test& test, check::Assessment::Kind comparison,
                   std::optional<std::string_view> answer) {
  if (comparison == check::Assessment::NoAnswer) {
    ++unanswered;
  } else if (comparison != check::Assessment::Differs) {
    ++(test.is_generated() ? generated : test.is_example() ? examples : stored);
  } else if (++differing <= most_differences && test.expected && answer) {
    keep_difference(differences, {test.name, EncodedInput(test.input), EncodedValue(*test.expected),
                                  EncodedValue(Spool().keep(*answer))});
    test.release();
  }
}

Coverage& Coverage::operator+=(const Coverage& later) {
  examples += later.examples;
  stored += later.stored;
  generated += later.generated;
  unanswered += later.unanswered;
  differing += later.differing;
  for (const Difference& difference : later.differences) keep_difference(differences, difference);
  return *this;
}

void note_answers(const Coverage& coverage, bool wants_more_than_examples, Notes& notes) {
  if (coverage.differing > 0) {
    notes.emplace_back(
        note::AnswersDiffer{.cases = coverage.differing, .first = coverage.differences});
  }
  const bool all_examples = coverage.compared() == coverage.examples;
  const bool wanted_more = coverage.unanswered > 0 || (all_examples && wants_more_than_examples);
  if (coverage.compared() + coverage.differing == 0) {
    if (coverage.unanswered > 0) notes.emplace_back(note::NoAnswers{.cases = coverage.unanswered});
  } else if (coverage.generated == 0 && coverage.compared() > 0 && wanted_more) {
    notes.emplace_back(note::OnlyStoredAnswers{.compared = coverage.compared(),
                                               .unanswered = coverage.unanswered,
                                               .all_examples = all_examples});
  } else if (coverage.unanswered > 0) {
    notes.emplace_back(note::SomeUnanswered{coverage.unanswered});
  }
}

Notes notes_on(const problem::Problem& problem, const suite::Suite& suite) {
  Notes notes;
  if (!suite.is_standard) return notes;
  // Plain input and answer files make a whole problem, of which no more is expected.
  if (!problem.domain->sampler && problem.describes_input()) {
    notes.emplace_back(note::NotGenerated{*problem.domain->why_cannot_generate});
  }
  note_left_out(suite.left_out, std::ranges::count_if(suite.tests, &suite::Test::is_generated),
                notes);
  for (const std::string& caveat : problem.caveats) notes.emplace_back(note::Caveat{caveat});
  return notes;
}

void note_left_out(std::uint64_t left_out, std::uint64_t kept, Notes& notes) {
  if (left_out > kept) {
    notes.emplace_back(note::MostLeftOut{.cases = left_out, .of = left_out + kept});
  } else if (left_out > 0) {
    notes.emplace_back(note::SomeLeftOut{left_out});
  }
}

}  // namespace judge::grade
