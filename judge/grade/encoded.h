#pragma once

// What a result keeps of a case. Decoded, a number takes 40 bytes, so a result holds the bytes that
// the suite has already, and a report decodes one thing at a time.

#include <optional>

#include "judge/base/blob.h"
#include "judge/run/encoding.h"

namespace judge::grade {

struct EncodedValue {
  explicit EncodedValue(Blob encoded) : bytes(std::move(encoded)) {}
  EncodedValue(const gen::Value& value) : bytes(run::encode(value)) {}

  gen::Value decode() const;

  Blob bytes;
};

struct EncodedInput {
  explicit EncodedInput(Blob encoded) : bytes(std::move(encoded)) {}
  EncodedInput(const gen::Input& input) : bytes(run::encode_input(input)) {}

  gen::Input decode() const;
  friend bool operator==(const EncodedInput&, const EncodedInput&) = default;

  Blob bytes;
};

/// Nothing if the bytes are absent or malformed.
std::optional<EncodedValue> as_value(const std::optional<Blob>& bytes);

}  // namespace judge::grade
