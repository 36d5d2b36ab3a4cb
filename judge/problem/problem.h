#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "generators/domain.h"
#include "generators/signature.h"
#include "judge/base/files.h"
#include "judge/base/units.h"
#include "judge/base/verdict.h"

namespace judge::problem {

struct Limits {
  Duration time = std::chrono::seconds(1);
  std::optional<Duration> total_time;
  Bytes memory = 256_MiB;
  Bytes output = 64_MiB;
};

/// When an answer counts as the expected one.
struct Comparison {
  enum class Order { Exact, AnyOuter, AnyNested };

  Order order = Order::Exact;
  std::optional<double> tolerance;  ///< Absolute or relative, for reals.
  std::optional<fs::path> checker;
  /// Several answers are right and no checker tells which, so a difference proves nothing.
  bool any_valid = false;
};

/// The verdicts that a bundled solution must get over the whole suite.
struct Expectation {
  std::set<Verdict> all_of;     ///< Each must occur.
  std::set<Verdict> one_of;     ///< Unless empty, at least one must occur.
  std::set<Verdict> permitted;  ///< No failure outside these may occur.
  std::string text;             ///< As declared: "WA and TLE".

  /// `failures` holds every verdict that occurred but AC.
  bool met_by(const std::set<Verdict>& failures) const;
};

struct Solution {
  fs::path file;
  std::map<std::string, Expectation> by_profile;  ///< A plain declaration is under "default".
};

struct Oracle {
  fs::path file;
  gen::Condition can_run;  ///< From `while`; true for every input without one.
};

/// A problem folder, loaded and checked. All paths are absolute.
struct Problem {
  std::string name;
  std::string title;
  std::vector<std::string> aliases;
  fs::path folder;
  fs::path manifest;
  std::vector<fs::path> case_folders;  ///< Read in this order; some may not exist.
  fs::path save_folder;                ///< Where `--save` writes.
  fs::path custom_folder;              ///< generators/custom/NAME; it may not exist.

  /// Nothing for a problem that reads standard input.
  std::optional<gen::Signature> signature;
  std::vector<std::string> other_names;
  /// The argument whose final state is the answer, for a method that works in place. If the method
  /// also returns an integer, the answer is that many of the argument's first elements.
  std::optional<int> in_place;

  std::vector<std::string> layout;  ///< Of standard input; may be empty.
  /// Never null. Without a signature or a layout it accepts every input and has an obstacle.
  std::shared_ptr<const gen::Domain> domain;
  /// Promises of the statement that generated inputs may break, with the lines not understood.
  std::vector<std::string> unenforced;

  Limits limits;
  Comparison comparison;
  std::optional<fs::path> reference;
  std::optional<Oracle> oracle;
  std::vector<Solution> solutions;
  std::vector<std::string> warnings;  ///< What is amiss but does not stop the judging.
};

}  // namespace judge::problem
