#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "generators/formula/evaluator.h"
#include "generators/model/shape.h"

namespace judge::gen::logic {

/// Which of several suitable values a cell gets.
enum class Choice {
  Any,
  Nearest,
  NearestPossible  ///< As Nearest, but if no legal value is suitable, the closest legal one.
};

/// Changes what references name in a draft: cells, scalars, and the lengths of ragged rows. Each
/// stays within its own bounds, and the evaluator is told.
class DraftEditor {
 public:
  DraftEditor(InputDraft& draft, FormulaEvaluator& evaluator);

  /// Gives a quantity a value in the range. False if it can have none.
  bool set_within(const Formula& reference, Range wanted, Choice choice);
  /// Tries so many other values, until `is_done`. If none does, the old one is put back.
  bool guess(const Formula& reference, int tries, const std::function<bool()>& is_done);
  /// Makes a string or a row equal to this one.
  bool replace(const Formula& whole, Value value);
  /// Hangs the nodes of a tree anew, so that its depth is in the range.
  bool set_depth(const Formula& tree, Range wanted);

  /// Called after each change.
  std::function<void()> on_change;

 private:
  struct Place {
    Value* value;  ///< For a letter of a string, the string.
    FieldId field;
    std::vector<std::int64_t> subscripts;
  };

  std::optional<Place> locate(const Formula& reference);
  LegalValues legal_at(const Place& place);
  LegalValues legal_for_scalar(FieldId scalar);
  void write(const Place& place, std::int64_t number);
  void resize(const Place& place, std::int64_t length);
  void note_change(const Place& place);
  std::optional<Number> value_elsewhere(const Formula& reference, const Place& place);
  bool guess_whole(const Formula& whole, int tries, const std::function<bool()>& is_done);

  InputDraft& draft_;
  const Plan& plan_;
  FormulaEvaluator& evaluator_;
  Box box_;  ///< The global quantities as they now are.
  std::map<FieldId, LegalValues> legal_;
  std::int64_t room_ = most_elements;  ///< How many elements rows may still gain.
};

}  // namespace judge::gen::logic
