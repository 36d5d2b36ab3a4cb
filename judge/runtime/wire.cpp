#include "judge/runtime/reserved/wire.h"

#include <bit>
#include <cstring>

namespace __judge {

Tag Reader::peek() const {
  if (done()) throw Malformed();
  return static_cast<Tag>(rest_.front());
}

std::string_view Reader::take(std::size_t count) {
  if (count > rest_.size()) throw Malformed();
  const std::string_view taken = rest_.substr(0, count);
  rest_.remove_prefix(count);
  return taken;
}

std::uint64_t Reader::number_after(Tag tag) {
  if (peek() != tag) throw Malformed();
  std::uint64_t number = 0;
  for (std::size_t at = 1, shift = 0; at < rest_.size() && shift < 64; ++at, shift += 7) {
    const auto byte = static_cast<std::uint8_t>(rest_[at]);
    number |= std::uint64_t{byte & 0x7FU} << shift;
    if (byte < 0x80) {
      rest_.remove_prefix(at + 1);
      return number;
    }
  }
  throw Malformed();
}

bool Reader::null() {
  if (peek() != Tag::Null) return false;
  take(1);
  return true;
}

bool Reader::truth() {
  const Tag tag = peek();
  if (tag != Tag::True && tag != Tag::False) throw Malformed();
  take(1);
  return tag == Tag::True;
}

// Lengths vary from one number to the next, so a loop over the bytes would mispredict each time.
inline std::uint64_t Reader::zigzag() {
  static_assert(std::endian::native == std::endian::little);
  std::uint64_t word = 0;
  if (rest_.size() < sizeof word) return number_after(Tag::Integer);
  std::memcpy(&word, rest_.data(), sizeof word);
  const std::uint64_t last_bytes = ~word & 0x8080'8080'8000;
  if (static_cast<Tag>(word) != Tag::Integer || last_bytes == 0) return number_after(Tag::Integer);
  rest_.remove_prefix(std::countr_zero(last_bytes) / 8 + 1);
  word &= last_bytes ^ (last_bytes - 1);
  std::uint64_t number = 0;
  for (int byte = 0; byte < 5; ++byte) number |= (word >> (8 + byte)) & (0x7FULL << 7 * byte);
  return number;
}

std::int64_t Reader::integer() {
  const std::uint64_t folded = zigzag();
  return static_cast<std::int64_t>((folded >> 1) ^ -(folded & 1));
}

double Reader::real() {
  if (peek() == Tag::Integer) return static_cast<double>(integer());
  return std::bit_cast<double>(number_after(Tag::Real));
}

std::string_view Reader::string() { return take(number_after(Tag::String)); }

std::size_t Reader::list() {
  const std::uint64_t count = number_after(Tag::List);
  if (count > rest_.size()) throw Malformed();
  return count;
}

void Writer::put(Tag tag, std::uint64_t number) {
  bytes_->push_back(static_cast<char>(tag));
  for (; number >= 0x80; number >>= 7) bytes_->push_back(static_cast<char>(number | 0x80));
  bytes_->push_back(static_cast<char>(number));
}

void Writer::null() { bytes_->push_back(static_cast<char>(Tag::Null)); }

void Writer::truth(bool value) {
  bytes_->push_back(static_cast<char>(value ? Tag::True : Tag::False));
}

void Writer::integer(std::int64_t value) {
  put(Tag::Integer,
      (static_cast<std::uint64_t>(value) << 1) ^ static_cast<std::uint64_t>(value >> 63));
}

void Writer::real(double value) { put(Tag::Real, std::bit_cast<std::uint64_t>(value)); }

void Writer::string(std::string_view value) {
  put(Tag::String, value.size());
  bytes_->append(value);
}

void Writer::string_head(std::size_t size) { put(Tag::String, size); }

void Writer::list(std::size_t count) { put(Tag::List, count); }

}  // namespace __judge
