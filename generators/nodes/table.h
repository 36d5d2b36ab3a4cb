#pragma once

/// Any structure of nodes as a table: a row for each node, and a row's number for each link. So
/// cycles, shared nodes and single nodes need no notation of their own.

#include <cstdint>
#include <span>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "generators/value.h"

namespace judge::gen {

using NodeId = int;
inline constexpr NodeId no_node = -1;

/// A member of a node's class.
struct NodeField {
  enum class Holds { Integer, Truth, Link, Links, Integers };

  const char* name;
  Holds holds = Holds::Link;
};

inline constexpr NodeField val_field{"val", NodeField::Holds::Integer};

/// A written value or a returned structure is not what its type says. The message is a clause.
class BadNodes : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

class NodeTable {
 public:
  /// The first field is the node's value.
  explicit NodeTable(std::span<const NodeField> fields) : fields_(fields) {}

  /// A node with this value, whose other fields are zero, null or empty.
  NodeId add(Value value);
  /// Throws BadNodes unless the row fits the fields and links only to the first `count` nodes.
  void add_untrusted(Value::List row, std::size_t count);

  NodeId size() const { return static_cast<NodeId>(rows_.size()); }
  Value& at(NodeId node, int field) { return rows_[node].list()[field]; }
  const Value& at(NodeId node, int field) const { return rows_[node].list()[field]; }
  const Value& value(NodeId node) const { return at(node, 0); }
  NodeId link(NodeId node, int field) const { return id_of(at(node, field)); }
  const Value& row(NodeId node) const { return rows_[node]; }
  Value::List take_rows() && { return std::move(rows_); }

  /// Whether `root` leads to each node.
  std::vector<bool> reached_from(NodeId root) const;
  /// The node's row, with `ids[x]` in place of each link to x.
  Value renumbered(NodeId node, std::span<const NodeId> ids) const;
  /// For messages: "the node with value 7".
  std::string describe(NodeId node) const;
  /// Throws BadNodes unless the link is the wanted one.
  void require_link(NodeId node, int field, NodeId wanted) const;

  static NodeId id_of(const Value& link) { return static_cast<NodeId>(link.integer()); }

 private:
  std::span<const NodeField> fields_;
  Value::List rows_;
};

/// For a walk that has to come to each node only once.
class NodeVisits {
 public:
  explicit NodeVisits(const NodeTable& table) : table_(table), is_seen_(table.size()) {}

  /// Returns the node. Throws BadNodes if it is null, or was visited before.
  NodeId visit(NodeId node);

 private:
  const NodeTable& table_;
  std::vector<bool> is_seen_;
};

}  // namespace judge::gen
