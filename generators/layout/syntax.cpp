#include "generators/layout/syntax.h"

#include <algorithm>
#include <utility>

#include "generators/language/tokens.h"
#include "judge/base/error.h"
#include "judge/base/text.h"
#include "judge/base/vectors.h"

namespace judge::gen {
namespace {

using LineForm = LayoutLine::Form;

constexpr int deepest_blocks = 3;

std::string_view take_word(std::string_view& text) {
  const std::string_view word = text.substr(0, text.find_first_of(" \t[:,"));
  text = trim(text.substr(word.size()));
  return word;
}

std::vector<std::string_view> split_on(std::string_view text, std::string_view separator) {
  std::vector<std::string_view> parts;
  for (std::size_t at = text.find(separator); at != text.npos; at = text.find(separator)) {
    parts.push_back(trim(text.substr(0, at)));
    text.remove_prefix(at + separator.size());
  }
  parts.push_back(trim(text));
  return parts;
}

std::vector<Declaration> read_declarations(std::string_view text, int line) {
  std::vector<Declaration> found;
  for (text = trim(text); !text.empty(); text = trim(text.substr(text.starts_with(',') ? 1 : 0))) {
    const std::string_view rest = text;
    Declaration declaration{std::string(take_word(text))};
    if (!is_layout_name(declaration.name)) {
      refuse_layout(line, "expected a name at `" + abridge(rest, longest_excerpt) + "`");
    }
    if (text.starts_with('[')) {
      const std::size_t end = text.find(']');
      if (end == text.npos) {
        refuse_layout(line, "expected a count in brackets after " + declaration.name);
      }
      declaration.count = trim(text.substr(1, end - 1));
      text = trim(text.substr(end + 1));
    }
    if (text.starts_with(':')) {
      text = trim(text.substr(1));
      declaration.type = take_word(text);
      if (declaration.type.empty()) refuse_layout(line, "expected a type after the colon");
    }
    if (found.size() == most_layout_names)
      refuse_layout(line, "a layout may have at most 64 names");
    found.push_back(std::move(declaration));
  }
  return found;
}

/// Takes "m lines:" or "lines until 0:" off the text, if it starts so.
void take_repetition(std::string_view& text, LayoutLine& line) {
  const std::size_t colon = text.find(':');
  if (colon == text.npos) return;
  const std::string_view head = text.substr(0, colon);
  const auto starts = [&](LineForm form, const std::string& counted, const std::string& open) {
    if (head.ends_with(" " + counted)) {
      line.count = trim(head.substr(0, head.size() - counted.size()));
    } else if (head.starts_with(open + " " + std::string(until_prefix))) {
      line.count = head.substr(open.size() + 1);
    } else {
      return false;
    }
    line.form = form;
    return true;
  };
  if (starts(LineForm::Lines, "lines", "lines") || starts(LineForm::Blocks, "blocks", "blocks") ||
      starts(LineForm::Tests, "times", "tests")) {
    text = trim(text.substr(colon + 1));
  }
}

LayoutLine read_kind_of_line(std::string_view text, int number) {
  const std::string_view tag = text.substr(0, text.find_first_of(white_space));
  if (tag.empty()) refuse_layout(number, "each kind of line starts with its tag, as in `1 x | 2`");
  return {.values = read_declarations(text.substr(tag.size()), number),
          .tag = std::string(tag),
          .number = number};
}

LayoutLine read_layout_line(std::string_view text, int number, int depth) {
  LayoutLine line{.number = number};
  take_repetition(text, line);
  if (line.form == LineForm::Blocks) {
    if (depth == deepest_blocks) refuse_layout(number, "blocks may nest at most 3 deep");
    for (const std::string_view part : split_on(text, ";")) {
      line.parts.push_back(read_layout_line(part, number, depth + 1));
    }
  } else if (line.form == LineForm::Lines && contains(text, " | ")) {
    line.form = LineForm::Kinds;
    for (const std::string_view kind : split_on(text, " | ")) {
      line.parts.push_back(read_kind_of_line(kind, number));
    }
  } else {
    if (const auto named = split_on(text, " as "); named.size() == 2 && !line.count.empty()) {
      text = named[0];
      line.name = named[1];
    }
    line.values = read_declarations(text, number);
    if (line.values.empty() && line.form != LineForm::Tests) {
      refuse_layout(number, "this line of the layout names no value");
    }
  }
  return line;
}

std::string write_layout_line(const LayoutLine& line) {
  const auto heading = [&](const std::string& counted, const std::string& open) {
    return line.count.starts_with(until_prefix) ? open + " " + line.count + ":"
                                                : line.count + " " + counted + ":";
  };
  Words words;
  if (line.form == LineForm::Tests) {
    words.push_back(heading("times", "tests"));
  } else if (line.form != LineForm::Values) {
    const std::string noun = line.form == LineForm::Blocks ? "blocks" : "lines";
    words.push_back(heading(noun, noun));
  }
  if (!line.tag.empty()) words.push_back(line.tag);
  for (const auto& [name, count, type] : line.values) {
    words.push_back(name + (count ? "[" + *count + "]" : "") + (type.empty() ? "" : ": " + type));
  }
  if (!line.parts.empty()) {
    words.push_back(
        join(write_layout_lines(line.parts), line.form == LineForm::Kinds ? " | " : "; "));
  }
  if (!line.name.empty()) words.push_back("as " + line.name);
  return join(words, " ");
}

}  // namespace

bool is_layout_name(std::string_view text) {
  const auto tokens = tokenize(text);
  return tokens && tokens->size() == 2 && tokens->front().type == TokenKind::Word &&
         tokens->front().text == text;
}

void refuse_layout(int line, const std::string& message) {
  throw UserError(message, {.line = line});
}

LayoutLines read_layout_lines(std::span<const std::string> lines) {
  LayoutLines read;
  for (const std::string& text : lines) {
    read.push_back(read_layout_line(text, static_cast<int>(read.size()) + 1, 0));
  }
  return read;
}

std::vector<std::string> write_layout_lines(const LayoutLines& lines) {
  return transformed(lines, write_layout_line);
}

}  // namespace judge::gen
