#pragma once

// Between a table of nodes and a solution's objects. docs/drivers.md has the form of a table. Only
// the adapters that need this include it.

#include <cstddef>
#include <string>
#include <type_traits>
#include <unordered_map>
#include <utility>
#include <vector>

#include "judge/runtime/reserved/codec.h"

namespace __judge {

/// Reads and writes values of any type. A link is a pointer to a Node, or a Node that is held by
/// value. The latter comes before its holder in the table.
template <typename Node, auto... fields>
class NodeCodec {
 public:
  template <typename T>
  T read(Reader& in) {
    if constexpr (is_link<T>) {
      in.list();
      if (!in.null()) read_table(in);
      return read_field<T>(in);
    } else if constexpr (is_links<T>) {
      T items(in.list());
      for (auto& item : items) item = read<typename T::value_type>(in);
      return items;
    } else {
      return __judge::read<T>(in);
    }
  }

  template <typename T>
  void write(Writer& out, const T& value) {
    if constexpr (is_link<T>) {
      out.list(2);
      write_field(out, value);
      write_table(out);
    } else {
      __judge::write(out, value);
    }
  }

 private:
  static constexpr int no_node = -1;
  template <typename T>
  static constexpr bool is_link = std::is_same_v<T, Node*> || std::is_same_v<T, Node>;
  template <typename T>
  static constexpr bool is_links =
      std::is_same_v<T, std::vector<Node*>> || std::is_same_v<T, std::vector<Node>>;

  /// A solution may bring its own class, with only some of the site's constructors.
  static Node* make() {
    if constexpr (std::is_default_constructible_v<Node>) {
      return new Node();
    } else if constexpr (std::is_constructible_v<Node, int>) {
      return new Node(0);
    } else {
      return new Node(std::remove_reference_t<decltype(std::declval<Node&>().*fields)>()...);
    }
  }

  void read_table(Reader& in) {
    in.list();
    given_.resize(in.list());
    for (Node*& node : given_) node = make();
    for (Node* node : given_) {
      in.list();
      ((node->*fields = read_field<std::remove_reference_t<decltype(node->*fields)>>(in)), ...);
    }
    watched_ = read_field<std::vector<Node*>>(in);
  }

  template <typename T>
  T read_field(Reader& in) {
    if constexpr (std::is_same_v<T, Node*>) {
      const auto row = in.integer();
      return row == no_node ? nullptr : given_[row];
    } else if constexpr (std::is_same_v<T, Node>) {
      return std::move(*given_[in.integer()]);
    } else if constexpr (is_links<T>) {
      T items(in.list());
      for (auto& item : items) item = read_field<typename T::value_type>(in);
      return items;
    } else {
      return __judge::read<T>(in);
    }
  }

  int row_of(const Node* node) {
    if (node == nullptr) return no_node;
    const auto [entry, is_new] = rows_.try_emplace(node, static_cast<int>(reached_.size()));
    if (is_new) reached_.push_back(node);
    return entry->second;
  }
  int row_of(const Node& node) { return row_of(&node); }

  template <typename T>
  void write_field(Writer& out, const T& value) {
    if constexpr (is_link<T>) {
      out.integer(row_of(value));
    } else if constexpr (is_links<T>) {
      out.list(value.size());
      for (const auto& item : value) out.integer(row_of(item));
    } else {
      __judge::write(out, value);
    }
  }

  /// Given nodes that nothing leads to are not read, since the solution may have deleted them.
  void write_table(Writer& out) {
    for (const Node* node : watched_) row_of(node);
    std::string discarded;
    Writer nowhere(discarded);
    for (std::size_t row = 0; row < reached_.size(); ++row) {
      (write_field(nowhere, reached_[row]->*fields), ...);
      discarded.clear();
    }
    std::vector<int> origins(reached_.size(), no_node);
    for (std::size_t i = 0; i < given_.size(); ++i) {
      const auto found = rows_.find(given_[i]);
      if (found != rows_.end()) origins[found->second] = static_cast<int>(i);
    }
    out.list(reached_.size());
    for (std::size_t row = 0; row < origins.size(); ++row) {
      out.list(sizeof...(fields) + 1);
      (write_field(out, reached_[row]->*fields), ...);
      out.integer(origins[row]);
    }
  }

  std::vector<Node*> given_;
  std::vector<Node*> watched_;
  std::vector<const Node*> reached_;
  std::unordered_map<const Node*, int> rows_;  ///< Of those reached.
};

}  // namespace __judge
