#pragma once

/// The English in which statements make promises about the answer.

#include <optional>
#include <string_view>

#include "generators/language/line.h"

namespace judge::gen {

/// What a sentence says of the answer, beside the relations that it states.
struct AnswerClaims {
  std::optional<Range> width;  ///< Of every number in the answer.
  bool bounds_intermediates = false;
  bool exists = false;
  bool is_unique = false;
  bool is_theorem = false;  ///< "It can be shown": it is true of every input.
};

/// Whether the line has a word for the answer.
bool speaks_of_answer(std::string_view line);

/// A whole line. The last argument of the line's model is the answer.
std::optional<AnswerClaims> read_answer_sentence(LineParser& line);

}  // namespace judge::gen
