#pragma once

/// Promises about the answer. They are read from the lines that say nothing of the input alone.

#include <string_view>
#include <vector>

#include "generators/domain.h"

namespace judge::gen {

/// Reads the lines that are still unread, and marks those that it takes. Lines may relate the
/// answer to the input if `signature` is given, and has one method that returns a value.
std::vector<AnswerPromise> read_answer_promises(std::vector<Reading>& readings,
                                                const Signature* signature);

/// The numbers anywhere in an answer, with the integers that its strings spell.
std::vector<Value> numbers_in(const Value& answer);

/// The first promise that an input breaks by having this answer. Null if the answer alone shows
/// none.
const AnswerPromise* find_broken_promise(const Domain& domain, const Input& input,
                                         const Value& answer);

}  // namespace judge::gen
