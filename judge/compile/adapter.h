#pragma once

// How the user's code is called. For C++, an adapter reads a case's arguments, makes the call and
// writes the answer. For other languages, a driver does so from a description of the signature.

#include <span>
#include <string>
#include <string_view>

#include "generators/signature.h"
#include "judge/problem/kind.h"

namespace judge::compile {

struct Adapter {
  std::string body;    ///< The statements for runtime/adapter.cpp.in.
  std::string wanted;  ///< What the source has to offer, for the message if it does not.
  int line = 1;        ///< Where in the source that is, or should be.
  std::string api;     ///< The code of a hidden API, which comes before the source.
  std::string types;   ///< Definitions that go before the source.
};

/// Calls the problem's method, by whichever of its names the source uses, or drives its design
/// class. A program with a main needs no adapter, and gets an empty one.
Adapter adapt_solution(const problem::ProblemKind& kind, std::string_view source);

/// Calls a free function, and answers with whatever it returns.
Adapter adapt_function(std::string_view name, std::span<const gen::Parameter> parameters);

/// Takes a seed and a size, calls `generate(mt19937_64&, int size, arguments&...)`, and answers
/// with the list of the arguments.
Adapter adapt_generator(std::span<const gen::Parameter> parameters);

/// The problem's signature for a driver in another language, as the JSON of docs/drivers.md.
std::string driver_orders(const problem::CalledClass& called, std::optional<int> in_place,
                          std::string_view source);

}  // namespace judge::compile
