/// Text as tests.

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "generators/layout/layout.h"
#include "generators/layout/row_lengths.h"
#include "generators/model/evaluate.h"
#include "judge/base/match.h"
#include "judge/base/text.h"
#include "judge/base/vectors.h"

namespace judge::gen {
namespace {

constexpr std::string_view spaces_of_a_line = " \t\v\f\r";
/// Empty lists take no text, so nested counts could otherwise ask for any amount of work.
constexpr std::size_t most_rounds_a_byte = 4;

template <typename Numeric>
std::optional<Value> numeric(std::string_view word) {
  const auto number = parse_number<Numeric>(word);
  if (!number || !std::isfinite(*number)) return std::nullopt;
  return *number;
}

class TextParser {
 public:
  TextParser(const Model& model, std::string_view text, ParseRules rules)
      : model_(model), text_(text), rules_(rules) {}

  ParseTrace run(const Layout& layout) {
    const auto read_test = [&] {
      test_.assign(model_.arguments.size(), Value::List{});
      read_nodes(layout.nodes);
      parsed_.tests.push_back(std::move(test_));
    };
    if (!layout.tests) {
      read_test();
    } else if (layout.tests->kind == LayoutCount::Kind::Until) {
      rules_.is_prefix ? read_test() : repeat(*layout.tests, read_test);
    } else {
      const Number count = read_integer(layout.tests->text);
      end_line();
      const std::size_t tests = checked_count(count, layout.tests->text);
      for (std::size_t i = 0; i < (rules_.is_prefix ? 1 : tests) && starts_round(); ++i)
        read_test();
    }
    const std::size_t end = at_;
    if (!rules_.is_prefix && !parsed_.fault && !next_word().empty()) {
      fail("the input goes on after its last value");
    }
    return {std::move(parsed_), end, std::move(mistyped_)};
  }

 private:
  void fail(const std::string& message) {
    if (parsed_.fault) return;
    const auto line = std::ranges::count(text_.substr(0, at_), '\n') + 1;
    parsed_.fault = "line " + std::to_string(line) + ": " + message;
  }

  bool is_at_line_end() const {
    const std::size_t next = text_.find_first_not_of(spaces_of_a_line, at_);
    return next == text_.npos || text_[next] == '\n';
  }

  std::string_view next_word() {
    const std::size_t start = text_.find_first_not_of(white_space, at_);
    if (start == text_.npos || (rules_.is_exact && is_line_open_ && is_at_line_end())) return {};
    at_ = std::min(text_.find_first_of(white_space, start), text_.size());
    is_line_open_ = true;
    return text_.substr(start, at_ - start);
  }

  void end_line() {
    if (!std::exchange(is_line_open_, false)) return;
    if (is_at_line_end()) {
      at_ = std::min(text_.find('\n', at_), text_.size() - 1) + 1;
    } else if (rules_.is_exact) {
      fail("the line goes on after its last value");
    }
  }

  /// The rest of the line after one space, or the whole of a new line.
  Value read_rest_of_line(const std::string& name) {
    if (at_ == text_.size()) fail("the input ends where " + name + " should be");
    if (is_line_open_ && text_.substr(at_).starts_with(' ')) ++at_;
    std::string_view line = text_.substr(at_, text_.find('\n', at_) - at_);
    at_ += line.size();
    is_line_open_ = true;
    if (line.ends_with('\r')) line.remove_suffix(1);
    return std::string(line);
  }

  Value read_value(const ValueNode& node) {
    if (node.takes_line) return read_rest_of_line(node.name);
    const std::string_view word = next_word();
    const Type base = node.base;
    std::optional<Value> value;
    if (base == int64_type) value = numeric<std::int64_t>(word);
    if (base == double_type) value = numeric<double>(word);
    if (base == string_type || (base == char_type && word.size() == 1)) value = std::string(word);
    if (rules_.is_exact && value && value->is_integer() &&
        std::to_string(value->integer()) != word) {
      value.reset();
    }
    if (word.empty()) fail("the input ends where " + node.name + " should be");
    if (!value && !parsed_.fault) {
      const char* kind = base == int64_type  ? "a 64-bit integer"
                         : base == char_type ? "one character"
                                             : "a number";
      fail(node.name + " should be " + kind + ", not `" + abridge(word, longest_excerpt) + "`");
      mistyped_ = {node.name, std::string(word)};
    }
    return std::move(value).value_or(Value());
  }

  Number read_integer(const std::string& name) {
    const Value value = read_value({.name = name});
    return parsed_.fault ? 0 : value.integer();
  }

  /// No count can pass the text's size, so a wrong one cannot ask for much memory.
  std::size_t checked_count(Number count, const std::string& name) {
    if (count < 0 || count > text_.size()) {
      fail(name + " is " + to_string(count) + ", which cannot be the count of what follows");
    }
    return parsed_.fault ? 0 : static_cast<std::size_t>(count);
  }

  /// For a count that is stated, in one way or another.
  std::size_t stated(const LayoutCount& count) {
    if (parsed_.fault) return 0;
    if (count.kind == LayoutCount::Kind::OfRow)
      return checked_count(lengths_[count.text], count.text);
    const Evaluator evaluator(model_, test_);
    return checked_count(count.kind == LayoutCount::Kind::ByPosition
                             ? *evaluator.evaluate(at_position(count.expr, constant(positions_[0])))
                             : *evaluator.evaluate(count.expr),
                         count.text);
  }

  bool starts_round() {
    ++rounds_;
    if (rounds_ > most_rounds_a_byte * (text_.size() + 1))
      fail("the input is too short for its counts");
    return !parsed_.fault;
  }

  bool take_sentinel(const LayoutCount& count) {
    if (text_.find_first_not_of(white_space, at_) == text_.npos) {
      if (!count.sentinel.empty())
        fail("the input ends without `" + join(count.sentinel, " ") + "`");
      return true;
    }
    const auto before = std::pair(at_, is_line_open_);
    const auto is_next = [&](const std::string& word) { return next_word() == word; };
    if (!count.sentinel.empty() && std::ranges::all_of(count.sentinel, is_next)) {
      if (!before.second) end_line();
      return true;
    }
    std::tie(at_, is_line_open_) = before;
    return false;
  }

  void repeat(const LayoutCount& count, const auto& read_round) {
    if (count.kind == LayoutCount::Kind::Until) {
      while (starts_round() && !take_sentinel(count)) read_round();
    } else if (count.kind == LayoutCount::Kind::RestOfLine) {
      while (starts_round() && !is_at_line_end()) read_round();
      is_line_open_ = is_line_open_ || at_ < text_.size();  // An empty list takes its line too.
    } else {
      for (std::size_t left = stated(count); left > 0 && starts_round(); --left) read_round();
    }
  }

  /// An argument's part for the present round of each repetition.
  Value& present(int argument) {
    Value* value = &test_[argument];
    for (const std::size_t position : positions_) value = &value->list()[position];
    return *value;
  }

  void read_repeat(const RepeatNode& node) {
    repeat(node.count, [&] {
      for (int argument = node.first_argument; argument < node.end_argument; ++argument) {
        present(argument).list().emplace_back(Value::List{});
      }
      positions_.push_back(present(node.first_argument).length() - 1);
      read_nodes(node.body);
      positions_.pop_back();
    });
  }

  void read_kinds(const KindsNode& node) {
    repeat(node.count, [&] {
      const std::string_view tag = next_word();
      const auto kind = std::ranges::find(node.kinds, tag, &LineKind::tag);
      if (kind == node.kinds.end()) {
        return fail("the line should start with " +
                    join(transformed(node.kinds, &LineKind::tag), " or ") + ", not `" +
                    abridge(tag, longest_excerpt) + "`");
      }
      Value::List call{kind - node.kinds.begin() + 1};
      for (const ValueNode& operand : kind->operands) call.push_back(read_value(operand));
      test_.back().list().emplace_back(std::move(call));
      end_line();
    });
  }

  void read_argument(const ValueNode& node) {
    Value value = read_value(node);
    // The model checks other stated lengths, but has no place for a row's own count.
    const bool is_checked =
        node.letters && (rules_.is_exact || node.letters->kind == LayoutCount::Kind::OfRow);
    if (is_checked && stated(*node.letters) != value.length()) {
      fail(node.name + " should have " + node.letters->text + " characters");
    }
    if (node.column == none) {
      present(node.argument) = std::move(value);
    } else {
      present(node.argument).list().push_back(std::move(value));
    }
  }

  void read_nodes(const LayoutNodes& nodes) {
    for (auto node = nodes.begin(); node != nodes.end() && !parsed_.fault; ++node) {
      match(
          node->part, [&](const ValueNode& value) { read_argument(value); },
          [&](const LengthNode& length) { lengths_[length.name] = read_integer(length.name); },
          [&](LineEndNode) { end_line(); }, [&](const RepeatNode& part) { read_repeat(part); },
          [&](const KindsNode& kinds) { read_kinds(kinds); });
    }
  }

  const Model& model_;
  std::string_view text_;
  ParseRules rules_;
  std::size_t at_ = 0;
  bool is_line_open_ = false;  ///< A value has been read since the layout last ended a line.
  std::size_t rounds_ = 0;
  Input test_;
  std::vector<std::size_t> positions_;
  std::map<std::string, Number> lengths_;  ///< The counts of the present rows.
  ParsedText parsed_;
  std::optional<std::pair<std::string, std::string>> mistyped_;
};

}  // namespace

ParseTrace parse_tests(const Layout& layout, const Model& model, std::string_view text,
                       ParseRules rules) {
  return TextParser(model, text, rules).run(layout);
}

}  // namespace judge::gen
