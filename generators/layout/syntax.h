#pragma once

/// A layout as it is written under `input`, before its names mean anything.

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace judge::gen {

/// How many bytes of a layout or an input a message quotes.
inline constexpr std::size_t longest_excerpt = 40;
inline constexpr std::size_t most_layout_names = 64;
/// Starts the count of what goes on up to a sentinel: "until 0 0", "until EOF".
inline constexpr std::string_view until_prefix = "until ";

/// `name` or `name[count]`, with or without `: type`.
struct Declaration {
  std::string name;
  std::optional<std::string> count;  ///< "n", "2..n", or empty for the rest of the line.
  std::string type;                  ///< Empty for an integer.

  friend bool operator==(const Declaration&, const Declaration&) = default;
};

struct LayoutLine {
  enum class Form {
    Values,  ///< `n a[n]`
    Lines,   ///< `m lines: u v`
    Kinds,   ///< `q lines: 1 x | 2 l r`
    Blocks,  ///< `m blocks: k; a[k]`
    Tests    ///< `t times:`, which repeats all that follows.
  };

  Form form = Form::Values;
  std::string count;
  std::vector<Declaration> values;
  std::vector<LayoutLine> parts;  ///< The kinds of line, or the lines of a block.
  std::string tag;                ///< The first word of a kind of line.
  std::string name;               ///< After `as`.
  int number = 0;                 ///< Within the layout, from 1.

  friend bool operator==(const LayoutLine&, const LayoutLine&) = default;
};
using LayoutLines = std::vector<LayoutLine>;

/// Throws a UserError whose line counts within `lines`.
LayoutLines read_layout_lines(std::span<const std::string> lines);
std::vector<std::string> write_layout_lines(const LayoutLines& lines);

bool is_layout_name(std::string_view text);
[[noreturn]] void refuse_layout(int line, const std::string& message);

/// Calls `visit` on each declaration of the lines and of their parts, in order.
template <typename Lines, typename Visit>
void for_each_declaration(Lines& lines, const Visit& visit) {
  for (auto& line : lines) {
    for (auto& value : line.values) visit(value);
    for_each_declaration(line.parts, visit);
  }
}

}  // namespace judge::gen
