#pragma once

#include <optional>
#include <string_view>

namespace judge {

enum class Verdict { AC, WA, TLE, MLE, OLE, RE, CE };

/// "TLE".
std::string_view to_string(Verdict verdict);
/// "Time Limit Exceeded".
std::string_view long_name(Verdict verdict);
/// From the short name, in any letter case.
std::optional<Verdict> parse_verdict(std::string_view name);

}  // namespace judge
