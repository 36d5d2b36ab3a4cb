#include <algorithm>

#include "generators/shapes/shapes.h"

namespace judge::gen {

Phrases adjacency_phrases();
Phrases amount_phrases();
Phrases bracket_phrases();
Phrases call_order_phrases();
Phrases call_phrases();
Phrases call_sentence_phrases();
Phrases chain_phrases();
Phrases child_row_phrases();
Phrases decimal_phrases();
Phrases degree_phrases();
Phrases distinct_phrases();
Phrases format_phrases();
Phrases graph_phrases();
Phrases interval_phrases();
Phrases island_phrases();
Phrases joined_node_phrases();
Phrases match_phrases();
Phrases measure_phrases();  ///< In language/measures.cpp.
Phrases member_phrases();
Phrases mountain_phrases();
Phrases multiplicity_phrases();
Phrases node_reference_phrases();
Phrases node_variant_phrases();  ///< In nodes/modelled.cpp.
Phrases notation_phrases();
Phrases numeral_phrases();
Phrases one_repeated_phrases();
Phrases parent_link_phrases();
Phrases permuted_row_phrases();
Phrases point_phrases();
Phrases postfix_phrases();
Phrases prefix_closed_phrases();
Phrases reachability_phrases();
Phrases reading_order_phrases();
Phrases rectangle_phrases();
Phrases rotated_phrases();
Phrases sentence_word_phrases();
Phrases shared_letter_phrases();
Phrases sorted_phrases();
Phrases sorted_prefix_phrases();
Phrases string_pair_phrases();
Phrases substring_phrases();
Phrases text_phrases();
Phrases traversal_phrases();
Phrases tree_form_phrases();
Phrases tree_phrases();
Phrases tree_value_phrases();
Phrases triangle_phrases();
Phrases value_phrases();  ///< Those that state relations and no shape, in predicates.cpp.
Phrases width_phrases();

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
           decimal_phrases,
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
           triangle_phrases,
           distinct_phrases,
           sorted_phrases,
           tree_phrases,
           graph_phrases,
           numeral_phrases,
           text_phrases,
           value_phrases,
           member_phrases,
           bracket_phrases,
           format_phrases,
           match_phrases,
           notation_phrases,
           postfix_phrases,
           sentence_word_phrases,
           shared_letter_phrases,
           string_pair_phrases,
           substring_phrases,
           call_sentence_phrases,
           call_phrases,
           call_order_phrases,
           measure_phrases,
           multiplicity_phrases,
           amount_phrases,
           width_phrases,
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
