/// What a layout implies: the lengths of its lists, and the names that constraints may use.

#include <algorithm>
#include <ranges>
#include <utility>

#include "generators/layout/layout.h"
#include "generators/layout/row_lengths.h"
#include "generators/layout/spelling.h"
#include "generators/shapes/decimals.h"
#include "judge/base/error.h"
#include "judge/base/match.h"
#include "judge/base/text.h"

namespace judge::gen {
namespace {

class LayoutDescriber {
 public:
  explicit LayoutDescriber(const Signature& signature) : description_(signature) {
    model().is_of_text = true;
  }

  Description run(LayoutNodes& nodes) {
    describe_nodes(nodes);
    description_.respell = contest_spelling(std::move(first_indexes_));
    return std::move(description_);
  }

 private:
  using enum LayoutCount::Kind;

  Model& model() { return description_.model; }

  /// The field of an argument within so many of its lists.
  FieldId field_at(int argument, std::size_t depth) {
    FieldId field = model().arguments[argument];
    for (; depth > 0; --depth) field = model()[field].item;
    return field;
  }

  void describe_nodes(LayoutNodes& nodes) {
    for (LayoutNode& node : nodes) {
      line_ = node.line;
      match(
          node.part, [&](ValueNode& value) { describe_value(value, nodes); },
          [&](const LengthNode& length) {
            name_rows(length.name,
                      {everywhere(model(), field_at(length.argument, around_.size()))});
          },
          [](LineEndNode) {},
          [&](RepeatNode& repeat) {
            read_count(repeat.count, repeat.first_argument);
            around_.push_back(&repeat);
            describe_nodes(repeat.body);
            around_.pop_back();
          },
          [&](KindsNode& kinds) { describe_kinds(kinds); });
    }
  }

  void read_count(LayoutCount& count, int argument) {
    if (count.kind != Arithmetic && count.kind != ByPosition) return;
    std::optional<Expr> expr;
    if (const auto tokens = tokenize(count.text)) {
      LineParser line{model(), description_.names, Cursor(*tokens)};
      expr = read_number(line);
      if (!line.cursor.at(TokenKind::End)) expr.reset();
    }
    const auto is_unusable = [&](const Expr& part) {
      if (part.is(Op::Index)) return count.kind != ByPosition || part.index() != 0;
      if (!part.is(Op::Field)) return part.is(Op::Decimal);
      const Field& field = model()[part.field()];
      return field.kind != Kind::Integer || !field.is_global || field.argument >= argument;
    };
    if (!expr || any_part(*expr, is_unusable)) {
      refuse_layout(line_, "the count `" + abridge(count.text, longest_excerpt) +
                               "` must be arithmetic on single integers that come before it");
    }
    count.expr = std::move(*expr) + constant(1 - count.first.value_or(1));
    if (count.first) count.text = spell(model(), count.expr);
    if (count.kind == ByPosition) {
      const int first_row = around_.front()->count.first.value_or(0);
      count.expr = at_position(count.expr, Expr{Op::Index} + constant(first_row));
    }
  }

  void state_length(FieldId field, RelationOp comparison, const Expr& expr,
                    const std::string& text) {
    const Expr length = everywhere(model(), field);
    ModelBuilder builder{model()};
    builder.relate(length, comparison, expr);
    builder.commit(spell(model(), length) + (comparison == RelationOp::Equal ? " == " : " >= ") +
                   text);
  }

  void state_count(FieldId list, const LayoutCount& count) {
    model().fields[list].first_index = count.first.value_or(0);
    if (count.kind == Arithmetic) state_length(list, RelationOp::Equal, count.expr, count.text);
    if (count.kind != ByPosition) return;
    ModelBuilder builder{model()};
    state_row_lengths(builder, list, count.expr);
    builder.commit(spell(model(), everywhere(model(), list)) + " == " + count.text);
  }

  void state_decimals(FieldId real, const ValueNode& value) {
    if (!value.decimals) return;
    ModelBuilder builder{model()};
    builder.shapes.push_back(few_decimals(real, *value.decimals));
    builder.commit(value.name + ": real(" + std::to_string(*value.decimals) + ")");
  }

  /// Notes where the indexes of a name start, at each level.
  void note_first_indexes(const std::string& name, const std::optional<LayoutCount>& letters) {
    std::vector<int>& firsts = first_indexes_[name];
    for (const RepeatNode* repeat : around_) firsts.push_back(repeat->count.first.value_or(0));
    if (letters) firsts.push_back(letters->first.value_or(0));
  }

  /// Gives a name to one number of each row.
  void name_rows(const std::string& name, const Term& term) {
    description_.define(replace_all(name, "_", ""), term);
    note_first_indexes(name, std::nullopt);
  }

  void name_columns(FieldId row, const LayoutNodes& columns) {
    const auto width = std::ssize(columns) - 1;  // The last ends the line.
    if (width > most_columns) refuse_layout(line_, "a row may have at most 32 named columns");
    state_length(row, RelationOp::Equal, constant(width), std::to_string(width));
    for (int position = 0; position < width; ++position) {
      name_rows(std::get<ValueNode>(columns[position].part).name,
                whole(model(), column_of(model(), row, position)));
    }
  }

  void describe_value(ValueNode& value, const LayoutNodes& siblings) {
    if (value.column > 0) return;
    const FieldId own = field_at(value.argument, around_.size());
    const std::string name = model()[model().arguments[value.argument]].name;
    note_first_indexes(name, value.letters);
    if (value.column == 0) name_columns(own, siblings);
    if (value.letters) {
      read_count(*value.letters, value.argument);
      state_count(own, *value.letters);
    }
    if (value.base == string_type && !value.takes_line) {
      state_length(own, RelationOp::AtLeast, constant(1), "1");
    }
    state_decimals(own, value);
    for (std::size_t depth = around_.size(); depth-- > 0;) {
      const RepeatNode& repeat = *around_[depth];
      const FieldId list = field_at(value.argument, depth);
      state_count(list, repeat.count);
      if (repeat.count.kind == Until && value.argument > repeat.first_argument) {
        const Expr first = variable(model().arguments[repeat.first_argument]);
        state_length(list, RelationOp::Equal, first, spell(model(), first));
      }
    }
    // After `n lines: x`, constraints write `x` for what each line holds.
    const bool is_in_lines =
        around_.size() == 1 && std::holds_alternative<LineEndNode>(siblings.back().part);
    if (is_in_lines && around_[0]->count.kind == Arithmetic && !around_[0]->count.first &&
        value.column == none && !value.letters) {
      description_.names.find(name)->second = whole(model(), own);
    }
  }

  void describe_kinds(KindsNode& node) {
    read_count(node.count, node.arguments_before);
    const FieldId calls = model().arguments.back();
    state_count(calls, node.count);
    const std::vector<FieldId> fields = model()[model()[calls].item].columns;
    auto field = fields.begin();
    for (const LineKind& kind : node.kinds) {
      for (const ValueNode& operand : kind.operands) {
        if (operand.base == string_type)
          state_length(*field, RelationOp::AtLeast, constant(1), "1");
        state_decimals(*field++, operand);
      }
    }
  }

  Description description_;
  FirstIndexes first_indexes_;
  std::vector<const RepeatNode*> around_;  ///< Outermost first.
  int line_ = 0;
};

}  // namespace

Description describe_layout(Layout& layout) {
  return LayoutDescriber(layout.signature).run(layout.nodes);
}

}  // namespace judge::gen
