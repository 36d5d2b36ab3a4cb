/// Doubly linked lists, of which each hangs from one node of the list before it. Each is written
/// after a null, and one more null for each node before its parent: [1,2,3,null,null,4].

#include <algorithm>
#include <functional>
#include <utility>

#include "generators/nodes/modelled.h"
#include "generators/nodes/notation.h"

namespace judge::gen {
namespace {

/// Its parts are the values, 1 for each node that starts a level, and the position of its parent.
struct MultilevelVariant final : ModelledVariant {
  enum { Val, Previous, Next, Child };
  using ModelledVariant::ModelledVariant;

  NodeId build(const Value& written, NodeTable& table) const override {
    const Value::List& items = written_list(written);
    std::vector<NodeId> above;
    NodeId head = no_node;
    for (auto gap = items.begin(); gap != items.end();) {
      const auto start = std::find_if_not(gap, items.end(), std::mem_fn(&Value::is_null));
      const auto end = std::find_if(start, items.end(), std::mem_fn(&Value::is_null));
      if (start == end) break;
      std::vector<NodeId> level = build_chain({start, end}, table, Next);
      link_backward(table, level, Previous);
      if (start - gap > std::ssize(above)) {
        throw BadNodes(table.describe(level[0]) + " has no parent");
      }
      if (above.empty()) {
        head = level[0];
      } else {
        table.at(above[start - gap - 1], Child) = level[0];
      }
      above = std::move(level);
      gap = end;
    }
    return head;
  }

  /// An answer has one level.
  Value print(const NodeTable& table, NodeId head) const override {
    const std::vector<NodeId> chain = follow_chain(table, head, Next);
    for (const NodeId node : chain) table.require_link(node, Child, no_node);
    require_backward(table, chain, Previous);
    return node_values(table, chain);
  }

  Input split(const Value& written) const override {
    Input parts(3, Value::List());
    int nulls = 0;
    for (const Value& item : written.list()) {
      if (item.is_null()) {
        ++nulls;
        continue;
      }
      parts[0].list().push_back(item);
      parts[1].list().emplace_back(std::min(nulls, 1));
      parts[2].list().emplace_back(std::max(nulls - 1, 0));
      nulls = 0;
    }
    return parts;
  }

  Value join(const Input& parts) const override {
    Value::List items;
    std::int64_t level_size = 0;
    for (std::size_t i = 0; i < parts[0].length(); ++i) {
      if (level_size > 0 && parts[1].list()[i].integer() == 1) {
        items.resize(items.size() + 1 + parts[2].list()[i].integer() % level_size);
        level_size = 0;
      }
      items.push_back(parts[0].list()[i]);
      ++level_size;
    }
    return items;
  }

  void state(LineParser& line, NodeParts parts) const override {
    relate_range(line, each_of(line, parts[1]), {{constant(0), constant(1)}});
    relate_range(line, each_of(line, parts[2]), {{constant(0), variable(parts[0])}});
  }
};

}  // namespace

const NodeVariant& multilevel_variant() {
  static const MultilevelVariant variant({.type = {"MultilevelNode", "list", Notation::Own},
                                          .fields = {val_field, {"prev"}, {"next"}, {"child"}},
                                          .words = "multi-?level|child pointer"},
                                         list_node, {"starts_level", "parent"});
  return variant;
}

}  // namespace judge::gen
