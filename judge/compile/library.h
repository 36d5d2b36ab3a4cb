#pragma once

// C++ without includes or main, to a shared library that the worker loads.

#include <functional>
#include <stop_token>
#include <string_view>

#include "judge/compile/adapter.h"
#include "judge/compile/program.h"
#include "judge/compile/toolchain.h"

namespace judge::compile {

/// Told what slow step is under way, for a progress line. It may be called from any thread.
using Status = std::function<void(std::string_view)>;

struct Tools {
  const Toolchain& toolchain;
  const Cache& cache;
  Status status = [](std::string_view) {};
  std::stop_token stop;
};

Build build_library(const Source& source, const Adapter& adapter, Flavour flavour,
                    const Tools& tools);

}  // namespace judge::compile
