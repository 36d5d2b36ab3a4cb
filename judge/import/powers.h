#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "generators/signature.h"
#include "judge/import/statement.h"

namespace judge::import {

/// Text copied from a page loses its superscripts, so that 10^5 arrives as 105. This is a part of
/// a line that may have been a power.
struct Suspect {
  std::size_t offset = 0;
  std::string pasted;  ///< "105"
  std::string power;   ///< "10^5"
  std::string flat;    ///< What it is otherwise: "105", but "2 * n" for "2n".
  bool is_power = false;
};

/// The suspects of one of a statement's lines, in order, each judged by its look alone. There are
/// none in a statement that has kept its superscripts.
std::vector<Suspect> find_suspects(std::string_view line, const Statement& statement,
                                   const gen::Signature& signature);

/// The line with each suspect spelled as it is judged.
std::string respell(std::string_view line, std::span<const Suspect> suspects);

}  // namespace judge::import
