#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "generators/random.h"
#include "generators/text/automaton.h"
#include "generators/text/lengths.h"

namespace judge::gen {

/// Writes the strings that an automaton accepts, in linear time. It follows a draft from left to
/// right, and keeps each letter after which a string of the wanted length can still be completed.
class TextWriter {
 public:
  /// It uses only these letters. Nothing if the automaton is too large.
  static std::optional<TextWriter> of(Automaton automaton, const LetterSet& letters);

  const Automaton& automaton() const { return automaton_; }
  const LengthSet& lengths() const { return places_.front().rest; }
  /// Those that some string holds.
  LetterSet letters() const;

  /// A string of this length if one is found, else a little shorter, else the shortest. A letter
  /// that cannot stay gives way to the nearest one, or with `random` to any. There must be a
  /// string.
  std::string write(std::string_view draft, std::int64_t length, Random* random) const;

 private:
  /// To write one of some letters.
  struct Step {
    std::string letters;
    int next = no_state;    ///< A place. None for a closing bracket.
    int inside = no_state;  ///< For an opening bracket, the place that comes before `next`.
    LengthSet rest;         ///< As its place's, by way of this step.
  };
  /// A state, within brackets that lead from one known state to another.
  struct Place {
    std::vector<Step> steps;
    bool is_final = false;
    LengthSet rest;  ///< How many letters can follow, up to the closing bracket or the end.
  };
  class Planner;
  class Walk;

  Automaton automaton_;
  std::vector<Place> places_;  ///< The first is the start.
};

}  // namespace judge::gen
