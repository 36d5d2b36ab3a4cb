#pragma once

/// The layout of a problem's standard input, which stands in for a signature. It is a tree of
/// sequence, repetition and choice. Each value is an argument, within a list for each repetition
/// around it. Kinds of line are modelled as the calls of a design class.

#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "generators/language/reader.h"
#include "generators/layout/syntax.h"
#include "generators/signature.h"

namespace judge::gen {

/// Reals are printed with so many decimals, unless their type says fewer.
inline constexpr int usual_decimals = 5;

/// How many there are of something.
struct LayoutCount {
  enum class Kind {
    Arithmetic,  ///< On the single integers before it.
    ByPosition,  ///< The same, and on the position `i` of its row.
    OfRow,       ///< The integer of this name in the same row.
    RestOfLine,
    Until  ///< Up to the sentinel or, without one, the end of the input.
  };

  Kind kind = Kind::Arithmetic;
  std::string text;
  std::optional<int> first;  ///< The first index, if it is written as a range.
  std::vector<std::string> sentinel;
  Expr expr;  ///< Set by `describe_layout`, for the first two kinds.
};

/// One word of the input, or one line with its spaces.
struct ValueNode {
  std::string name;
  int argument = 0;   ///< In a kind of line, its position after the tag.
  int column = none;  ///< If its argument holds rows of integers: `m lines: u v`.
  Type base = int64_type;
  bool takes_line = false;
  std::optional<int> decimals;
  std::optional<LayoutCount> letters;  ///< Of a word of stated length.
};

/// The `k` of `k a[k]` within a row. It is no argument, but the length of one.
struct LengthNode {
  std::string name;
  int argument = none;
};

struct LineEndNode {};

struct LineKind {
  std::string tag;
  std::vector<ValueNode> operands;
};

/// The lines that each start with one of several tags. They are the last argument.
struct KindsNode {
  LayoutCount count;
  std::vector<LineKind> kinds;
  int arguments_before = 0;
};

struct LayoutNode;
using LayoutNodes = std::vector<LayoutNode>;

struct RepeatNode {
  LayoutCount count;
  LayoutNodes body;
  int first_argument = 0;  ///< The arguments from here to the end each get an element a round.
  int end_argument = 0;
};

struct LayoutNode {
  std::variant<ValueNode, LengthNode, LineEndNode, RepeatNode, KindsNode> part;
  int line = 0;  ///< Within the layout, from 1.
};

struct Layout {
  /// How often all the rest comes. Its text is the count's name, which is `tests` if it has none.
  std::optional<LayoutCount> tests;
  LayoutNodes nodes;
  Signature signature;
  bool is_open_ended = false;  ///< Something goes on up to a sentinel or the end of the input.
};

/// What constraints call a kind of line: its tag if that is a word, else `type1`, `type2` and so
/// on. `place` counts the kinds from 1, and serves where the tag is no number.
std::string name_of_kind(const std::string& tag, std::size_t place);

/// Throws a UserError with the number of the line at fault.
Layout build_layout(const LayoutLines& lines);
/// Reads each count, and states the lengths and names that the layout implies. Throws likewise.
Description describe_layout(Layout& layout);

/// The tests as text: values separated by one space, and every line ended.
std::string print_tests(const Layout& layout, std::span<const Input> tests);

struct ParsedText {
  std::vector<Input> tests;
  std::optional<std::string> fault;  ///< Why the text does not follow the layout.
};

/// What a search for a layout needs to know of a parse.
struct ParseTrace {
  ParsedText parsed;
  std::size_t end = 0;  ///< How much of the text was read.
  /// If the fault is a word of the wrong type: the name that was to be read, and that word.
  std::optional<std::pair<std::string, std::string>> mistyped;
};

/// By default any white space separates values, as it does for the solutions that read them.
struct ParseRules {
  bool is_exact = false;   ///< Lines end where the layout ends them, and no integer is padded.
  bool is_prefix = false;  ///< Only one test is read, and the text may go on.
};

ParseTrace parse_tests(const Layout& layout, const Model& model, std::string_view text,
                       ParseRules rules = {});

}  // namespace judge::gen
