#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "judge/grade/court.h"

namespace judge::grade {

struct Assessment {
  enum Kind { Right, Wrong, Unknown };  ///< Unknown: it differs, but many answers are valid.

  Kind kind = Right;
  std::string message;
};

/// Tells right answers from wrong ones, by the problem's comparison or its checker.cpp. Each thread
/// needs its own.
class Checker {
 public:
  explicit Checker(const Court& court) : court_(&court) {}

  /// All three are encoded. A checker that fails is the problem's fault, and so a UserError.
  Assessment assess(std::string_view input, std::string_view expected, std::string_view actual);

 private:
  Assessment ask_program(std::string_view input, std::string_view expected,
                         std::string_view actual);

  const Court* court_;
  std::unique_ptr<Runner> runner_;  ///< Started when first needed.
};

}  // namespace judge::grade
