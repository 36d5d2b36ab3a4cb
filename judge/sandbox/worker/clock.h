#pragma once

#include <ctime>

#include "judge/base/units.h"

namespace judge::sandbox {

inline Duration read_clock(clockid_t clock) {
  timespec now{};
  ::clock_gettime(clock, &now);
  return std::chrono::duration_cast<Duration>(std::chrono::seconds(now.tv_sec) +
                                              std::chrono::nanoseconds(now.tv_nsec));
}

}  // namespace judge::sandbox
