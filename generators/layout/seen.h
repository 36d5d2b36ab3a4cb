#pragma once

/// Constraint lines that say what sample inputs have in common, for values that no statement
/// bounds.

#include <string>
#include <vector>

#include "generators/layout/fit.h"

namespace judge::gen {

/// What the samples show of one name of a layout.
struct SeenValues {
  std::string name;
  std::string element;  ///< As a constraint names each of its numbers or words: `a[i][j]`.
  bool is_text = false;
  std::string letters;   ///< Of a text, in order.
  std::string range;     ///< The line that bounds its numbers, or the lengths of its words.
  std::string alphabet;  ///< The line that lists its letters.
  /// Lines that may hold too, if the samples keep them: each letter's kind in words of one length,
  /// or that a list has no value twice.
  std::vector<std::string> traits;
};

/// In the order of the layout, which has to read every sample. A name without values is left out.
std::vector<SeenValues> seen_values(const LayoutLines& lines, const Samples& samples);

/// "s consists of 'a'-'c', '#'", from letters in order.
std::string alphabet_line(const std::string& subject, std::string_view letters);

/// The ranges and alphabets that the samples show, and the properties that all of them have and
/// that hardly come by chance: a tree, a permutation, an index within its list.
std::vector<std::string> guess_constraints(const LayoutLines& lines, const Samples& samples);

}  // namespace judge::gen
