#include <algorithm>

#include <gtest/gtest.h>

#include "judge/stress/search.h"

namespace judge::stress {
namespace {

namespace note = grade::note;

TrialCounts sound_counts() {
  return {.run = 1000, .full_size = 5, .coverage = {.generated = 1000}};
}

/// Whether the notes hold one doubt, of this kind.
template <typename Kind>
bool doubts_only(const TrialCounts& counts, const grade::Coverage& stored = {},
                 SizeChoice sizes = SizeChoice::All) {
  grade::Notes notes = weigh_pass(counts, stored, sizes);
  std::erase_if(notes, std::not_fn(grade::is_doubt));
  return notes.size() == 1 && std::holds_alternative<Kind>(notes.front());
}

TEST(WeighPass, ManyComparedTrialsUpToFullSizeLeaveNoDoubt) {
  EXPECT_TRUE(weigh_pass(sound_counts(), {.examples = 2}, SizeChoice::All).empty());
}

TEST(WeighPass, AnswersThatWereNotComparedAreADoubt) {
  TrialCounts counts = sound_counts();
  counts.coverage = {.unanswered = 1000};
  EXPECT_TRUE(doubts_only<note::NoAnswers>(counts));
  EXPECT_TRUE(doubts_only<note::OnlyStoredAnswers>(counts, {.examples = 2}));
  counts.coverage = {.generated = fewest_compared - 1, .unanswered = 900};
  EXPECT_TRUE(doubts_only<note::FewCompared>(counts));
  counts.coverage.generated = fewest_compared;
  EXPECT_FALSE(grade::is_inconclusive(Verdict::AC, weigh_pass(counts, {}, SizeChoice::All)));
}

TEST(WeighPass, OneDifferenceOnAStoredCaseIsADoubt) {
  EXPECT_TRUE(doubts_only<note::AnswersDiffer>(sound_counts(), {.differing = 1}));
}

TEST(WeighPass, SoAreFewTrialsAndMostLeftOut) {
  TrialCounts counts = sound_counts();
  counts.skipped = counts.run + 1;
  EXPECT_TRUE(doubts_only<note::MostLeftOut>(counts));
  counts = sound_counts();
  counts.run = fewest_trials - 1;
  EXPECT_TRUE(doubts_only<note::FewTrials>(counts));
}

TEST(WeighPass, SoIsAFailureThatDidNotRecur) {
  TrialCounts counts = sound_counts();
  counts.unrepeatable = 1;
  EXPECT_TRUE(doubts_only<note::Unrepeatable>(counts));
}

TEST(WeighPass, FullSizeIsWantedUnlessAGeneratorChoosesTheSize) {
  TrialCounts counts = sound_counts();
  counts.full_size = 0;
  EXPECT_TRUE(doubts_only<note::NoneOfFullSize>(counts, {}, SizeChoice::Given));
  EXPECT_TRUE(weigh_pass(counts, {}, SizeChoice::ByGenerator).empty());
}

}  // namespace
}  // namespace judge::stress
