#pragma once

#include <string>

#include "judge/report/page.h"
#include "judge/stress/stress.h"

namespace judge::report {

/// For `stress` and `shrink`.
std::string stress_text(const Page& page, const stress::Result& result);
std::string stress_json(const grade::Court& court, const stress::Result& result);

}  // namespace judge::report
