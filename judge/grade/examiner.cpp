#include "judge/grade/examiner.h"

#include "judge/grade/decide.h"

namespace judge::grade {

Outcome Examiner::assess(const Test& test, Execution execution) {
  Outcome outcome{std::move(execution)};
  if (outcome.verdict != Verdict::AC || !test.expected) return outcome;
  Assessment assessment =
      checker_.assess(test.input, *test.expected, *outcome.answer, test.place.file);
  outcome.checked = assessment.kind != Assessment::Unknown;
  if (assessment.kind == Assessment::Wrong) outcome.verdict = Verdict::WA;
  if (outcome.checked && !assessment.message.empty())
    outcome.message = std::move(assessment.message);
  return outcome;
}

Outcome Examiner::examine(const Test& test, const Allowance& allowance,
                          const std::stop_token& stop) {
  const Briefing briefing = briefing_for(court_->problem(), test);
  return assess(test, runner_->run_briefed(test.input, briefing, allowance, stop));
}

std::vector<Outcome> Examiner::examine_together(std::span<const Test> tests,
                                                const Allowance& allowance,
                                                const std::stop_token& stop) {
  // A program with a main cannot take a second case.
  if (!court_->problem().signature) return {examine(tests.front(), allowance, stop)};
  std::vector<std::string> inputs;
  for (const Test& test : tests) inputs.emplace_back(test.input.view());
  Series series = runner_->run_series(inputs, allowance, true, stop);

  std::vector<Outcome> outcomes;
  for (std::size_t i = 0; i < series.answers.size(); ++i) {
    Ruling ruling = decide({.cpu = series.times[i], .answered = true}, allowance);
    outcomes.push_back(assess(tests[i], {.verdict = ruling.verdict,
                                         .message = std::move(ruling.message),
                                         .cpu = series.times[i],
                                         .memory = series.ending.memory,
                                         .answer = std::move(series.answers[i])}));
  }
  if (series.ending.verdict != Verdict::AC) {
    // A limit on the whole process may show only at its end, and then falls on its last case.
    if (outcomes.size() == tests.size()) outcomes.pop_back();
    outcomes.push_back({std::move(series.ending)});
  }
  return outcomes;
}

}  // namespace judge::grade
