#include "judge/suite/reorderings.h"

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <utility>

#include "generators/random.h"

namespace judge::suite {
namespace {

using Effect = Reordering::Effect;
/// For each new position, the old one.
using Positions = std::vector<std::size_t>;

/// Beside reversing. Each finds the other of two answers about half of the time.
constexpr int shuffles_tried = 7;

std::vector<Positions> orders_for(const Reordering& reordering, const gen::Input& input) {
  const std::size_t length = input[reordering.arguments.front()].length();
  const auto is_in_step = [&](std::size_t i) { return input[i].length() == length; };
  if (length < 2 || !std::ranges::all_of(reordering.arguments, is_in_step)) return {};
  Positions order(length);
  std::iota(order.rbegin(), order.rend(), 0);
  std::vector<Positions> orders{order};
  gen::Random random(length);
  for (int i = 0; reordering.shuffles && i < shuffles_tried; ++i) {
    gen::shuffle(order, random);
    if (std::ranges::count(orders, order) == 0) orders.push_back(order);
  }
  return orders;
}

gen::Input in_order(const gen::Input& input, const Reordering& reordering, const Positions& order) {
  gen::Input moved = input;
  for (const std::size_t argument : reordering.arguments) {
    for (std::size_t i = 0; i < order.size(); ++i) {
      if (input[argument].is_string()) {
        moved[argument].string()[i] = input[argument].string()[order[i]];
      } else {
        moved[argument].list()[i] = input[argument].list()[order[i]];
      }
    }
  }
  return moved;
}

/// In the form in which two answers are compared: indexes are a set.
gen::Value comparable(gen::Value answer, Effect effect) {
  if (effect >= Effect::IndexesFromZero && answer.is_list())
    std::sort(answer.list().begin(), answer.list().end());
  return answer;
}

/// The answer to a reordered input, as one to the input itself. Nothing if it cannot be one.
std::optional<gen::Value> moved_back(gen::Value answer, Effect effect, const Positions& order) {
  if (effect == Effect::None) return answer;
  if (effect == Effect::Reversed) {
    if (answer.is_string()) std::ranges::reverse(answer.string());
    if (answer.is_list()) std::ranges::reverse(answer.list());
    return answer.is_string() || answer.is_list() ? std::optional(answer) : std::nullopt;
  }
  const std::int64_t first = effect == Effect::IndexesFromOne ? 1 : 0;
  for (gen::Value& index : answer.is_list() ? std::span(answer.list()) : std::span(&answer, 1)) {
    if (!index.is_integer() || index.integer() < first ||
        index.integer() - first >= std::ssize(order)) {
      return std::nullopt;
    }
    index = static_cast<std::int64_t>(order[index.integer() - first]) + first;
  }
  return comparable(std::move(answer), effect);
}

/// Gives `visit` the answer to each reordered input, moved back, until it returns true.
template <typename Visit>
bool any_reordered_answer(const gen::Input& input, const Reordering& reordering, const Solve& solve,
                          const Visit& visit) {
  return std::ranges::any_of(orders_for(reordering, input), [&](const Positions& order) {
    const gen::Input moved = in_order(input, reordering, order);
    if (moved == input && reordering.effect == Effect::None) return false;
    const std::optional<gen::Value> answer = solve(moved);
    return answer && visit(moved_back(*answer, reordering.effect, order));
  });
}

bool keeps_every_answer(const Reordering& reordering, std::span<const gen::Input> examples,
                        const Solve& solve) {
  bool was_tried = false;
  const auto is_changed = [&](const gen::Input& example) {
    const std::optional<gen::Value> answer = solve(example);
    if (!answer) return true;
    return any_reordered_answer(example, reordering, solve, [&](const auto& other) {
      was_tried = true;
      return other != comparable(*answer, reordering.effect);
    });
  };
  return std::ranges::none_of(examples, is_changed) && was_tried;
}

/// Each list or string alone, and all of them together.
std::vector<std::vector<std::size_t>> groups_to_reorder(const gen::Input& example) {
  std::vector<std::vector<std::size_t>> groups;
  std::vector<std::size_t> all;
  for (std::size_t i = 0; i < example.size(); ++i) {
    if (!example[i].is_list() && !example[i].is_string()) continue;
    groups.push_back({i});
    all.push_back(i);
  }
  if (all.size() > 1) groups.push_back(all);
  return groups;
}

}  // namespace

std::vector<Reordering> find_reorderings(std::span<const gen::Input> examples, const Solve& solve) {
  std::vector<Reordering> found;
  if (examples.empty()) return found;
  for (const std::vector<std::size_t>& arguments : groups_to_reorder(examples.front())) {
    const std::vector<Reordering> strongest_first{{arguments, true, Effect::None},
                                                  {arguments, true, Effect::IndexesFromZero},
                                                  {arguments, true, Effect::IndexesFromOne},
                                                  {arguments, false, Effect::Reversed},
                                                  {arguments, false, Effect::IndexesFromZero},
                                                  {arguments, false, Effect::IndexesFromOne},
                                                  {arguments, false, Effect::None}};
    const auto kept = std::ranges::find_if(strongest_first, [&](const Reordering& reordering) {
      return keeps_every_answer(reordering, examples, solve);
    });
    if (kept != strongest_first.end()) found.push_back(*kept);
  }
  return found;
}

bool has_second_answer(const gen::Input& input, const gen::Value& answer,
                       const std::optional<gen::Value>& rival,
                       std::span<const Reordering> reorderings, const Solve& solve) {
  return std::ranges::any_of(reorderings, [&](const Reordering& reordering) {
    const Effect effect = reordering.effect;
    return any_reordered_answer(input, reordering, solve, [&](const auto& other) {
      return other && *other != comparable(answer, effect) &&
             (reordering.shuffles || !rival || *other == comparable(*rival, effect));
    });
  });
}

}  // namespace judge::suite
