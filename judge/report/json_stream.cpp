#include "judge/report/json_stream.h"

#include <algorithm>

#include "judge/base/text.h"
#include "judge/report/json.h"

namespace judge::report {
namespace {

constexpr Bytes piece_size = 64_KiB;

std::string compact(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// A placeholder is a binary value, which JSON does not have. Its subtype is its number.
bool has_placeholder(const Json& json) {
  return json.is_binary() ||
         (json.is_structured() && std::any_of(json.begin(), json.end(), has_placeholder));
}

}  // namespace

Json JsonStream::value(const grade::EncodedValue& value) { return defer({value.bytes, false}); }

Json JsonStream::input(const problem::Problem& problem, const grade::EncodedInput& input) {
  return defer({input.bytes, problem.format->is_listing()});
}

void JsonStream::write(const Json& document) {
  add(document);
  out_(std::exchange(piece_, {}) + "\n");
}

Json JsonStream::defer(Deferred deferred) {
  deferred_.push_back(std::move(deferred));
  return Json::binary({}, deferred_.size() - 1);
}

void JsonStream::add(const Json& json) {
  if (json.is_binary()) return add_deferred(deferred_.at(json.get_binary().subtype()));
  if (!has_placeholder(json)) {
    piece_ += compact(json);
    return;
  }
  piece_ += json.is_object() ? '{' : '[';
  for (auto item = json.begin(); item != json.end(); ++item) {
    if (item != json.begin()) piece_ += ',';
    if (json.is_object()) piece_ += compact(item.key()) + ':';
    add(*item);
  }
  piece_ += json.is_object() ? '}' : ']';
}

void JsonStream::add_deferred(const Deferred& deferred) {
  runtime::Reader in(deferred.bytes);
  if (deferred.is_arguments) {
    piece_ += '[';
    for (bool is_first = true; !in.done(); is_first = false) {
      if (!is_first) piece_ += ',';
      add_next(in);
    }
    piece_ += ']';
  } else {
    add_next(in);
  }
  deferred.bytes.release();
}

void JsonStream::add_next(runtime::Reader& in) {
  flush_if_long();
  const runtime::Tag tag = in.peek();
  if (tag == runtime::Tag::Integer) {
    piece_ += std::to_string(in.integer());
  } else if (tag == runtime::Tag::String) {
    add_string(in.string());
  } else if (tag == runtime::Tag::List) {
    piece_ += '[';
    for (std::size_t left = in.list(); left > 0; --left) {
      add_next(in);
      if (left > 1) piece_ += ',';
    }
    piece_ += ']';
  } else {
    piece_ += compact(value_json(run::decode_next(in)));
  }
}

void JsonStream::add_string(std::string_view text) {
  piece_ += '"';
  while (!text.empty()) {
    flush_if_long();
    std::size_t length = std::min<std::size_t>(text.size(), piece_size.count);
    while (length < text.size() && continues_character(text[length])) ++length;
    const std::string quoted = compact(text.substr(0, length));
    piece_.append(quoted, 1, quoted.size() - 2);
    text.remove_prefix(length);
  }
  piece_ += '"';
}

void JsonStream::flush_if_long() {
  if (piece_.size() < piece_size.count) return;
  out_(piece_);
  piece_.clear();
}

}  // namespace judge::report
