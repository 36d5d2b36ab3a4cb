#include "judge/report/stress_report.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "judge/base/text.h"
#include "judge/report/failure_text.h"
#include "judge/report/json.h"

namespace judge::report {
namespace {

std::string shrinking_text(const stress::Shrinking& shrinking) {
  const char* end = shrinking.minimal ? "no simpler input nearby fails in the same way"
                                      : "a simpler input may fail too";
  if (shrinking.steps == 0) return fmt::format("not at all: {}", end);
  const std::string sizes = shrinking.from == shrinking.to
                                ? ""
                                : fmt::format("from {} to {} ", shrinking.from, shrinking.to);
  return fmt::format("{}in {}; {}", sizes, counted(shrinking.steps, "step"), end);
}

std::string headline(const Page& page, const stress::Result& result) {
  std::string verdict = page.style.headline(result.verdict);
  if (result.verdict == Verdict::CE) return verdict;
  if (result.trial > 0)
    return fmt::format("{} on trial {} of seed {}", verdict, with_commas(result.trial),
                       result.seed);
  if (result.failure) return verdict;
  if (!result.searched) return verdict + " on this case, so there is nothing to shrink";
  return fmt::format("{}: no failure in {}{}", verdict, counted(result.cases_run, "case"),
                     result.reached_full_size ? ", up to full size" : ", none of full size");
}

}  // namespace

std::string stress_text(const Page& page, const stress::Result& result) {
  std::string text = headline(page, result) + "\n";
  if (result.failure) text += failure_text(page, result.source, *result.failure);
  if (result.verdict == Verdict::CE) return text;
  if (result.shrinking) text += page.field("shrunk", shrinking_text(*result.shrinking));
  if (result.saved) text += saved_field(page, *result.saved);
  if (result.verdict == Verdict::TLE)
    text += page.field("explain", page.invocation.command("scale"));
  if (!result.judged_by.empty())
    text += page.field("against", printable(join(result.judged_by, " and ")));
  const std::string seed =
      result.searched && !result.failure ? fmt::format(", seed {}", result.seed) : "";
  return text + notes_text(result.notes, page.style) +
         page.field("judged",
                    fmt::format("{} · in {}{}", page.subject(result.source.file, result.compiler),
                                to_string(result.elapsed), seed));
}

std::string stress_json(const grade::Court& court, const stress::Result& result) {
  const problem::Problem& problem = court.problem();
  Json fields{{"verdict", to_string(result.verdict)},
              {"answers_checked", result.answers_checked},
              {"problem", problem.name},
              {"file", result.source.file.string()},
              {"compiler", result.compiler},
              {"failure", result.failure ? failure_json(problem, *result.failure) : Json()},
              {"minimal", result.shrinking && result.shrinking->minimal},
              {"cases_run", result.cases_run},
              {"seconds", in_seconds(result.elapsed)},
              {"saved", result.saved ? Json(result.saved->place.file.string()) : Json()},
              {"notes", result.notes}};
  if (result.searched) fields["seed"] = result.seed;
  return document(std::move(fields));
}

}  // namespace judge::report
