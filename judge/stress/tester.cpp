#include "judge/stress/tester.h"

#include <algorithm>

#include "judge/grade/answers.h"
#include "judge/grade/encoding.h"

namespace judge::stress {
namespace {

using grade::Execution;

/// What became of one input of a sweep: an answer, or the end of its process.
struct Step {
  std::size_t index;
  std::size_t process_began;  ///< The index of the first input that this process got.
  std::string* answer;
  const Execution* ending;
};

/// Runs the inputs in as few processes as it can, going on after each that ends early, until
/// `visit` returns false.
void sweep(grade::Runner& runner, std::span<const std::string> inputs,
           const grade::Allowance& allowance, const std::stop_token& stop,
           const std::function<bool(const Step&)>& visit) {
  std::size_t stride = inputs.size();
  for (std::size_t at = 0; at < inputs.size();) {
    const std::size_t count = std::min(stride, inputs.size() - at);
    grade::Series series = runner.run_series(inputs.subspan(at, count), allowance, false, stop);
    if (stop.stop_requested()) return;
    const bool failed = series.ending.verdict != Verdict::AC;
    if (failed &&
        series.answers.size() == count) {  // A limit on the process, with no case to blame.
      stride = (count + 1) / 2;
      if (count > 1) continue;
      series.answers.clear();
    }
    const std::size_t began = at;
    for (std::string& answer : series.answers) {
      if (!visit({at++, began, &answer, nullptr})) return;
    }
    if (failed && !visit({at++, began, nullptr, &series.ending})) return;
    stride = 2 * (at - began) + 8;  // Where many fail, do not send all the rest each time.
  }
}

bool is_limit(Verdict verdict) {
  return verdict == Verdict::TLE || verdict == Verdict::MLE || verdict == Verdict::OLE;
}

}  // namespace

void Trials::add(const Panel& panel, const gen::Input& input) {
  inputs.push_back(grade::encode_input(input));
  for_oracle.push_back(panel.oracle && panel.oracle_can_run(input));
}

Tally& Tally::operator+=(const Tally& other) {
  run += other.run;
  unchecked += other.unchecked;
  skipped += other.skipped;
  timeouts += other.timeouts;
  state_survives = state_survives || other.state_survives;
  return *this;
}

Tester::Tester(const grade::Court& court, const Panel& panel)
    : court_(court), panel_(panel), examiner_(court, panel.candidate) {}

void Tester::ask(bool oracle, const Trials& trials, Key& key, const std::stop_token& stop) {
  std::vector<std::size_t> chosen;
  for (std::size_t i = 0; i < trials.size(); ++i) {
    if (oracle ? trials.for_oracle[i] : !key.answers[i] && !key.skipped[i]) chosen.push_back(i);
  }
  if (chosen.empty()) return;
  std::vector<std::string> some;
  if (chosen.size() < trials.size()) {
    for (const std::size_t i : chosen) some.push_back(trials.inputs[i]);
  }

  const compile::Program& program = oracle ? *panel_.oracle : *panel_.reference;
  std::unique_ptr<grade::Runner>& runner = oracle ? oracle_ : reference_;
  if (!runner) runner = grade::make_runner(program);
  const bool may_be_illegal = !court_.problem().unenforced.empty();
  grade::Allowance allowance = court_.trusted_allowance();
  if (oracle || may_be_illegal) allowance.time = court_.problem().limits.time;

  sweep(*runner, some.empty() ? trials.inputs : some, allowance, stop, [&](const Step& step) {
    const std::size_t i = chosen[step.index];
    if (step.answer != nullptr) {
      key.answers[i] = std::move(*step.answer);
      return true;
    }
    const bool was_alone = step.index == step.process_began || step.ending->verdict == Verdict::TLE;
    const Execution run = was_alone ? *step.ending : runner->run(trials.inputs[i], allowance, stop);
    if (run.verdict == Verdict::AC) key.answers[i] = run.answer;
    if (oracle && is_limit(run.verdict))
      return false;  // Out of its depth: the rest go to the reference.
    if (run.verdict == Verdict::AC || stop.stop_requested()) return true;
    if (!may_be_illegal)
      blame(court_, program, oracle ? "oracle" : "reference", trials.inputs[i], run);
    key.skipped[i] = true;
    return true;
  });
}

Tester::Key Tester::make_key(const Trials& trials, const std::stop_token& stop) {
  Key key{std::vector<std::optional<std::string>>(trials.size()), std::vector<bool>(trials.size())};
  if (const auto nominal = grade::nominal_answer(court_.problem())) {
    std::ranges::fill(key.answers, nominal);
    return key;
  }
  if (panel_.oracle) ask(true, trials, key, stop);
  if (panel_.reference) ask(false, trials, key, stop);
  return key;
}

Round Tester::first_failure(const Trials& trials, const grade::Allowance& allowance,
                            const Wanted& wanted, const std::stop_token& stop) {
  const Key key = make_key(trials, stop);
  const auto test_at = [&](std::size_t i) {
    return grade::Test{.input = trials.inputs[i], .expected = key.answers[i]};
  };
  Round round;
  Tally& tally = round.tally;

  const auto seems_fine = [&](std::size_t i, const std::string& answer) {
    const auto kind =
        key.answers[i] ? examiner_.checker().assess(trials.inputs[i], *key.answers[i], answer).kind
                       : grade::Assessment::Unknown;
    tally.unchecked += kind == grade::Assessment::Unknown ? 1 : 0;
    return kind != grade::Assessment::Wrong;
  };
  // The oracle shared a process too, and a brute force may keep state like any other solution.
  const auto confirm = [&](std::size_t i) {
    Trials alone{{trials.inputs[i]}, {trials.for_oracle[i]}};
    grade::Test test = test_at(i);
    if (trials.size() > 1) test.expected = make_key(alone, stop).answers.front();
    grade::Outcome outcome = examiner_.examine(test, allowance, stop);
    return Finding{std::move(test), std::move(outcome)};
  };

  sweep(examiner_.runner(), trials.inputs, allowance, stop, [&](const Step& step) {
    const std::size_t i = step.index;
    ++(key.skipped[i] ? tally.skipped : tally.run);
    if (key.skipped[i] || (step.answer != nullptr && seems_fine(i, *step.answer))) return true;
    const Verdict seen = step.answer != nullptr ? Verdict::WA : step.ending->verdict;
    tally.timeouts += seen == Verdict::TLE ? 1 : 0;
    if (seen == Verdict::TLE && !wanted(*step.ending)) return true;

    Finding finding = confirm(i);
    if (stop.stop_requested()) return false;
    if (finding.outcome.verdict == Verdict::AC && !is_limit(seen) &&
        finding.test.expected == key.answers[i]) {
      tally.state_survives = true;
      if (court_.settings().profile != grade::Profile::Leetcode) return true;
      for (std::size_t j = step.process_began; j <= i; ++j) finding.history.push_back(test_at(j));
      finding.outcome = examiner_.examine_together(finding.history, allowance).back();
    }
    if (finding.outcome.verdict == Verdict::AC || !wanted(finding.outcome)) return true;
    round.finding = std::move(finding);
    round.index = i;
    return false;
  });
  return round;
}

}  // namespace judge::stress
