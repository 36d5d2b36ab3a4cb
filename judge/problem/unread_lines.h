#pragma once

/// The constraint language grows, so a line that `new` once marked as not understood may be read
/// today. The cases that were stored meanwhile have to keep working.

#include <string_view>

#include "judge/problem/problem.h"
#include "judge/problem/yaml_entry.h"

namespace judge::problem {

/// The comment that `new` writes after such a line.
inline constexpr std::string_view unread_mark = "not understood";

/// If a stored case breaks a marked line, makes all of those unenforced promises again.
void set_aside_marked_lines(const YamlEntry& constraints, const gen::Signature& signature,
                            Problem& problem);

}  // namespace judge::problem
