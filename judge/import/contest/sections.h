#pragma once

/// The statement of a problem that reads standard input, taken apart by its headings.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/import/samples.h"

namespace judge::import::contest {

/// The texts are in the plain notation of notation.h, with a line for each paragraph or item.
struct Sections {
  std::string title;
  std::optional<Duration> time;
  std::optional<Bytes> memory;
  std::string story;
  std::string constraints;
  std::string input;
  std::string output;
  std::string interaction;
  std::string notes;  ///< With the explanations of the samples.
  std::vector<SampleCase> samples;
  bool is_interactive = false;
  bool is_flattened = false;  ///< Copying has lost its superscripts.
};

/// Reads a saved page or copied text. Nothing if it has no section on the input or the interaction.
/// Throws a UserError without a place if it passes a limit.
std::optional<Sections> read_sections(std::string_view source);

/// As Markdown, for the problem's folder.
std::string statement_text(const Sections& sections);

}  // namespace judge::import::contest
