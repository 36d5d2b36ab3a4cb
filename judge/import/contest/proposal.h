#pragma once

/// What a statement says of its input, before the samples choose among the ways to read it.

#include <optional>
#include <string>
#include <vector>

#include "generators/layout/fit.h"
#include "judge/import/contest/names.h"
#include "judge/import/contest/sections.h"

namespace judge::import::contest {

/// One way to read a part of the input.
struct Alternative {
  gen::LayoutLines lines;
  std::size_t steps = 1;  ///< How many parts it covers. A block covers those of its lines too.
};
/// The ways to read one part, the likeliest first.
using Step = std::vector<Alternative>;

/// A sentence that may restrict the input.
struct Claim {
  enum class Source {
    Listed,       ///< Under "Constraints", or a bound in parentheses. All of it restricts.
    Description,  ///< It says what a line holds, and what that means in the story.
    Remark,       ///< Any other sentence on the input.
    Story
  };

  std::string text;
  Source source = Source::Listed;
  Scope scope = any_scope;  ///< Where it stands.
};

struct Proposal {
  std::vector<Step> steps;
  std::vector<Claim> claims;
  Names names;
  std::map<std::string, Scope> kind_scopes;  ///< By the tag of a kind of query.
};

/// From a block that draws the format, as AtCoder has. Nothing if the section has none.
std::optional<Proposal> propose_from_drawing(const Sections& sections, const gen::Samples& samples);
/// From sentences such as "The second line contains n integers".
Proposal propose_from_prose(const Sections& sections, const gen::Samples& samples);

/// The ways to lay out some values, on one line or repeated `count` times: as they are, with a list
/// as one word, and with a line for each.
Step ways_to_lay_out(const gen::LayoutLine& line);

struct ChosenLayout {
  gen::LayoutLines lines;
  bool is_guessed = false;  ///< The samples alone gave some of it.
};

/// The first ways through the steps that read every sample. Without any, as much of one as a guess
/// can complete.
std::vector<ChosenLayout> choose_layouts(const Proposal& proposal, const Sections& sections,
                                         const gen::Samples& samples, std::size_t most);

}  // namespace judge::import::contest
