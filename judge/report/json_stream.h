#pragma once

#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "judge/grade/encoded.h"
#include "judge/problem/problem.h"

namespace judge::report {

using Json = nlohmann::ordered_json;

/// Writes a document whose inputs and answers may be too long to hold, as JSON values or as text.
class JsonStream {
 public:
  explicit JsonStream(const TextSink& out) : out_(out) {}

  /// Each gives a placeholder, which `write` replaces with what `value_json` or `input_json` gives.
  Json value(const grade::EncodedValue& value);
  Json input(const problem::Problem& problem, const grade::EncodedInput& input);

  /// One line, in one piece if it is short. The last piece has the end of the line.
  void write(const Json& document);

 private:
  struct Deferred {
    Blob bytes;
    bool is_arguments;  ///< Any number of values, to be written as an array.
  };

  Json defer(Deferred deferred);
  void add(const Json& json);
  void add_deferred(const Deferred& deferred);
  void add_next(runtime::Reader& in);
  void add_string(std::string_view text);
  void flush_if_long();

  const TextSink& out_;
  std::vector<Deferred> deferred_;
  std::string piece_;
};

}  // namespace judge::report
