#include <algorithm>

#include "generators/shapes/shapes.h"

namespace judge::gen {

Phrases amount_phrases();
Phrases adjacency_phrases();
Phrases chain_phrases();
Phrases child_row_phrases();
Phrases degree_phrases();
Phrases interval_phrases();
Phrases island_phrases();
Phrases joined_node_phrases();
Phrases mountain_phrases();
Phrases one_repeated_phrases();
Phrases parent_link_phrases();
Phrases permuted_row_phrases();
Phrases point_phrases();
Phrases prefix_closed_phrases();
Phrases reachability_phrases();
Phrases reading_order_phrases();
Phrases rectangle_phrases();
Phrases rotated_phrases();
Phrases sorted_prefix_phrases();
Phrases traversal_phrases();
Phrases tree_form_phrases();
Phrases tree_value_phrases();

Phrases call_phrases();
Phrases distinct_phrases();
Phrases graph_phrases();
Phrases member_phrases();
Phrases multiplicity_phrases();
Phrases node_reference_phrases();
Phrases node_variant_phrases();  ///< In nodes/modelled.cpp.
Phrases sorted_phrases();
Phrases text_phrases();
Phrases tree_phrases();
Phrases value_phrases();  ///< Those that state relations and no shape, in predicates.cpp.

namespace {

/// The first phrase that fits is taken.
Phrases all_phrases() {
  Phrases all;
  // clang-format off
  for (const auto list : {
           node_variant_phrases,
           node_reference_phrases,
           one_repeated_phrases,  // Before "appear only once", with which it starts.
           rotated_phrases,  // Before "sorted", likewise.
           adjacency_phrases,
           chain_phrases,
           child_row_phrases,
           degree_phrases,
           interval_phrases,
           island_phrases,
           joined_node_phrases,
           mountain_phrases,
           parent_link_phrases,
           permuted_row_phrases,
           point_phrases,
           prefix_closed_phrases,
           reachability_phrases,
           reading_order_phrases,
           rectangle_phrases,
           sorted_prefix_phrases,
           traversal_phrases,
           tree_form_phrases,
           tree_value_phrases,
           distinct_phrases,
           sorted_phrases,
           tree_phrases,
           graph_phrases,
           text_phrases,
           value_phrases,
           member_phrases,
           call_phrases,
           multiplicity_phrases,
           amount_phrases,
       }) {
    // clang-format on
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
