#pragma once

#include "judge/base/text.h"
#include "judge/import/draft.h"

namespace judge::import {

/// Gives each string that has no alphabet the classes of letters that the examples show, as a
/// guess. A line whose alphabet an example breaks gets those classes added to its own.
/// Returns the parameters of which no line says anything, so that the guess may well be too wide.
Words guess_alphabets(ConstraintDraft& draft);

}  // namespace judge::import
