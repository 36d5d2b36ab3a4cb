#include "generators/text/writer.h"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <ranges>
#include <set>
#include <utility>

#include "judge/base/text.h"

namespace judge::gen {
namespace {

constexpr std::size_t most_writer_places = 20'000;
/// A greatest length that still grows after so many passes over the places is taken to have no end.
constexpr int passes_before_endless = LengthSet::exact_below;

}  // namespace

/// Finds the places, their steps, and the lengths that can follow each.
class TextWriter::Planner {
 public:
  Planner(const Automaton& automaton, const LetterSet& letters)
      : automaton_(automaton), letters_(letters), groups_(automaton.groups) {
    for (int code = 0; code < byte_values; ++code) {
      if (letters[code]) groups_[automaton.group_of[code]] += static_cast<char>(code);
    }
    std::erase(groups_, "");
    for (const auto& [from, to] : automaton.returns) {
      outcomes_[{std::get<0>(from), std::get<1>(from)}].insert(to);
    }
  }

  std::optional<std::vector<Place>> run() {
    place_at({});
    while (places_.size() < positions_.size()) {
      if (positions_.size() > most_writer_places) return std::nullopt;
      places_.push_back(make_place(positions_[places_.size()]));
    }
    for (int pass = 0; extend_lengths(pass >= passes_before_endless);) ++pass;
    for (Place& place : places_) {
      std::erase_if(place.steps, [](const Step& step) { return step.rest.empty(); });
    }
    return std::move(places_);
  }

 private:
  struct Position {
    int state = 0;
    int outer = no_state;  ///< The state before the enclosing brackets, if there are any.
    char opening = 0;
    int outcome = no_state;  ///< The state after them.

    auto operator<=>(const Position&) const = default;
  };

  int place_at(Position position) {
    const auto [entry, is_new] = numbers_.emplace(position, positions_.size());
    if (is_new) positions_.push_back(position);
    return entry->second;
  }

  Place make_place(Position at) {
    const auto place_beside = [&](int state) {
      return place_at({state, at.outer, at.opening, at.outcome});
    };
    Place place{.is_final = at.outer == no_state && automaton_.is_final[at.state]};
    for (const std::string& letters : groups_) {
      const char letter = letters.front();
      const int next = automaton_.after(at.state, letter);
      if (next == no_state) continue;
      if (!automaton_.brackets.contains(letter)) {
        add_letters(place, letters, place_beside(next));
        continue;
      }
      for (const int outcome : outcomes_[{at.state, letter}]) {
        place.steps.push_back(
            {letters, place_beside(outcome), place_at({next, at.state, letter, outcome})});
      }
    }
    if (at.outer == no_state) return place;
    const char closing = automaton_.brackets.at(at.opening);
    if (letters_[static_cast<unsigned char>(closing)] &&
        automaton_.after_closing(at.outer, at.opening, at.state) == at.outcome) {
      place.steps.push_back({{closing}});
    }
    return place;
  }

  static void add_letters(Place& place, const std::string& letters, int next) {
    const auto same = std::ranges::find_if(place.steps, [&](const Step& step) {
      return step.next == next && step.inside == no_state;
    });
    (same == place.steps.end() ? place.steps.emplace_back(Step{.next = next}) : *same).letters +=
        letters;
  }

  /// One pass, from the last place back. False if nothing changed.
  bool extend_lengths(bool is_late) {
    bool changed = false;
    for (Place& place : std::views::reverse(places_)) {
      LengthSet rest = place.is_final ? place.rest | LengthSet::only(0) : place.rest;
      for (Step& step : place.steps) {
        step.rest = LengthSet::only(1);
        if (step.next != no_state) step.rest = places_[step.next].rest + step.rest;
        if (step.inside != no_state) step.rest = step.rest + places_[step.inside].rest;
        rest = rest | step.rest;
      }
      if (is_late && !place.rest.empty() && rest.most > place.rest.most) {
        rest.most = LengthSet::endless;
      }
      changed = std::exchange(place.rest, rest) != rest || changed;
    }
    return changed;
  }

  const Automaton& automaton_;
  const LetterSet& letters_;
  Words groups_;
  std::map<std::pair<int, char>, std::set<int>> outcomes_;  ///< Of brackets, by where they open.
  std::map<Position, int> numbers_;
  std::vector<Position> positions_;
  std::vector<Place> places_;
};

/// The writing of one string.
class TextWriter::Walk {
 public:
  Walk(const std::vector<Place>& places, std::string_view draft, Random* random)
      : places_(places), draft_(draft.empty() ? "a" : draft), random_(random) {}

  std::string run(std::int64_t length) {
    for (std::int64_t left = length; left > 0; --left) {
      const auto fits = [&](const Step& step) {
        return (step.rest + levels_.back().rest).contains(left);
      };
      const char wanted = draft_letter(0);
      find_steps([&](const Step& step) { return has_letter(step, wanted) && fits(step); });
      if (!steps_.empty()) {
        take(random_ != nullptr ? *pick(steps_, *random_) : *steps_.front(), wanted);
        continue;
      }
      // If no step fits, the set of lengths held too many, and the string gets one letter shorter.
      find_steps(fits);
      if (!steps_.empty()) replace(wanted);
    }
    return std::move(text_);
  }

 private:
  /// The whole string, or a pair of brackets that is still open.
  struct Level {
    int next;        ///< The place after it.
    LengthSet rest;  ///< How many letters can follow it.
  };

  static bool has_letter(const Step& step, char letter) {
    return step.letters.find(letter) != std::string::npos;
  }
  char draft_letter(std::size_t ahead) const {
    return draft_[(text_.size() + ahead) % draft_.size()];
  }

  void find_steps(const auto& test) {
    steps_.clear();
    for (const Step& step : places_[place_].steps) {
      if (test(step)) steps_.push_back(&step);
    }
  }

  int place_after(const Step& step) const {
    if (step.inside != no_state) return step.inside;
    return step.next != no_state ? step.next : levels_.back().next;
  }

  void take(const Step& step, char letter) {
    text_ += letter;
    place_ = place_after(step);
    if (step.inside != no_state) {
      levels_.push_back({step.next, places_[step.next].rest + levels_.back().rest});
    } else if (step.next == no_state) {
      levels_.pop_back();
    }
  }

  /// Prefers a step that lets the draft's next letter stay, so that "[[[[" becomes "2[2[".
  void replace(char wanted) {
    const auto loses_next = [&](const Step* step) {
      return std::ranges::none_of(places_[place_after(*step)].steps, [&](const Step& following) {
        return has_letter(following, draft_letter(1));
      });
    };
    if (!std::ranges::all_of(steps_, loses_next)) std::erase_if(steps_, loses_next);
    if (random_ != nullptr) {
      const Step& step = *pick(steps_, *random_);
      return take(step, pick(step.letters, *random_));
    }
    const auto distance = [&](char letter) { return std::abs(letter - wanted); };
    const auto nearest_in = [&](const Step* step) {
      return std::ranges::min(step->letters, {}, distance);
    };
    const Step* best =
        std::ranges::min(steps_, {}, [&](const Step* step) { return distance(nearest_in(step)); });
    take(*best, nearest_in(best));
  }

  const std::vector<Place>& places_;
  std::string_view draft_;
  Random* random_;
  std::string text_;
  int place_ = 0;
  std::vector<Level> levels_{{no_state, LengthSet::only(0)}};
  std::vector<const Step*> steps_;  ///< Those that are being chosen from.
};

std::optional<TextWriter> TextWriter::of(Automaton automaton, const LetterSet& letters) {
  auto places = Planner(automaton, letters).run();
  if (!places) return std::nullopt;
  TextWriter writer;
  writer.automaton_ = std::move(automaton);
  writer.places_ = std::move(*places);
  return writer;
}

LetterSet TextWriter::letters() const {
  LetterSet used;
  std::set<int> seen{no_state, 0};
  for (std::vector<int> waiting{0}; !waiting.empty();) {
    const Place& place = places_[waiting.back()];
    waiting.pop_back();
    for (const Step& step : place.steps) {
      for (const char letter : step.letters) used.set(static_cast<unsigned char>(letter));
      for (const int other : {step.next, step.inside}) {
        if (seen.insert(other).second) waiting.push_back(other);
      }
    }
  }
  return used;
}

std::string TextWriter::write(std::string_view draft, std::int64_t length, Random* random) const {
  return Walk(places_, draft, random).run(std::max(length, lengths().least));
}

}  // namespace judge::gen
