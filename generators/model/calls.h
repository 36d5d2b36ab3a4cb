#pragma once

/// A design class's input as the site has it, `[names, argument lists]`, and as the model has it:
/// the constructor's arguments, then a list of calls, each `[method, argument...]`.

#include <optional>
#include <string>

#include "generators/signature.h"
#include "generators/value.h"

namespace judge::gen {

/// Why the input is not a construction followed by calls to known methods, if it is not.
std::optional<std::string> find_stray_call(const Signature& signature, const Input& input);
/// The input must have no stray call.
Input calls_from_site(const Signature& signature, const Input& input);
Input calls_to_site(const Signature& signature, Input input);

}  // namespace judge::gen
