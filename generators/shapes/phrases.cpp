#include <algorithm>

#include "generators/shapes/shapes.h"

namespace judge::gen {

Phrases call_phrases();
Phrases distinct_phrases();
Phrases graph_phrases();
Phrases member_phrases();
Phrases sorted_phrases();
Phrases text_phrases();
Phrases tree_phrases();
Phrases width_phrases();
Phrases value_phrases();  ///< Those that state relations and no shape, in predicates.cpp.

namespace {

/// The first phrase that fits is taken.
Phrases all_phrases() {
  Phrases all;
  for (const auto list : {
           distinct_phrases,
           sorted_phrases,
           tree_phrases,
           graph_phrases,
           text_phrases,
           value_phrases,
           member_phrases,
           width_phrases,
           call_phrases,
       }) {
    std::ranges::copy(list(), std::back_inserter(all));
  }
  return all;
}

}  // namespace

bool read_phrase(LineParser& line, Slot slot, const Term& subject, const LineRule& then) {
  static const Phrases phrases = all_phrases();
  return std::ranges::any_of(phrases, [&](const Phrase& phrase) {
    return phrase.slot == slot &&
           line.attempt([&] { return phrase.read(line, subject) && (!then || then(line)); });
  });
}

}  // namespace judge::gen
