/// From the written lines of a layout to its tree and its signature.

#include "generators/layout/layout.h"

#include <algorithm>
#include <set>
#include <utility>

#include "judge/base/text.h"

namespace judge::gen {
namespace {

using CountKind = LayoutCount::Kind;

constexpr std::size_t most_line_kinds = 32;
constexpr int largest_first_index = 1000;

bool is_plain_integer(const Declaration& value) {
  return !value.count && (value.type.empty() || value.type == "int" || value.type == "long" ||
                          value.type == "integer");
}

bool has_position(std::string_view count) {
  const auto tokens = tokenize(count);
  return tokens && std::ranges::count(*tokens, "i", &Token::text) > 0;
}

/// The name that a count is, as `k` is of "k", "1..k" and "0..k - 1". Else some other text.
std::string counting_name(std::string_view count) {
  std::string text = replace_all(count, " ", "");
  if (text.starts_with("1..")) return text.substr(3);
  return text.starts_with("0..") && text.ends_with("-1") ? text.substr(3, text.size() - 5) : text;
}

bool counts_something(const std::string& name, const LayoutLine& line) {
  const auto is_counted = [&](const Declaration& value) {
    return value.count && counting_name(*value.count) == name;
  };
  return std::ranges::any_of(line.values, is_counted) ||
         std::ranges::any_of(line.parts, [&](const LayoutLine& part) {
           return counting_name(part.count) == name || counts_something(name, part);
         });
}

class LayoutBuilder {
 public:
  Layout run(const LayoutLines& lines) {
    layout_.signature.methods = {{"main"}};
    for (const LayoutLine& line : lines) {
      number_ = line.number;
      add_line(line, layout_.nodes, nullptr);
    }
    if (layout_.nodes.empty()) refuse("the layout names no value");
    return std::move(layout_);
  }

 private:
  [[noreturn]] void refuse(const std::string& message) const { refuse_layout(number_, message); }

  std::vector<Parameter>& parameters() { return layout_.signature.methods.front().parameters; }
  int next_argument() { return static_cast<int>(parameters().size()); }

  void claim(const std::string& name) {
    if (!names_.insert(name).second) refuse("the name " + name + " is used twice");
    if (names_.size() > most_layout_names) refuse("a layout may have at most 64 names");
  }

  void add_line(const LayoutLine& line, LayoutNodes& nodes, const LayoutLine* row) {
    using enum LayoutLine::Form;
    if (depth_ > 0 && (line.form == Tests || line.form == Kinds)) {
      refuse("a block can hold neither tests nor kinds of line");
    }
    if (line.form == Tests) start_tests(line.count);
    if (line.form == Kinds) {
      add_kinds(line);
    } else if (line.form == Lines || line.form == Blocks) {
      add_repetition(line.count, nodes, [&](LayoutNodes& body) {
        for (const LayoutLine& part : line.parts) add_line(part, body, &line);
        if (line.form == Lines) add_row(line, body);
      });
    } else if (!line.values.empty()) {
      add_values(line, nodes, row);
    }
  }

  /// The count may have a line of its own before this one, or be left to this one to declare.
  void start_tests(const std::string& count) {
    const bool is_declared = parameters().size() == 1 && parameters()[0].name == count &&
                             parameters()[0].type == int64_type;
    const bool is_open = count.starts_with(until_prefix);
    const bool is_first = layout_.nodes.empty() || (is_declared && !layout_.signature.is_design());
    if (layout_.tests || !is_first || (!is_open && !is_layout_name(count))) {
      refuse(
          "`times:` comes once, after nothing but the number of tests; for what repeats within "
          "a test, write `m lines: u v` or `m blocks: k; a[k]`");
    }
    parameters().clear();
    layout_.nodes.clear();
    layout_.tests = read_count(count, nullptr);
    if (is_open) layout_.tests->text = "tests";
    names_.insert(layout_.tests->text);
  }

  /// If the count is an integer of the same row, that is among `nodes`.
  LayoutCount read_count(const std::string& written, LayoutNodes* nodes) {
    if (written.empty()) return {.kind = CountKind::RestOfLine};
    if (written.starts_with(until_prefix)) {
      if (depth_ > 0) refuse("what is within a row cannot go on until a sentinel");
      const auto words = split_words(std::string_view(written).substr(until_prefix.size()));
      layout_.is_open_ended = true;
      LayoutCount count{.kind = CountKind::Until, .text = written};
      if (words.size() != 1 || words[0] != "EOF") count.sentinel.assign(words.begin(), words.end());
      return count;
    }
    LayoutCount count{.text = written};
    if (const std::size_t dots = written.find(".."); dots != written.npos) {
      count.first = parse_number<int>(trim(std::string_view(written).substr(0, dots)));
      if (!count.first || std::abs(std::int64_t{*count.first}) > largest_first_index) {
        refuse("a range starts at a small number, as `2..n` does");
      }
      count.text = trim(std::string_view(written).substr(dots + 2));
    }
    if (LengthNode* length =
            nodes != nullptr ? find_length(counting_name(written), *nodes) : nullptr) {
      if (length->argument != none) refuse(length->name + " can count only one list of its row");
      length->argument = next_argument();
      return {.kind = CountKind::OfRow, .text = length->name, .first = count.first};
    }
    if (depth_ == 1 && !names_.contains("i") && has_position(count.text)) {
      count.kind = CountKind::ByPosition;
    }
    return count;
  }

  static LengthNode* find_length(const std::string& name, LayoutNodes& nodes) {
    for (LayoutNode& node : nodes) {
      auto* length = std::get_if<LengthNode>(&node.part);
      if (length != nullptr && length->name == name) return length;
    }
    return nullptr;
  }

  void add_repetition(const std::string& count, LayoutNodes& nodes,
                      const std::function<void(LayoutNodes&)>& add_body) {
    RepeatNode repeat{.count = read_count(count, &nodes), .first_argument = next_argument()};
    ++depth_;
    add_body(repeat.body);
    --depth_;
    repeat.end_argument = next_argument();
    if (repeat.count.kind == CountKind::OfRow && repeat.end_argument > repeat.first_argument + 1) {
      refuse(repeat.count.text + " can count only one list of its row, or rows of integers");
    }
    for (const LayoutNode& node : repeat.body) {
      const auto* length = std::get_if<LengthNode>(&node.part);
      if (length != nullptr && length->argument == none) {
        refuse(length->name + " can count only a list that follows it in its own row");
      }
    }
    nodes.push_back({std::move(repeat), number_});
  }

  ValueNode typed(const Declaration& value) const {
    ValueNode node{.name = value.name, .takes_line = value.type == "line"};
    const std::string& type = value.type;
    if (type.starts_with("real(") && type.ends_with(')')) {
      const std::string_view places = std::string_view(type).substr(type.find('(') + 1);
      node.decimals = parse_number<int>(places.substr(0, places.size() - 1));
      if (!node.decimals || *node.decimals < 0 || *node.decimals > usual_decimals) {
        refuse("a real has up to 5 decimals, as in real(2)");
      }
    }
    if (node.decimals || type == "real" || type == "double" || type == "float") {
      node.base = double_type;
    } else if (type == "string" || node.takes_line) {
      node.base = string_type;
    } else if (type == "char") {
      node.base = char_type;
    } else if (!is_plain_integer({.type = type})) {
      refuse("unknown type '" + type + "': use int, real, string, char or line");
    }
    return node;
  }

  void add_argument(ValueNode node, LayoutNodes& nodes) {
    claim(node.name);
    node.argument = next_argument();
    parameters().push_back({node.name, node.base.in_lists(depth_)});
    nodes.push_back({std::move(node), number_});
  }

  /// `row` is the line of the repetition that holds these values, if one does.
  void add_values(const LayoutLine& line, LayoutNodes& nodes, const LayoutLine* row) {
    for (const Declaration& value : line.values) {
      ValueNode node = typed(value);
      if (node.takes_line && (value.count || &value != &line.values.back())) {
        refuse("a value of the type line is single, and the last of its line");
      }
      if (row != nullptr && is_plain_integer(value) && counts_something(value.name, *row)) {
        claim(value.name);
        nodes.push_back({LengthNode{value.name}, number_});
      } else if (!value.count) {
        add_argument(std::move(node), nodes);
      } else if (node.base == char_type && !value.count->empty()) {
        node.base = string_type;
        node.letters = read_count(*value.count, &nodes);
        if (node.letters->kind == CountKind::Until) refuse("a word cannot end at a sentinel");
        add_argument(std::move(node), nodes);
      } else {
        add_repetition(*value.count, nodes, [&](LayoutNodes& body) { add_argument(node, body); });
      }
    }
    nodes.push_back({LineEndNode{}, number_});
  }

  /// Several integers make one list of rows with named columns. Anything else is a list apiece.
  void add_row(const LayoutLine& line, LayoutNodes& body) {
    const std::vector<Declaration>& columns = line.values;
    if (columns.size() < 2 || !std::ranges::all_of(columns, is_plain_integer)) {
      if (!line.name.empty()) refuse("`as` names rows of two or more integers");
      return add_values(line, body, &line);
    }
    const std::string stem = columns[0].name == "u" && columns[1].name == "v" ? "edges" : "rows";
    const std::string name = !line.name.empty()      ? line.name
                             : names_.contains(stem) ? stem + std::to_string(number_)
                                                     : stem;
    if (!is_layout_name(name)) refuse("expected a name after `as`");
    claim(name);
    for (int position = 0; const Declaration& column : columns) {
      claim(column.name);
      body.push_back({ValueNode{column.name, next_argument(), position++}, number_});
    }
    body.push_back({LineEndNode{}, number_});
    parameters().push_back({name, Type(int64_type).in_lists(depth_ + 1)});
  }

  void add_kinds(const LayoutLine& line) {
    Signature& signature = layout_.signature;
    if (signature.is_design()) refuse("a layout may have only one list of kinds of line");
    if (line.parts.size() > most_line_kinds) refuse("there may be at most 32 kinds of line");
    signature.class_name = signature.method().name;
    KindsNode node{.count = read_count(line.count, nullptr), .arguments_before = next_argument()};
    std::set<std::string> operand_names;
    for (const LayoutLine& part : line.parts) {
      if (std::ranges::count(node.kinds, part.tag, &LineKind::tag) > 0) {
        refuse("the tag " + part.tag + " is used twice");
      }
      LineKind& kind = node.kinds.emplace_back(LineKind{part.tag});
      Method method{name_of_kind(part.tag, node.kinds.size())};
      for (const Declaration& value : part.values) {
        ValueNode& operand = kind.operands.emplace_back(typed(value));
        if (value.count || operand.takes_line) refuse("a kind of line holds single words only");
        const bool is_repeated =
            std::ranges::count(kind.operands, value.name, &ValueNode::name) > 1;
        if (operand_names.insert(value.name).second || is_repeated) claim(value.name);
        operand.argument = static_cast<int>(kind.operands.size());
        method.parameters.push_back({value.name, operand.base});
      }
      signature.methods.push_back(std::move(method));
    }
    layout_.nodes.push_back({std::move(node), number_});
  }

  Layout layout_;
  std::set<std::string> names_;
  int number_ = 0;
  int depth_ = 0;  ///< Of the repetitions around what is being added.
};

}  // namespace

std::string name_of_kind(const std::string& tag, std::size_t place) {
  if (is_layout_name(tag) && tag != "main") return tag;
  return "type" + (std::ranges::all_of(tag, is_digit) ? tag : std::to_string(place));
}

Layout build_layout(const LayoutLines& lines) { return LayoutBuilder().run(lines); }

}  // namespace judge::gen
