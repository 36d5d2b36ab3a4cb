#pragma once

/// Preconditions about a key: an argument, or a tuple of them, that earlier calls have given to the
/// object and may have taken away again.

#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

#include "generators/shapes/preconditions.h"

namespace judge::gen {

/// Where a key stands in the calls of one method, or among the arguments of the constructor.
struct KeyPlace {
  int method = none;           ///< `none` for the constructor.
  std::vector<FieldId> parts;  ///< Empty for a method that concerns a key without being told which.
};
using KeyPlaces = std::vector<KeyPlace>;

/// How a method chooses the key that it returns.
enum class KeyNumbering { Counting, LeastFree };

struct KeyCondition {
  KeyPlaces asked;    ///< Without parts, any key will do.
  KeyPlaces given;    ///< Without parts, the method returns the key.
  KeyPlaces removed;  ///< Without parts, the method may remove any key.
  bool must_be_held = true;
  bool counts_copies = false;  ///< A key that is given twice has to be removed twice.
  KeyNumbering numbering = KeyNumbering::Counting;
  std::int64_t first_number = 0;
};

class KeyPrecondition final : public Precondition {
 public:
  explicit KeyPrecondition(KeyCondition condition) : condition_(std::move(condition)) {}

  /// Whether a call is legal only if a method that may remove any key chose well.
  bool is_ambiguous(const Plan& plan, const Input& input) const override;
  /// A key that was given has the bounds of the places that give it.
  void narrow_ranges(Plan& plan) const override;
  std::unique_ptr<CallWatcher> watch(const Plan& plan, const Input& input,
                                     Leniency leniency) const override;

 private:
  KeyCondition condition_;
};

}  // namespace judge::gen
