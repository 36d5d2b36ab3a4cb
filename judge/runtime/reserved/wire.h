#pragma once

// How arguments and answers travel between the judge and a solution: a tag byte, then the contents.
// Integers, lengths and counts are variable-length. Equal values have equal bytes.

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

#pragma GCC visibility push(default)
namespace __judge {

enum class Tag : char {
  Null = 'n',
  False = 'f',
  True = 't',
  Integer = 'i',
  Real = 'r',
  String = 's',
  List = '['
};

class Malformed : public std::runtime_error {
 public:
  Malformed() : std::runtime_error("malformed encoding of a value") {}
};

/// Reads bytes that need not be trusted: anything unexpected throws Malformed.
class Reader {
 public:
  explicit Reader(std::string_view bytes) : rest_(bytes) {}

  bool done() const { return rest_.empty(); }
  Tag peek() const;
  /// Consumes a null if that is next.
  bool null();
  bool truth();
  std::int64_t integer();
  double real();
  std::string_view string();
  /// The number of values that follow as the list's items.
  std::size_t list();

 private:
  std::string_view take(std::size_t count);
  std::uint64_t number_after(Tag tag);
  std::uint64_t zigzag();

  std::string_view rest_;
};

/// Appends to a string.
class Writer {
 public:
  explicit Writer(std::string& bytes) : bytes_(&bytes) {}

  void null();
  void truth(bool value);
  void integer(std::int64_t value);
  void real(double value);
  void string(std::string_view value);
  /// The start of a string whose bytes the caller puts after it.
  void string_head(std::size_t size);
  void list(std::size_t count);

 private:
  void put(Tag tag, std::uint64_t number);

  std::string* bytes_;
};

}  // namespace __judge
#pragma GCC visibility pop
