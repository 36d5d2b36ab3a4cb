#pragma once

/// A deterministic automaton that reads a string in one pass. For a recursive pattern it also has a
/// stack, which only brackets use: an opening one pushes the state, and its closing one pops it.
/// Such automata (Alur and Madhusudan's visibly pushdown ones) can be intersected, as finite ones
/// can.

#include <array>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string_view>
#include <tuple>
#include <vector>

#include "generators/text/syntax.h"

namespace judge::gen {

inline constexpr int no_state = -1;
/// The closing letter of each opening one.
using Brackets = std::map<char, char>;

struct Automaton {
  Brackets brackets;
  std::array<int, byte_values> group_of{};  ///< The letters of one group lead to the same states.
  int groups = 1;
  std::vector<int> moves;  ///< By state, then by group. State 0 is the start.
  /// The state after a closing bracket, by the state before the opening one, that letter, and the
  /// state before the closing one.
  std::map<std::tuple<int, char, int>, int> returns;
  std::vector<bool> is_final;

  int after(int state, char letter) const {
    return moves[state * groups + group_of[static_cast<unsigned char>(letter)]];
  }
  int after_closing(int outer, char opening, int inner) const;
  bool accepts(std::string_view text) const;
};

/// Nothing if the pattern is malformed, is too large, or recurs other than between brackets or at
/// an end of a rule. In compile.cpp.
std::optional<Automaton> compile_pattern(std::string_view pattern);
/// Nothing if it is too large, or if both have brackets and those differ.
std::optional<Automaton> intersection(const Automaton& a, const Automaton& b);
/// Nothing if it has brackets.
std::optional<Automaton> complement(Automaton automaton);

/// An automaton whose states are lists of numbers, and are found only as they are reached. An empty
/// list is no state.
struct ImplicitAutomaton {
  using State = std::vector<int>;

  Brackets brackets;
  std::vector<LetterSet> classes;  ///< Letters that none of these tells apart are alike.
  State start;
  std::function<State(const State&, char letter)> after;
  std::function<State(const State& outer, char opening, const State& inner)> after_closing;
  std::function<bool(const State&)> is_final;
};

/// Numbers the states. Nothing if there are too many, or they take too long to find.
std::optional<Automaton> make_explicit(const ImplicitAutomaton& implicit);

}  // namespace judge::gen
