#pragma once

// Where expected answers come from when nobody wrote them down.

#include <string_view>

#include "judge/base/spool.h"
#include "judge/suite/suite.h"

namespace judge::suite {

/// Gives each test without an answer the reference's, or else the oracle's where that can run. On
/// the standard suite it also holds the reference to the stored answers and to the oracle. A
/// generated case on which they fail is an error, unless the problem has promises that
/// it may break: then it is left out. Returns how many were. New answers go to `spool`.
std::size_t fill_in_answers(const run::Task& task, const run::Services& services, Spool& spool,
                            Suite& suite);

/// Throws the UserError for a reference or an oracle that gave no answer to an encoded input.
[[noreturn]] void throw_trusted_failure(const run::Task& task, const run::Services& services,
                                        const compile::Program& program, std::string_view role,
                                        std::string_view input, const run::Execution& failed);

/// Throws the UserError for an answer of theirs that the checker rejects.
[[noreturn]] void throw_rejected_answer(const run::Task& task, std::string_view role,
                                        std::string_view input, std::string_view answer,
                                        std::string_view complaint);

}  // namespace judge::suite
