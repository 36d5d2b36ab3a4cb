#pragma once

/// Each file of this folder holds some shapes and the phrases that state them. The reader of
/// constraints tries each phrase in its slot of a sentence. phrases.cpp lists the files.

#include "generators/language/line.h"
#include "generators/model/cells.h"
#include "generators/model/shape.h"
#include "judge/base/text.h"

namespace judge::gen {

inline constexpr std::size_t longest_quotation = 60;

enum class Slot {
  Clause,      ///< A whole clause: "each row is sorted".
  Comparison,  ///< In place of a chain of comparisons: `s != t`.
  Predicate,   ///< From the verb on: "does not appear in nums".
  AfterIs,     ///< After "is", "are" or "forms": "a tree".
  AfterHas,    ///< After "has", "contains" or "there is": "exactly one '1'".
  AfterNo,     ///< After "has no" or "there are no": "self-loops".
  Choices      ///< In place of an alphabet: `"UP" or "DOWN"`.
};

/// Reads the words at the cursor, and states what they say of the subject. False undoes both.
using PhraseRule = bool (*)(LineParser& line, const Term& subject);

struct Phrase {
  Slot slot;
  PhraseRule read;
};
using Phrases = std::vector<Phrase>;

/// Reads the first phrase of the slot that fits and is followed by `then`, if that is given.
bool read_phrase(LineParser& line, Slot slot, const Term& subject = {.is_absent = true},
                 const LineRule& then = {});

/// Within each `owner`, no two values of `element` are equal. Many phrases imply this.
bool state_distinct(LineParser& line, FieldId owner, FieldId element,
                    const std::string& suffix = "");
bool state_distinct(LineParser& line, const Term& subject);

/// A property that each value of one field has by itself, such as each row being sorted.
class FieldShape : public Shape {
 public:
  explicit FieldShape(FieldId field) : field_(field) {}

  Complaint violation(const Plan& plan, const Input& input) const final {
    Complaint found;
    all_values(plan[field_], input, [&](const Value& x) { return !(found = check(plan, x)); });
    return found;
  }
  void enforce(InputDraft& draft) const final {
    for (Value* value : values_of(draft.plan[field_], draft.input)) repair(draft, *value);
  }

 protected:
  virtual Complaint check(const Plan& plan, const Value& value) const = 0;
  virtual void repair(InputDraft& draft, Value& value) const = 0;

  FieldId field_;
};

/// A value in a complaint, cut short if it is long.
inline std::string quoted_value(const Value& value) {
  return abridge(to_json(value), longest_quotation);
}

/// How many different values a leaf can take, in terms of variables.
Expr variety(const PlannedField& leaf);
/// The requirement that a leaf can take as many different values as one `owner` holds.
std::vector<Relation> room_for(const Plan& plan, FieldId owner, FieldId leaf);
/// Makes ascending values strictly ascending and legal, moving each as little as it can.
void spread(std::span<std::int64_t> values, const LegalValues& legal);

/// A binary tree as linked nodes. Node 0 is the root, if there is one.
struct BinaryTree {
  struct Node {
    Value value;
    std::array<int, 2> children{none, none};
  };
  std::vector<Node> nodes;

  static BinaryTree from_level_order(const Value::List& values);
  /// A tree of zeros.
  static BinaryTree grown(std::int64_t count, Branching branching, Random& random);
  /// The subtree at `root`.
  Value::List level_order(int root = 0) const;
  std::vector<int> in_order() const;
};

}  // namespace judge::gen
