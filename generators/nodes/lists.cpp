/// The variants that are written as a ListNode is: [1,2,3].

#include "generators/nodes/notation.h"
#include "generators/nodes/variant.h"

namespace judge::gen {
namespace {

struct PlainListVariant final : NodeVariant {
  enum { Val, Next };
  using NodeVariant::NodeVariant;

  NodeId build(const Value& written, NodeTable& table) const override {
    return first_node(build_chain(written_list(written), table, Next));
  }
  Value print(const NodeTable& table, NodeId head) const override {
    return node_values(table, follow_chain(table, head, Next));
  }
};

struct CircularListVariant final : NodeVariant {
  enum { Val, Next };
  using NodeVariant::NodeVariant;

  NodeId build(const Value& written, NodeTable& table) const override {
    const std::vector<NodeId> chain = build_chain(written_list(written), table, Next);
    if (!chain.empty()) table.at(chain.back(), Next) = chain.front();
    return first_node(chain);
  }
  Value print(const NodeTable& table, NodeId head) const override {
    return node_values(table, follow_chain(table, head, Next, head));
  }
};

struct DoublyLinkedVariant final : NodeVariant {
  enum { Val, Previous, Next };
  using NodeVariant::NodeVariant;

  NodeId build(const Value& written, NodeTable& table) const override {
    const std::vector<NodeId> chain = build_chain(written_list(written), table, Next);
    link_backward(table, chain, Previous);
    return first_node(chain);
  }
  Value print(const NodeTable& table, NodeId head) const override {
    const std::vector<NodeId> chain = follow_chain(table, head, Next);
    require_backward(table, chain, Previous);
    return node_values(table, chain);
  }
};

}  // namespace

const NodeVariant& plain_list_variant() {
  static const PlainListVariant variant({.type = {"ListNode", "list", Notation::Sequence},
                                         .class_name = "ListNode",
                                         .fields = {val_field, {"next"}}});
  return variant;
}

const NodeVariant& circular_list_variant() {
  static const CircularListVariant variant(
      {.type = {"CircularListNode", "circular list", Notation::Sequence},
       .fields = {val_field, {"next"}},
       .words = "circular|cyclic",
       .plain = list_node});
  return variant;
}

const NodeVariant& doubly_linked_variant() {
  static const DoublyLinkedVariant variant(
      {.type = {"DoublyListNode", "doubly linked list", Notation::Sequence},
       .fields = {val_field, {"prev"}, {"next"}},
       .words = "doubly.linked",
       .plain = list_node});
  return variant;
}

}  // namespace judge::gen
