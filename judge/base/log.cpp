#include "judge/base/log.h"

#include <cstdlib>

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

namespace judge {
namespace {

spdlog::logger& logger() {
  static spdlog::logger instance = [] {
    spdlog::logger made("judge", std::make_shared<spdlog::sinks::stderr_sink_mt>());
    made.set_pattern("%l: %v");
    if (const char* level = std::getenv("SPDLOG_LEVEL")) {
      made.set_level(spdlog::level::from_str(level));
    }
    return made;
  }();
  return instance;
}

}  // namespace

void log_debug(std::string_view message) { logger().log(spdlog::level::debug, message); }
void log_warning(std::string_view message) { logger().log(spdlog::level::warn, message); }

}  // namespace judge
