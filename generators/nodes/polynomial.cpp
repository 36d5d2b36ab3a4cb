/// A linked list of terms, each written as [coefficient, power]: [[5,3],[-7,0]].

#include "generators/nodes/modelled.h"
#include "generators/nodes/notation.h"

namespace judge::gen {
namespace {

/// Its parts are the coefficients and the powers.
struct PolynomialVariant final : ModelledVariant {
  enum { Coefficient, Exponent, Next };
  using ModelledVariant::ModelledVariant;

  NodeId build(const Value& written, NodeTable& table) const override {
    const auto add = [](const Value& item, NodeTable& nodes) {
      const NodeId node = add_integer_node(written_tuple(item, 2)[0], nodes);
      nodes.at(node, Exponent) = written_integer(item.list()[1]);
      return node;
    };
    return first_node(build_chain(written_list(written), table, Next, add));
  }

  Value print(const NodeTable& table, NodeId head) const override {
    Value::List terms;
    for (const NodeId node : follow_chain(table, head, Next)) {
      terms.emplace_back(Value::List{table.value(node), table.at(node, Exponent)});
    }
    return terms;
  }

  Input split(const Value& written) const override {
    Input parts(2, Value::List());
    for (const Value& term : written.list()) {
      for (const int field : {Coefficient, Exponent})
        parts[field].list().push_back(term.list()[field]);
    }
    return parts;
  }

  Value join(const Input& parts) const override {
    Value::List terms;
    for (std::size_t i = 0; i < parts[0].length(); ++i) {
      terms.emplace_back(Value::List{parts[0].list()[i], parts[1].list()[i]});
    }
    return terms;
  }

  void state(LineParser& line, NodeParts parts) const override {
    name_part(line, "PolyNode.coefficient", parts[0]);
    name_part(line, "PolyNode.power", parts[1]);
    line.definitions.emplace_back("n", Term{variable(parts[0])});
  }

  bool read(LineParser& line, NodeParts parts) const override {
    const Expr power = each_of(line, parts[1]);
    Expr next = power;
    next.operands[0] = next.operands[0] + constant(1);
    return line.take("polynode . power > polynode . next . power") &&
           relate(line, power, RelationOp::Greater, next);
  }
};

}  // namespace

const NodeVariant& polynomial_variant() {
  static const PolynomialVariant variant({.type = {"PolyNode", "polynomial", Notation::Own},
                                          .class_name = "PolyNode",
                                          .fields = {{"coefficient", NodeField::Holds::Integer},
                                                     {"power", NodeField::Holds::Integer},
                                                     {"next"}},
                                          .plain = Type(int32_type).in_lists(2)},
                                         list_node, {"power"});
  return variant;
}

}  // namespace judge::gen
