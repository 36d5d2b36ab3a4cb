#include "judge/run/encoding.h"

#include "judge/base/text.h"
#include "judge/runtime/wire.h"

namespace judge::run {
namespace {

void put(runtime::Writer& out, const gen::Value& value) {
  if (value.is_integer()) {
    out.integer(value.integer());
  } else if (value.is_list()) {
    out.list(value.list().size());
    for (const gen::Value& item : value.list()) put(out, item);
  } else if (value.is_string()) {
    out.string(value.string());
  } else if (value.is_real()) {
    out.real(value.real());
  } else if (value.is_bool()) {
    out.truth(value.truth());
  } else {
    out.null();
  }
}

gen::Value take(runtime::Reader& in, int depth) {
  using enum runtime::Tag;
  if (in.null()) return {};
  switch (in.peek()) {
    case Integer:
      return in.integer();
    case Real:
      return in.real();
    case String:
      return std::string(in.string());
    case List: {
      if (depth == deepest_nesting) throw runtime::Malformed();
      gen::Value::List items(in.list());
      for (gen::Value& item : items) item = take(in, depth + 1);
      return items;
    }
    default:
      return in.truth();
  }
}

}  // namespace

std::string encode(const gen::Value& value) {
  std::string bytes;
  runtime::Writer out(bytes);
  put(out, value);
  return bytes;
}

std::string encode_input(const gen::Input& input) {
  std::string bytes;
  constexpr std::size_t typical_size = 128;
  bytes.reserve(typical_size);
  runtime::Writer out(bytes);
  for (const gen::Value& argument : input) put(out, argument);
  return bytes;
}

gen::Value decode(std::string_view bytes) {
  runtime::Reader in(bytes);
  return take(in, 0);
}

std::optional<gen::Value> try_decode(const std::optional<std::string>& bytes) {
  try {
    return bytes ? std::optional(decode(*bytes)) : std::nullopt;
  } catch (const runtime::Malformed&) {
    return std::nullopt;
  }
}

std::string_view text_of(std::string_view bytes) { return runtime::Reader(bytes).string(); }

std::string encode_text(std::string_view text) {
  std::string bytes;
  runtime::Writer(bytes).string(text);
  return bytes;
}

gen::Input decode_input(std::string_view bytes) {
  gen::Input input;
  for (runtime::Reader in(bytes); !in.done();) input.push_back(take(in, 0));
  return input;
}

std::string encode_invocation(std::span<const std::string> arguments, std::string_view input) {
  std::string bytes;
  runtime::Writer out(bytes);
  out.list(arguments.size());
  for (const std::string& argument : arguments) out.string(argument);
  out.string(input);
  return bytes;
}

std::optional<ProgramExit> ProgramExit::decode(std::string_view answer) {
  try {
    runtime::Reader in(answer);
    return ProgramExit{static_cast<int>(in.integer()), in.string(), in.string()};
  } catch (const runtime::Malformed&) {
    return std::nullopt;
  }
}

}  // namespace judge::run
