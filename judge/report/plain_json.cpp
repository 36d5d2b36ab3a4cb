#include "judge/report/plain_json.h"

#include <nlohmann/json.hpp>

#include "judge/report/json.h"

namespace judge::report {

std::string text_json(std::string_view text) { return document({{"text", text}}); }

std::string flags_json(std::span<const std::string> flags) { return document({{"flags", flags}}); }

std::string debugging_json(std::string_view program, std::span<const std::string> command) {
  return document({{"program", program}, {"command", command}});
}

}  // namespace judge::report
