#include "judge/run/quote.h"

#include "judge/base/text.h"
#include "judge/run/encoding.h"

namespace judge::run {

std::string quote_input(const problem::Problem& problem, std::string_view input) {
  constexpr std::size_t most_bytes = 200;
  const std::string text =
      abridge(trim(problem.format->input_text(decode_input(input))), most_bytes);
  return contains(text, "\n") ? "this input:\n" + text : text;
}

std::string quote_answer(const problem::Problem& problem, std::string_view answer) {
  constexpr std::size_t most_bytes = 100;
  const std::string text = problem.format->answer_text(decode(answer));
  return trim(text).empty() ? "nothing" : abridge(trim(text), most_bytes);
}

}  // namespace judge::run
