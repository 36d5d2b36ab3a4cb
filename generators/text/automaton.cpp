#include "generators/text/automaton.h"

#include <algorithm>
#include <string>
#include <utility>

namespace judge::gen {
namespace {

constexpr std::size_t most_automaton_states = 4096;
/// The sizes of all the states that are looked at, which bounds the time that one pattern takes.
constexpr std::size_t most_automaton_work = 2'000'000;

class StateNumberer {
 public:
  using State = ImplicitAutomaton::State;

  explicit StateNumberer(const ImplicitAutomaton& implicit)
      : implicit_(implicit), made_{implicit.brackets} {}

  std::optional<Automaton> run() {
    group_letters();
    number_of_state(implicit_.start);
    for (int state = 0; state < std::ssize(states_); ++state) {
      if (states_.size() > most_automaton_states || work_ > most_automaton_work)
        return std::nullopt;
      add_moves(state);
      add_returns(state);
    }
    return std::move(made_);
  }

 private:
  void group_letters() {
    std::vector<LetterSet> classes = implicit_.classes;
    for (const auto& [opening, closing] : made_.brackets) {
      classes.push_back(LetterSet().set(static_cast<unsigned char>(opening)));
      classes.push_back(LetterSet().set(static_cast<unsigned char>(closing)));
    }
    for (const LetterSet& letters : classes) {
      std::vector<int> halves(2 * static_cast<std::size_t>(made_.groups), no_state);
      made_.groups = 0;
      for (int code = 0; code < byte_values; ++code) {
        int& group = halves[2 * made_.group_of[code] + (letters[code] ? 1 : 0)];
        if (group == no_state) group = made_.groups++;
        made_.group_of[code] = group;
      }
    }
    samples_.resize(made_.groups);
    for (int code = 0; code < byte_values; ++code) {
      samples_[made_.group_of[code]] = static_cast<char>(code);
    }
  }

  int number_of_state(State state) {
    work_ += state.size() + 1;
    if (state.empty()) return no_state;
    const auto [entry, is_new] = numbers_.emplace(std::move(state), states_.size());
    if (is_new) states_.push_back(&entry->first);
    return entry->second;
  }

  void add_moves(int state) {
    const State& parts = *states_[state];
    made_.is_final.push_back(implicit_.is_final(parts));
    for (const char letter : samples_) {
      const auto closes = [&](const auto& pair) { return pair.second == letter; };
      const bool is_closing = std::ranges::any_of(made_.brackets, closes);
      made_.moves.push_back(is_closing ? no_state
                                       : number_of_state(implicit_.after(parts, letter)));
      work_ += parts.size();
    }
  }

  /// Pairs the state with each that came before it, both inside the brackets and outside them.
  void add_returns(int state) {
    const auto add = [&](int outer, char opening, int inner) {
      const int next =
          number_of_state(implicit_.after_closing(*states_[outer], opening, *states_[inner]));
      if (next != no_state) made_.returns[{outer, opening, inner}] = next;
      work_ += states_[outer]->size();
    };
    for (const auto& [opening, closing] : made_.brackets) {
      if (made_.after(state, opening) == no_state) continue;
      openings_.emplace_back(state, opening);
      for (int inner = 0; inner < state; ++inner) add(state, opening, inner);
    }
    for (const auto& [outer, opening] : openings_) add(outer, opening, state);
  }

  const ImplicitAutomaton& implicit_;
  Automaton made_;
  std::string samples_;  ///< A letter of each group.
  std::map<State, int> numbers_;
  std::vector<const State*> states_;
  std::vector<std::pair<int, char>> openings_;  ///< Where a bracket may open.
  std::size_t work_ = 0;
};

std::vector<LetterSet> letter_groups(const Automaton& automaton) {
  std::vector<LetterSet> groups(automaton.groups);
  for (int code = 0; code < byte_values; ++code) groups[automaton.group_of[code]].set(code);
  return groups;
}

}  // namespace

int Automaton::after_closing(int outer, char opening, int inner) const {
  const auto found = returns.find({outer, opening, inner});
  return found == returns.end() ? no_state : found->second;
}

bool Automaton::accepts(std::string_view text) const {
  struct OpenBracket {
    int outer;
    char opening;
    char closing;
  };
  std::vector<OpenBracket> open;
  int state = 0;
  for (const char letter : text) {
    if (!open.empty() && open.back().closing == letter) {
      state = after_closing(open.back().outer, open.back().opening, state);
      open.pop_back();
    } else {
      if (const auto pair = brackets.find(letter); pair != brackets.end()) {
        open.push_back({state, letter, pair->second});
      }
      state = after(state, letter);
    }
    if (state == no_state) return false;
  }
  return open.empty() && is_final[state];
}

std::optional<Automaton> make_explicit(const ImplicitAutomaton& implicit) {
  return StateNumberer(implicit).run();
}

std::optional<Automaton> intersection(const Automaton& a, const Automaton& b) {
  using State = ImplicitAutomaton::State;
  if (!a.brackets.empty() && !b.brackets.empty() && a.brackets != b.brackets) return std::nullopt;
  const auto both = [](int first, int second) {
    return first == no_state || second == no_state ? State{} : State{first, second};
  };
  ImplicitAutomaton product{a.brackets.empty() ? b.brackets : a.brackets, letter_groups(a), {0, 0}};
  std::ranges::copy(letter_groups(b), std::back_inserter(product.classes));
  product.after = [&](const State& state, char letter) {
    return both(a.after(state[0], letter), b.after(state[1], letter));
  };
  product.after_closing = [&](const State& outer, char opening, const State& inner) {
    const auto close = [&](const Automaton& one, int side) {
      return one.brackets.empty() ? one.after(inner[side], product.brackets.at(opening))
                                  : one.after_closing(outer[side], opening, inner[side]);
    };
    return both(close(a, 0), close(b, 1));
  };
  product.is_final = [&](const State& state) {
    return a.is_final[state[0]] && b.is_final[state[1]];
  };
  return make_explicit(product);
}

std::optional<Automaton> complement(Automaton automaton) {
  if (!automaton.brackets.empty()) return std::nullopt;
  const auto sink = static_cast<int>(automaton.is_final.size());
  automaton.moves.insert(automaton.moves.end(), automaton.groups, sink);
  std::ranges::replace(automaton.moves, no_state, sink);
  automaton.is_final.flip();
  automaton.is_final.push_back(true);
  return automaton;
}

}  // namespace judge::gen
