#pragma once

// The JSON documents of the commands whose result is only text.

#include <span>
#include <string>
#include <string_view>

namespace judge::report {

std::string text_json(std::string_view text);
std::string flags_json(std::span<const std::string> flags);
/// For `debug`: the program, and the words of the command that debugs it.
std::string debugging_json(std::string_view program, std::span<const std::string> command);

}  // namespace judge::report
