/// A list of tokens that is one expression in reverse Polish notation.

#include <algorithm>

#include "generators/shapes/strings.h"
#include "generators/text/writer.h"

namespace judge::gen {
namespace {

constexpr std::string_view binary_operators = "+-*/%^&|";
/// Drafts hold few operators. With this chance an operand becomes one, where one may stand.
constexpr double early_operator_chance = 0.5;

bool is_operator_token(const Value& token) {
  return token.string().size() == 1 && judge::contains(binary_operators, token.string());
}

class PostfixExpression final : public FieldShape {
 public:
  using FieldShape::FieldShape;

 private:
  Complaint check(const Plan& plan, const Value& tokens) const override {
    std::uint64_t operands = 0;
    for (const Value& token : tokens.list()) {
      if (is_operator_token(token) && operands < 2) {
        return "in " + plan[field_].name + ", " + quoted_value(token) + " has " +
               counted(operands, "operand");
      }
      operands = is_operator_token(token) ? operands - 1 : operands + 1;
    }
    if (operands == 1) return std::nullopt;
    return plan[field_].name + " leaves " + counted(operands, "value");
  }

  void repair(InputDraft& draft, Value& value) const override {
    const Words operators = legal_operators(draft);
    Value::List& tokens = value.list();
    if (operators.empty() || tokens.empty() || !check(draft.plan, value)) return;
    if (tokens.size() % 2 == 0) tokens.pop_back();
    const auto first_operand = std::ranges::find_if_not(tokens, is_operator_token);
    Value operand = first_operand == tokens.end() ? "1" : *first_operand;
    std::size_t operands = 0;
    std::size_t rest = tokens.size();
    for (Value& token : tokens) {
      if (!is_operator_token(token)) operand = token;
      const bool must_reduce = operands > --rest;
      if (operands < 2) {
        token = operand;
      } else if (!is_operator_token(token) &&
                 (must_reduce ||
                  (!draft.is_orderly && draft.random.chance(early_operator_chance)))) {
        token = pick(operators, draft.random);
      }
      operands = is_operator_token(token) ? operands - 1 : operands + 1;
    }
  }

  Words legal_operators(const InputDraft& draft) const {
    const PlannedField& token = draft.plan[draft.plan[field_].item];
    Words operators;
    for (const char sign : binary_operators) {
      if (token.writer ? token.writer->automaton().accepts({&sign, 1})
                       : draft.legal(token.item).contains(sign)) {
        operators.emplace_back(1, sign);
      }
    }
    return operators;
  }

  std::vector<Relation> requirements(const Plan& plan) const override {
    if (!plan[field_].is_global) return {};
    const Expr parity = combine(Op::Remainder, variable(plan[field_].variable), constant(2));
    return {{constant(1), RelationOp::AtMost, parity}};
  }
};

bool read_postfix(LineParser& line, const Term& subject) {
  line.take("a/an/valid/arithmetic/expression/in~");
  if (!line.take("reverse polish notation/expression") && !line.take("postfix notation/expression"))
    return false;
  const auto id = field_of(line, subject);
  return id && line.model[*id].kind == Kind::List &&
         line.model[line.model[*id].item].kind == Kind::Text &&
         line.add(PostfixExpression(*id), line.model[*id].name + " is in reverse Polish notation");
}

}  // namespace

Phrases postfix_phrases() { return {{Slot::AfterIs, read_postfix}}; }

}  // namespace judge::gen
