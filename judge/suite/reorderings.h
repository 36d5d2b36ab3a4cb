#pragma once

// If the order of a list does not matter and the answer is unique, a solution has to give the same
// answer in any order. Whether it matters is learned from the examples.

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "generators/value.h"

namespace judge::suite {

/// A solution's answer. Nothing if the input is illegal, or if it gave none.
using Solve = std::function<std::optional<gen::Value>(const gen::Input&)>;

/// A way to reorder an input, and how the answer follows.
struct Reordering {
  enum class Effect { None, Reversed, IndexesFromZero, IndexesFromOne };

  std::vector<std::size_t> arguments;  ///< Lists or strings, which move in step.
  bool shuffles = false;               ///< Otherwise it only reverses them.
  Effect effect = Effect::None;
};

/// Those under which the solution's answer to every example is kept, and that change some example.
std::vector<Reordering> find_reorderings(std::span<const gen::Input> examples, const Solve& solve);

/// Whether the solution gives a second answer to the reordered input. A few examples are weak
/// evidence that reversing changes nothing, so if there is a `rival` answer, reversing has to give
/// it.
bool has_second_answer(const gen::Input& input, const gen::Value& answer,
                       const std::optional<gen::Value>& rival,
                       std::span<const Reordering> reorderings, const Solve& solve);

}  // namespace judge::suite
