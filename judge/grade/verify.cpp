#include "judge/grade/verify.h"

#include <algorithm>
#include <atomic>

#include <fmt/core.h>

#include "judge/base/parallel.h"

namespace judge::grade {
namespace {

struct Entry {
  fs::path file;
  Profile profile;
  const problem::Expectation* expectation;
  compile::Source source;
  compile::Build build;
};

std::vector<Entry> entries_of(const problem::Problem& problem, Profile chosen) {
  std::vector<Entry> entries;
  for (const auto& [file, by_profile] : problem.solutions) {
    const bool names_chosen = by_profile.contains(std::string(to_string(chosen)));
    for (const auto& [name, expectation] : by_profile) {
      const Profile profile = parse_profile(name);
      if (chosen == Profile::Default) {
        entries.push_back({file, profile, &expectation});
      } else if (profile == (names_chosen ? chosen : Profile::Default)) {
        entries.push_back({file, chosen, &expectation});
      }
    }
  }
  return entries;
}

Verified check(const Court& court, const Entry& entry, const Suite& suite, bool thorough) {
  const problem::Expectation& expectation = *entry.expectation;
  const auto attempt = [&](bool impatient) {
    Judgement judgement = grade(court, entry.source, entry.build, suite,
                                {.all = true, .impatient = impatient}, Detail::Verdicts);
    const bool ok = expectation.met_by(judgement.failure_verdicts());
    return Verified{entry.profile, expectation.text, ok, std::move(judgement)};
  };
  Verified verified = attempt(!thorough && expectation.permitted.contains(Verdict::TLE));
  const bool hurried = std::ranges::any_of(verified.judgement.cases, &CaseResult::presumed);
  return !verified.ok && hurried ? attempt(false) : std::move(verified);
}

}  // namespace

bool Verification::ok() const { return std::ranges::all_of(solutions, &Verified::ok); }

Verification verify(const problem::Problem& problem, const Settings& settings, bool thorough,
                    const compile::Status& status) {
  const auto court_for = [&](Profile profile, const std::string& subject) {
    Settings own = settings;
    own.profile = profile;
    return Court(problem, own, [&status, subject](std::string_view text) {
      status(fmt::format("{}: {}", subject, text));
    });
  };
  const Court court = court_for(settings.profile, problem.name);
  Verification verification{problem, court.limits(), standard_suite(court)};
  require_answers(court, verification.suite);

  std::vector<Entry> entries = entries_of(problem, settings.profile);
  std::atomic<std::size_t> next = 0;
  in_parallel(core_count(), [&](int) {
    for (std::size_t i = next++; i < entries.size(); i = next++) {
      Entry& entry = entries[i];
      entry.source = compile::read_source(entry.file);
      entry.build = court_for(entry.profile, entry.file.filename()).build(entry.source);
    }
  });
  for (const Entry& entry : entries) {
    verification.solutions.push_back(check(court_for(entry.profile, entry.file.filename()), entry,
                                           verification.suite, thorough));
  }
  return verification;
}

}  // namespace judge::grade
