#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "judge/grade/court.h"
#include "judge/grade/referee.h"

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

  /// All three are encoded. A checker that fails is the problem's fault, and so a UserError. A
  /// package may compare differently for each `case_file`.
  Assessment assess(std::string_view input, std::string_view expected, std::string_view actual,
                    const fs::path& case_file = {});

 private:
  Assessment assess_text(std::string_view input, std::string_view expected, std::string_view actual,
                         const fs::path& case_file);
  Assessment ask_program(std::string_view input, std::string_view expected,
                         std::string_view actual);

  const Court* court_;
  std::unique_ptr<Runner> runner_;  ///< Started when first needed.
  std::unique_ptr<RefereeRunner> referee_;
};

}  // namespace judge::grade
