#include "judge/base/spool.h"
#include "judge/cli/context.h"
#include "judge/report/json.h"
#include "judge/suite/keep_promises.h"

namespace judge::cli {
namespace {

const Option count_option{"--count", "N", "How many; by default 1"};
const Option uniform_option{"--uniform", "",
                            "Spread values evenly, instead of varying their distribution"};

constexpr int usual_longest = 8;  // Short enough to read.
constexpr int most_draws = 100;   // For one case, before its size is taken to be impossible.
constexpr Bytes long_piece = 64_KiB;

gen::Input draw(const problem::Problem& problem, gen::Random random, gen::Size size, bool uniform) {
  for (int attempt = 0; attempt < most_draws; ++attempt) {
    auto input = uniform ? problem.domain->sampler->uniform(random, size)
                         : problem.domain->sampler->sample(random, size);
    if (input) return std::move(*input);
  }
  throw UserError("found no input of this size that meets the constraints", {problem.manifest});
}

/// A short case takes one write, and a long one is not copied.
void print_case(const problem::CaseFormat& format, const gen::Input& input, std::string text,
                const TextSink& print) {
  const problem::CaseFiles files = format.files_of_texts(format.input_text(input), {}, "");
  for (const std::string& piece : files.at(format.extension())) {
    if (piece.size() < long_piece.count) {
      text += piece;
    } else {
      print(std::exchange(text, {}));
      print(piece);
    }
  }
  print(text);
}

Exit generate(Context& context) {
  const Arguments& arguments = context.arguments();
  const problem::Problem loaded = context.load_problem();
  const problem::Problem problem =
      suite::keeping_promises({loaded, {}}, context.services_for(loaded)).problem;
  suite::require_generator(problem);
  const gen::Size size = context.size(problem).value_or(gen::Size::up_to(usual_longest));
  const std::int64_t count = arguments.integer(count_option, 0).value_or(1);
  const std::int64_t seed = arguments.integer(seed_option, 0).value_or(1);

  const auto print = [&](std::string_view text) { context.print(text); };
  Spool spool;  // The document waits for the last input, as an error has to be the only one.
  std::vector<grade::EncodedInput> inputs;
  for (std::int64_t i = 0; i < count; ++i) {
    const gen::Input input =
        draw(problem, gen::Random(seed, i), size, arguments.has(uniform_option));
    if (context.json()) {
      inputs.emplace_back(spool.keep(run::encode_input(input)));
    } else {
      print_case(*problem.format, input, i > 0 ? "\n" : "", print);
    }
  }
  if (context.json()) report::write_generated_json(problem, inputs, print);
  return Exit::Fine;
}

}  // namespace

const Command gen_command{
    "gen",
    "Print cases made from a problem's constraints",
    "gen dungeon-game --size 3 --count 5",
    {problem_argument, size_option, count_option,
     seed_option.with_help("By default 1. A seed gives the same cases on every machine"),
     uniform_option},
    generate};

}  // namespace judge::cli
