#pragma once

// The code of a hidden API, as it is built with a solution.

#include <string>
#include <string_view>

#include "judge/compile/adapter.h"
#include "judge/compile/bundle.h"
#include "judge/problem/kind.h"

namespace judge::compile {

/// The file to compile, which includes the solution.
std::string adapter_text(const Adapter& adapter);

/// The C++ that goes before a solution. Throws Unsupported if the API has no file for the language,
/// and a UserError if that is not filled in or does not count the calls that have a budget.
std::string cpp_api_code(const problem::HiddenApi& api);

/// The class of a C++ solution: the one whose methods the API's `code` calls.
std::string class_called_by(std::string_view code, std::string_view source);

/// Puts the API's file for the language in the bundle, and returns the driver's `orders` with the
/// field that tells of it. Throws as `cpp_api_code` does.
std::string add_api(const problem::HiddenApi& api, const Language& language,
                    const std::string& orders, Bundle& bundle);

}  // namespace judge::compile
