#include "generators/domain.h"
#include "judge/base/error.h"

namespace judge::gen {

std::shared_ptr<const Domain> describe_text(std::span<const std::string> /*layout*/,
                                            std::span<const std::string> /*constraints*/) {
  throw UserError("input layouts are not supported");
}

}  // namespace judge::gen
