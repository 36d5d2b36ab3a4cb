#include "judge/grade/encoded.h"

namespace judge::grade {

gen::Value EncodedValue::decode() const {
  gen::Value value = run::decode(bytes);
  bytes.release();
  return value;
}

gen::Input EncodedInput::decode() const {
  gen::Input input = run::decode_input(bytes);
  bytes.release();
  return input;
}

std::optional<EncodedValue> as_value(const std::optional<Blob>& bytes) {
  if (!bytes) return std::nullopt;
  const bool is_value = run::can_decode(*bytes);
  bytes->release();
  return is_value ? std::optional(EncodedValue(*bytes)) : std::nullopt;
}

}  // namespace judge::grade
