#pragma once

/// The text of a statement, cut at its headings.

#include <string>
#include <string_view>
#include <vector>

namespace judge::import::contest {

enum class Part {
  Story,
  Constraints,
  Input,
  Output,
  Interaction,
  Examples,
  SampleInput,
  SampleOutput,
  Notes,
  Footer
};

struct Block {
  Part part = Part::Story;
  std::string text;
};

/// The first block is what comes before any heading. The page's footer is left out.
std::vector<Block> split_at_headings(std::string_view text);

}  // namespace judge::import::contest
