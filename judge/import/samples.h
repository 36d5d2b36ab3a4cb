#pragma once

/// The samples of a problem that reads standard input, as its folder keeps them.

#include <optional>
#include <span>
#include <string>

#include "judge/base/files.h"

namespace judge::import {

struct SampleCase {
  std::string input;
  std::string output;
};

/// Writes sample-1.in, sample-1.ans and so on. The numbers pass over files that are there.
void write_samples(const fs::path& folder, std::span<const SampleCase> samples);

/// The line of judge.yaml for the limits that are known, or nothing.
std::string limits_line(std::optional<Duration> time, std::optional<Bytes> memory);

}  // namespace judge::import
