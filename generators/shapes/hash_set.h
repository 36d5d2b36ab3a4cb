#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace judge::gen {

/// A set of well-mixed 64-bit keys, such as fingerprints, in one flat table. With a node apiece, as
/// in std::unordered_set, the set is most of the cost of a large input.
class HashSet {
 public:
  /// For at most so many keys.
  explicit HashSet(std::size_t most) : slots_(std::bit_ceil(2 * most + 1)) {}

  /// False if the key was there already.
  bool insert(std::uint64_t key) { return std::exchange(slots_[slot_of(key)], key | top_bit) == 0; }
  bool contains(std::uint64_t key) const { return slots_[slot_of(key)] != 0; }

 private:
  /// The slot that holds the key, or else the free one where it belongs.
  std::size_t slot_of(std::uint64_t key) const {
    std::size_t slot = key & (slots_.size() - 1);
    while (slots_[slot] != 0 && slots_[slot] != (key | top_bit))
      slot = (slot + 1) & (slots_.size() - 1);
    return slot;
  }

  /// Set in every key, so that 0 can mark a free slot.
  static constexpr std::uint64_t top_bit = std::uint64_t{1} << 63;

  std::vector<std::uint64_t> slots_;
};

}  // namespace judge::gen
