#pragma once

// Diagnostics, on standard error only. SPDLOG_LEVEL=debug shows what the judge runs.

#include <string_view>

namespace judge {

void log_debug(std::string_view message);
void log_warning(std::string_view message);

}  // namespace judge
