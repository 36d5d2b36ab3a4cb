#include "generators/signature.h"

#include <array>
#include <limits>
#include <string_view>

namespace judge::gen {
namespace {

template <typename Integer>
constexpr IntegerRange range{std::numeric_limits<Integer>::min(),
                             std::numeric_limits<Integer>::max()};

}  // namespace

std::string to_string(Type type) {
  constexpr auto names = std::to_array<std::string_view>(
      {"void", "bool", "char", "int8_t", "uint8_t", "short", "unsigned short", "int", "uint32_t",
       "long long", "unsigned long long", "float", "double", "string", "ListNode*", "TreeNode*"});
  if (type.depth > 0) return "vector<" + to_string(type.element()) + ">";
  return std::string(names.at(static_cast<int>(type.base)));
}

std::optional<IntegerRange> range_of(Base base) {
  switch (base) {
    case Base::Int8:
      return range<std::int8_t>;
    case Base::UInt8:
      return range<std::uint8_t>;
    case Base::Int16:
      return range<std::int16_t>;
    case Base::UInt16:
      return range<std::uint16_t>;
    case Base::Int32:
      return range<std::int32_t>;
    case Base::UInt32:
      return range<std::uint32_t>;
    case Base::Int64:
      return range<std::int64_t>;
    case Base::UInt64:
      return IntegerRange{0, range<std::int64_t>.high};
    default:
      return std::nullopt;
  }
}

}  // namespace judge::gen
