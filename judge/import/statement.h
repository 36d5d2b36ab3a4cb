#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace judge::import {

/// The input and the output of one example, without its explanation.
struct ExampleText {
  std::string text;
  int line = 0;  ///< Where it starts in the statement's text.
};

/// A pasted statement, taken apart.
struct Statement {
  std::string text;  ///< The whole of it, as plain text.
  bool from_html = false;
  std::string number;  ///< These two come from a heading such as "174. Dungeon Game", if any.
  std::string title;
  std::string prose;    ///< What comes before the examples, a sentence to a line.
  std::string remarks;  ///< The examples' explanations and any notes after them, likewise.
  std::string notes;    ///< Of the text after the examples, what may still promise something.
  std::vector<ExampleText> examples;
  std::vector<std::string> constraints;
};

/// Reads text, Markdown or HTML. Throws a UserError without a place if it passes a limit.
Statement parse_statement(std::string_view source);

}  // namespace judge::import
