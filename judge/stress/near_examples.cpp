#include "judge/stress/near_examples.h"

#include "judge/run/encoding.h"

namespace judge::stress {

SearchResult try_near_examples(const StressSetup& setup, std::uint64_t seed,
                               const std::stop_token& stop) {
  const auto& shrinker = setup.domain().shrinker;
  if (setup.task.problem.unenforced.empty() || !shrinker || setup.takes_a_process_each()) return {};
  std::vector<gen::Input> examples;
  for (const suite::Test& test : suite::stored_suite(setup.task).tests) {
    if (test.input.size() <= schedule_tuning.largest_varied_example) {
      examples.push_back(run::decode_input(test.input));
    }
  }
  Trials trials;
  for (std::uint64_t i = 0; i < schedule_tuning.trials_near_examples && !examples.empty(); ++i) {
    gen::Random random(seed, i);
    if (const auto input = shrinker->mutate(examples[i % examples.size()], random)) {
      trials.add(setup, *input);
    }
  }
  BatchResult tried =
      Tester(setup).first_failure(trials, setup.task.run_limits(), any_failure, stop);
  if (!tried.finding) return {};
  return {std::move(tried.finding), tried.index + 1, std::move(tried.counts)};
}

}  // namespace judge::stress
