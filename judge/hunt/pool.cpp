#include "judge/hunt/pool.h"

#include <algorithm>
#include <cmath>

namespace judge::hunt {
namespace {

constexpr std::size_t most_ranked = 24;
constexpr std::size_t most_promoted = 8;
/// A trial of this many steps takes a few times as long as starting its process.
constexpr double cheap_trial = 1.5e6;
/// What making, checking and encoding one element costs, in steps.
constexpr double element_cost = 200;
constexpr double head_start_ms = 25;
constexpr double clear_lead = 1.25;

}  // namespace

Pool::Pool(const Breeder& breeder, const std::vector<Rung>& ladder) : breeder_(&breeder) {
  for (const Rung& rung : ladder) levels_.push_back({rung});
  for (Family& family : breeder.starts()) starts_.push_back(enter(std::move(family)));
}

Pool::Entry Pool::enter(Family family) const {
  return std::make_shared<Candidate>(
      Candidate{std::move(family), std::vector<std::optional<double>>(levels_.size())});
}

int Pool::front() const {
  return static_cast<int>(std::ranges::find_if(levels_, &Level::is_saturated) - levels_.begin()) -
         1;
}

/// The highest rung on which trials are cheap.
int Pool::nursery() const {
  const auto is_cheap = [&](int rung) {
    const auto elements = static_cast<double>(levels_[rung].rung.size);
    return record_score(rung) + element_cost * elements < cheap_trial;
  };
  int rung = 0;
  while (rung < front() && is_cheap(rung + 1)) ++rung;
  return rung;
}

/// A family that was cut off on a lower rung, and has not been tried on the top one.
Pool::Entry Pool::suspect() const {
  for (int rung = 0; rung < top(); ++rung) {
    if (!levels_[rung].is_saturated) continue;
    if (Entry champion = most_promising(rung, 1, top())) return champion;
  }
  return nullptr;
}

std::optional<int> Pool::neediest(bool with_top) const {
  if (with_top && suspect()) return top();
  const int centre = nursery();
  std::optional<int> best;
  double least = 0;
  for (int rung = 0; rung <= top(); ++rung) {
    const Level& level = levels_[rung];
    // Only the top can make use of a cut-off, by running the input to the limit.
    if (rung == top() ? !with_top : level.is_saturated) continue;
    if (rung > front() && !with_top) continue;
    const double share = rung == top()   ? 1
                         : rung > centre ? std::max(0.5, 2.0 / (top() - centre)) / 1.5
                                         : std::pow(0.5, centre - rung);
    // Dear rungs start late, when those below have something to send them.
    const double lead =
        (in_ms(level.spent) + 1) / share + std::max(rung - centre, 0) * head_start_ms;
    if (!best || lead < least) {
      best = rung;
      least = lead;
    }
  }
  return best;
}

/// The score, raised for growing faster than the input did since the rung below.
double Pool::promise(const Candidate& candidate, int rung) const {
  const double score = *candidate.scores[rung];
  const double before = rung > 0 ? candidate.scores[rung - 1].value_or(0) : 0;
  if (before == 0) return score;
  const double linear = static_cast<double>(levels_[rung].rung.size) /
                        static_cast<double>(std::max<std::int64_t>(levels_[rung - 1].rung.size, 1));
  // A family may just have been lucky below, so growth counts for less than the score.
  return score * std::pow(std::clamp(score / before / linear, 1.0, 8.0), 0.3);
}

Pool::Entry Pool::most_promising(int rung, std::size_t among, std::optional<int> untried_at) const {
  const std::vector<Entry>& ranking = levels_[rung].ranking;
  Entry best;
  for (std::size_t i = 0; i < std::min(among, ranking.size()); ++i) {
    if (untried_at && ranking[i]->scores[*untried_at]) continue;
    if (!best || promise(*ranking[i], rung) > promise(*best, rung)) best = ranking[i];
  }
  return best;
}

Pool::Entry Pool::immigrant(int rung, gen::Random& random) const {
  // What was cut off goes to the top, and champions come down to be bred from.
  if (Entry entry = rung == top() ? suspect() : most_promising(rung + 1, 1, rung)) return entry;
  if (Entry entry = most_promising(top(), 1, rung)) return entry;
  if (rung == 0 || random.chance(0.55)) return nullptr;
  int source = rung - 1;
  while (source > 0 && random.chance(0.3)) --source;
  for (; source >= 0; --source) {
    if (Entry entry = most_promising(source, most_promoted, rung)) return entry;
  }
  return nullptr;
}

Pool::Entry Pool::next_start(int rung) {
  for (std::size_t& tried = levels_[rung].starts_tried; tried < starts_.size(); ++tried) {
    if (!starts_[tried]->scores[rung]) return starts_[tried];
  }
  return nullptr;
}

Trial Pool::propose(int rung, gen::Random& random) {
  const std::vector<Entry>& ranking = levels_[rung].ranking;
  Entry entry = immigrant(rung, random);
  if (!entry && (ranking.empty() || random.chance(0.8))) entry = next_start(rung);
  if (!entry && (ranking.empty() || random.chance(0.25))) entry = enter(breeder_->random(random));
  if (!entry) {
    const double place = std::pow(random.unit(), 3) * static_cast<double>(ranking.size());
    entry = enter(breeder_->mutate(ranking[static_cast<std::size_t>(place)]->family, random));
  }
  entry->scores[rung] = 0;
  return {rung, std::move(entry)};
}

void Pool::record(const Trial& trial, double score, bool cut_off) {
  const int rung = trial.rung;
  Level& level = levels_[rung];
  Candidate& candidate = *trial.candidate;
  candidate.scores[rung] = score;
  if (cut_off) {
    level.is_saturated = true;
    candidate.cut_at = std::min(rung, candidate.cut_at.value_or(rung));
  }
  const auto score_of = [&](const Entry& entry) { return *entry->scores[rung]; };
  const auto place = std::ranges::upper_bound(level.ranking, score, std::greater(), score_of);
  // Equal scores are mostly one behaviour in many guises, which would crowd out the rest.
  if (place != level.ranking.begin() && score_of(place[-1]) == score) return;
  level.ranking.insert(place, trial.candidate);
  if (level.ranking.size() > most_ranked) level.ranking.pop_back();
}

double Pool::record_score(int rung) const {
  const std::vector<Entry>& ranking = levels_[rung].ranking;
  return ranking.empty() ? 0 : *ranking.front()->scores[rung];
}

std::optional<Family> Pool::champion(int rung) const {
  const Entry entry = most_promising(rung, 1, std::nullopt);
  return entry ? std::optional(entry->family) : std::nullopt;
}

std::optional<Family> Pool::favourite(const Candidate* incumbent) const {
  for (int rung = std::max(front(), 0); rung >= 0; --rung) {
    const Entry entry = most_promising(rung, most_promoted, std::nullopt);
    if (!entry) continue;
    const bool holds = incumbent != nullptr && incumbent->scores[rung] &&
                       promise(*incumbent, rung) * clear_lead >= promise(*entry, rung);
    return holds ? incumbent->family : entry->family;
  }
  return std::nullopt;
}

}  // namespace judge::hunt
