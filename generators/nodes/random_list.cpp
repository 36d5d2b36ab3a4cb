/// Each node's value, and the position of the node that `random` points to: [[7,null],[13,0]].

#include <utility>

#include "generators/nodes/modelled.h"
#include "generators/nodes/notation.h"

namespace judge::gen {
namespace {

/// Its parts are the values, and the positions with -1 for null.
struct RandomListVariant final : ModelledVariant {
  enum { Val, Next, Pointed };
  using ModelledVariant::ModelledVariant;

  NodeId build(const Value& written, NodeTable& table) const override {
    const auto add = [](const Value& item, NodeTable& nodes) {
      return add_integer_node(written_tuple(item, 2)[0], nodes);
    };
    const std::vector<NodeId> chain = build_chain(written_list(written), table, Next, add);
    for (std::size_t i = 0; i < chain.size(); ++i) {
      const Value& position = written.list()[i].list()[1];
      if (position.is_null()) continue;
      if (written_integer(position).integer() < 0 || position.integer() >= std::ssize(chain)) {
        throw BadNodes("there is no node at position " + to_json(position));
      }
      table.at(chain[i], Pointed) = chain[position.integer()];
    }
    return first_node(chain);
  }

  Value print(const NodeTable& table, NodeId head) const override {
    const std::vector<NodeId> chain = follow_chain(table, head, Next);
    Value::List positions(table.size());
    for (std::size_t i = 0; i < chain.size(); ++i) positions[chain[i]] = i;
    Value::List printed;
    for (const NodeId node : chain) {
      const NodeId target = table.link(node, Pointed);
      if (target != no_node && positions[target].is_null()) {
        throw BadNodes("'random' of " + table.describe(node) + " points outside the list");
      }
      printed.emplace_back(
          Value::List{table.value(node), target == no_node ? Value() : positions[target]});
    }
    return printed;
  }

  Input split(const Value& written) const override {
    Input parts(2, Value::List());
    for (const Value& item : written.list()) {
      parts[0].list().push_back(item.list()[0]);
      parts[1].list().push_back(item.list()[1].is_null() ? no_node : item.list()[1]);
    }
    return parts;
  }

  Value join(const Input& parts) const override {
    Value::List items;
    for (std::size_t i = 0; i < parts[0].length(); ++i) {
      const Value& position = parts[1].list()[i];
      items.emplace_back(
          Value::List{parts[0].list()[i], position.integer() == no_node ? Value() : position});
    }
    return items;
  }

  void state(LineParser& line, NodeParts parts) const override {
    const Expr count = variable(parts[0]);
    relate_range(line, each_of(line, parts[1]), {{constant(no_node), count - constant(1)}});
    line.definitions.emplace_back("n", Term{count});
  }

  bool read(LineParser& line, NodeParts /*parts*/) const override {
    return read_as_implied(line,
                           "node . random is null or is? pointing/points to some/a/any node "
                           "in/of the linked? -? list");
  }
};

}  // namespace

const NodeVariant& random_list_variant() {
  static const RandomListVariant variant({.type = {"RandomListNode", "list", Notation::Own},
                                          .fields = {val_field, {"next"}, {"random"}},
                                          .words = R"(\blist\b.*\brandom pointer)"},
                                         list_node, {"random"});
  return variant;
}

}  // namespace judge::gen
