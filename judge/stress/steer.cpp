#include "judge/stress/steer.h"

#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>
#include <vector>

#include "generators/answers/promises.h"
#include "judge/stress/tester.h"

namespace judge::stress {
namespace {

/// The first draws of a search, sorted out by the oracle.
struct LegalitySurvey {
  std::vector<gen::Input> legal;
  std::size_t drawn = 0;
  std::size_t failed = 0;  ///< Each cost the oracle its process.

  bool needs_steering() const {
    return static_cast<double>(legal.size()) <
           legality_tuning.least_legal_share * static_cast<double>(drawn);
  }
};

/// A number that has wrapped round is seldom small.
bool may_have_wrapped(std::string_view answer) {
  return run::can_decode(answer) &&
         std::ranges::any_of(gen::numbers_in(run::decode(answer)), [](const gen::Value& number) {
           return std::abs(number.real()) >= legality_tuning.suspicious_magnitude;
         });
}

void survey_round(const StressSetup& setup, Tester& tester, gen::Random& random,
                  const std::stop_token& stop, LegalitySurvey& survey) {
  const LegalityTuning& tuning = legality_tuning;
  const bool asks_oracle = setup.oracle.has_value();
  std::vector<gen::Input> inputs;
  Trials trials;
  for (std::size_t i = 0; i < tuning.survey_round; ++i) {
    const auto size = gen::Size::up_to(random.between(2, tuning.longest_surveyed));
    std::optional<gen::Input> input = setup.domain().sampler->sample(random, size);
    if (!input || (asks_oracle && !setup.oracle_can_run(*input))) continue;
    trials.add(setup, *input);
    inputs.push_back(std::move(*input));
  }
  const bool bounds_answer =
      suite::find_promise(setup.task.problem, gen::AnswerPromise::Kind::Magnitude) != nullptr;
  suite::PromiseCheck& check = *(asks_oracle ? setup.oracle_check : setup.reference_check);
  const std::vector<Tester::Expected> expected = tester.expected_answers(trials, stop);
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    const std::optional<std::string>& answer = expected[i].answer;
    ++survey.drawn;
    survey.failed += expected[i].answerer == nullptr ? 1 : 0;
    if (!answer || (bounds_answer && may_have_wrapped(*answer) &&
                    check.examine(trials.inputs[i], *answer).broken != nullptr)) {
      continue;
    }
    survey.legal.push_back(std::move(inputs[i]));
  }
}

LegalitySurvey survey_legality(const StressSetup& setup, std::uint64_t seed,
                               const std::stop_token& stop) {
  const LegalityTuning& tuning = legality_tuning;
  const bool is_native = (setup.oracle ? setup.oracle : setup.reference)->is_native();
  const std::size_t most_failed = is_native ? tuning.most_native_failures : tuning.most_failures;
  Tester tester(setup);
  gen::Random random(seed, UINT64_MAX - 1);
  LegalitySurvey survey;
  for (int round = 0; round < tuning.most_survey_rounds && !stop.stop_requested(); ++round) {
    survey_round(setup, tester, random, stop, survey);
    const bool is_known = round >= tuning.fewest_survey_rounds &&
                          (!survey.needs_steering() || survey.legal.size() >= tuning.enough_legal);
    if (is_known || survey.failed >= most_failed) break;
  }
  return survey;
}

}  // namespace

std::optional<gen::Sampler::Draw> steer_to_legal(const StressSetup& setup, std::uint64_t seed,
                                                 const std::stop_token& stop) {
  const gen::Domain& domain = setup.domain();
  if (!suite::may_generate_illegal(setup.task.problem) || !setup.knows_answers() ||
      !domain.sampler->takes_size || !domain.shrinker || setup.takes_a_process_each()) {
    return std::nullopt;
  }
  LegalitySurvey survey = survey_legality(setup, seed, stop);
  if (!survey.needs_steering()) return std::nullopt;
  for (const suite::Test& test : suite::stored_suite(setup.task).tests) {
    if (test.is_example()) survey.legal.push_back(run::decode_input(test.input));
  }
  const auto legal = std::make_shared<const std::vector<gen::Input>>(std::move(survey.legal));
  return [legal, sample = domain.sampler->sample, mutate = domain.shrinker->mutate](
             gen::Random& random, gen::Size size) {
    const LegalityTuning& tuning = legality_tuning;
    if (!legal->empty() && !size.exact && size.length <= tuning.longest_surveyed &&
        random.chance(tuning.change_share)) {
      return mutate(gen::pick(*legal, random), random);
    }
    if (random.chance(tuning.small_values_share))
      size.spread = random.between(2, tuning.widest_spread);
    return sample(random, size);
  };
}

}  // namespace judge::stress
