#include "judge/stress/stress.h"

#include <fmt/core.h>

#include "generators/shrink/order.h"
#include "judge/base/interrupt.h"
#include "judge/base/text.h"
#include "judge/grade/encoding.h"
#include "judge/stress/search.h"
#include "judge/stress/shrink.h"

namespace judge::stress {
namespace {

using grade::decode_input;

/// The budget of shrinking is in candidates. This is for solutions so slow that it would take
/// hours.
constexpr Duration longest_shrinking = std::chrono::seconds(60);

/// A failure that takes this long, as a stack overflow does, is too dear to find many times over.
constexpr Duration slowest_second_look = std::chrono::milliseconds(25);

/// Where each candidate takes a process, a search settles for fewer, so that it ends in seconds.
std::uint64_t budget_for(const Panel& panel) {
  return panel.takes_a_process_each() ? 2000 : most_candidates;
}

/// Begins a result. Gives no panel after a compile error.
std::optional<Panel> prepare(const grade::Court& court, const Options& options, Result& result) {
  compile::Build build = court.build(result.source);
  result.compiler = build.compiler;
  if (!build.program) {
    result.verdict = Verdict::CE;
    result.failure = grade::compile_failure(build.diagnostics);
    return std::nullopt;
  }
  Panel panel = assemble(court, *build.program, options.oracle);
  if (panel.candidate.interactor) result.judged_by.emplace_back("the interactor");
  if (panel.oracle)
    result.judged_by.push_back("the oracle " + panel.oracle->source.file.filename().string());
  if (panel.reference)
    result.judged_by.push_back("the reference " + panel.reference->source.file.filename().string());
  return panel;
}

/// A local minimum may be far from the least failing input. So look for other failures that are no
/// larger, and shrink those too.
void look_again(const grade::Court& court, const Panel& panel, Tester& tester, Shrunk& best,
                std::uint64_t seed, const std::stop_token& stop) {
  const gen::Domain& domain = *court.problem().domain;
  const Verdict verdict = best.finding.outcome.verdict;
  if (domain.longest() <= 1) return;  // There are no smaller sizes to ask for.
  if (!best.minimal || (verdict != Verdict::WA && verdict != Verdict::RE)) return;
  if (best.finding.outcome.cpu > slowest_second_look) return;
  const auto draws =
      static_cast<std::size_t>(std::max<std::int64_t>(4000 / (1 + panel.overhead.count() / 10), 8));
  const int rounds = draws > 1000 ? 12 : 3;
  const std::uint64_t enough = 5 * draws;  // Candidates, the first shrinking's included.
  gen::Random random(seed, UINT64_MAX);
  for (int round = 0; round < rounds && best.tried < enough && !stop.stop_requested(); ++round) {
    const gen::Complexity bound = gen::complexity(decode_input(best.finding.test.input));
    Trials trials;
    for (std::size_t i = 0; i < draws; ++i) {
      const auto input = domain.sample(random, gen::Size::up_to(random.between(2, 6)));
      if (input && gen::complexity(*input).parts <= bound.parts) trials.add(panel, *input);
    }
    const Wanted alike = [&](const grade::Execution& run) {
      return same_way(best.finding.outcome, run);
    };
    Round other =
        tester.first_failure(trials, allowance_near(court, best.finding.outcome), alike, stop);
    if (!other.finding || !other.finding->history.empty()) continue;
    Shrunk rival = shrink(court, panel, tester, std::move(*other.finding), budget_for(panel), stop);
    best.tried += rival.tried;
    if (rival.minimal && gen::complexity(decode_input(rival.finding.test.input)) < bound) {
      best.finding = std::move(rival.finding);
      best.steps += 1;
    }
  }
}

/// An oracle can be wrong too. Where there is a reference, it gets a say.
void cross_check(const grade::Court& court, const Panel& panel, const Finding& finding,
                 Result& result) {
  if (finding.outcome.verdict != Verdict::WA || !panel.oracle || !panel.reference) return;
  const grade::Outcome second =
      grade::Examiner(court, *panel.reference).examine(finding.test, court.trusted_allowance());
  if (second.verdict != Verdict::WA) return;
  const std::string dissent =
      fmt::format("the reference answers {}, against the oracle",
                  abridge(format_answer(court.problem(), grade::decode(*second.answer)), 100));
  if (!panel.own_oracle && court.problem().unenforced.empty()) {
    throw UserError(
        fmt::format("{}, for {}", dissent,
                    abridge(format_input(court.problem(), decode_input(finding.test.input)), 200)),
        {panel.reference->source.file});
  }
  result.disputed = true;
  result.notes.push_back(
      fmt::format("On this input {}: suspect the oracle or the input.", dissent));
}

void conclude(const grade::Court& court, const Panel& panel, const gen::Input& original,
              const Shrunk& shrunk, Result& result) {
  const Finding& finding = shrunk.finding;
  cross_check(court, panel, finding, result);
  result.verdict = finding.outcome.verdict;
  result.failure = diagnose_failure(court, panel.candidate, finding.test, finding.outcome);
  if (!finding.history.empty()) {
    blame_kept_state(court, panel.candidate, finding.history, *result.failure);
  } else if (result.failure->input) {
    const gen::Domain& domain = *court.problem().domain;
    result.shrinking = {domain.extent(original).description,
                        domain.extent(*result.failure->input).description, shrunk.steps,
                        shrunk.tried, shrunk.minimal};
  }
}

void note_tally(const Panel& panel, const Tally& tally, Result& result) {
  result.cases_run = tally.run;
  result.answers_checked = tally.unchecked < tally.run && panel.can_answer();
  if (!panel.can_answer()) {
    result.notes.emplace_back(
        "Not checked: the answers, as there is no oracle or reference; give one with --oracle. "
        "Only crashes and limits were.");
  } else if (tally.unchecked > 0) {
    result.notes.push_back(
        fmt::format("Not checked: the answers to {}, which were too large for the oracle or have "
                    "several valid answers and no checker.",
                    counted(tally.unchecked, "case")));
  }
  if (panel.oracle_spread > 0 && !panel.reference && !result.failure) {
    result.notes.emplace_back(
        "Not checked: large values, since the oracle's time grows with them.");
  }
  if (tally.skipped > 0) {
    result.notes.push_back(fmt::format(
        "Left out: {} on which the reference or the oracle fails, perhaps for being illegal.",
        counted(tally.skipped, "case")));
  }
  if (tally.state_survives && !result.failure) {
    result.notes.emplace_back(
        "State survives between cases: some fail in a shared process and pass in a fresh one. "
        "The site shares one, so try --profile leetcode.");
  }
}

}  // namespace

Result stress(const grade::Court& court, const compile::Source& source, const Options& options) {
  const problem::Problem& problem = court.problem();
  grade::require_generator(problem);
  Result result{.source = source, .searched = true, .seed = options.seed};
  const std::optional<Panel> panel = prepare(court, options, result);
  if (!panel) return result;

  std::vector<Rung> ladder = make_ladder(*problem.domain, options.size, panel->overhead);
  for (Rung& rung : ladder) {
    if (rung.size.length <= panel->oracle_spread) rung.size.spread = panel->oracle_spread;
  }
  const Deadline deadline(options.time, options.stop);
  Search found = search(court, *panel, ladder, options.seed, options.cases, deadline.token());
  if (found.finding) {
    result.trial = found.trial;
    const gen::Input original = decode_input(found.finding->test.input);
    const Deadline patience(longest_shrinking, options.stop);
    Tester tester(court, *panel);
    Shrunk shrunk = shrink(court, *panel, tester, std::move(*found.finding), budget_for(*panel),
                           patience.token());
    look_again(court, *panel, tester, shrunk, options.seed, patience.token());
    conclude(court, *panel, original, shrunk, result);
    result.failure->case_name = fmt::format("trial {}", found.trial);
  } else if (found.tally.skipped > 0 && found.tally.run == 0) {
    throw UserError(
        fmt::format("{} fails on every generated input", join(result.judged_by, " or ")));
  } else if (found.tally.run == 0) {
    if (deadline.token().stop_requested())
      throw UserError(
          "stopped before the first case was done: the solution or the oracle is very slow, or "
          "--seconds very short");
    throw UserError("found no input that meets the constraints", {problem.manifest});
  }
  note_tally(*panel, found.tally, result);
  result.reached_full_size = found.longest >= problem.domain->longest();
  result.elapsed = deadline.elapsed();
  return result;
}

Result reduce(const grade::Court& court, const compile::Source& source, const problem::Case& given,
              const Options& options) {
  const problem::Problem& problem = court.problem();
  grade::require_legal(problem, given);
  Result result{.source = source};
  const std::optional<Panel> panel = prepare(court, options, result);
  if (!panel) return result;

  const Deadline deadline(options.time.value_or(longest_shrinking), options.stop);
  Tester tester(court, *panel);
  Trials trials;
  trials.add(*panel, given.input);
  // The user's brute force gets its chance even at a size that looks too much for it.
  if (!panel->reference && panel->oracle) trials.for_oracle.front() = true;
  Round round = tester.first_failure(trials, court.allowance(),
                                     [](const grade::Execution&) { return true; }, {});
  if (!round.finding && given.expected && round.tally.run == round.tally.unchecked) {
    const grade::Test test{.input = trials.inputs.front(),
                           .expected = grade::encode(*given.expected)};
    grade::Outcome outcome =
        grade::Examiner(court, panel->candidate).examine(test, court.allowance());
    round.tally = {.run = 1, .unchecked = outcome.checked ? 0U : 1U};
    if (outcome.verdict != Verdict::AC) round.finding = Finding{test, std::move(outcome)};
  }
  if (!round.finding && round.tally.run == round.tally.unchecked) {
    throw UserError(
        "the solution runs on this case, and nothing tells whether its answer is right; "
        "give the case an Output, or a brute force with --oracle",
        given.place);
  }
  if (round.finding) {
    Shrunk shrunk =
        shrink(court, *panel, tester, std::move(*round.finding), most_candidates, deadline.token());
    const bool changed = shrunk.steps > 0;
    conclude(court, *panel, given.input, shrunk, result);
    result.failure->case_name = given.name;
    result.failure->generated = changed;
  }
  note_tally(*panel, round.tally, result);
  result.answers_checked = result.answers_checked || result.verdict == Verdict::WA;
  result.elapsed = deadline.elapsed();
  return result;
}

void save(const problem::Problem& problem, Result& result) {
  if (!result.failure || !result.failure->input) return;
  const grade::Failure& failure = *result.failure;
  const std::string comment = fmt::format("{} got {} here", result.source.file.filename().string(),
                                          to_string(failure.verdict));
  if (failure.earlier)
    save_case(problem, "counterexamples", *failure.earlier, std::nullopt,
              "leaves state that harms the next case");
  // A wrong oracle's answer would break the suite, so a reference answers for itself.

  result.saved = save_case(problem, "counterexamples", *failure.input,
                           result.disputed ? std::nullopt : failure.expected, comment);
}

}  // namespace judge::stress
