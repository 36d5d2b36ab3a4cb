#pragma once

// For most problems a case's values are the method's arguments, and its result is the answer. For
// the others the judge translates both ways, so that no driver has to know a notation. Nodes then
// travel as a table; docs/drivers.md has its form.

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "generators/nodes/variant.h"
#include "generators/value.h"
#include "judge/problem/kind.h"

namespace judge::problem {

/// The keys of judge.yaml that tell a call from its case. Either may be empty.
struct CallSpelling {
  std::string passes;   ///< "root, node(p), node(q)".
  std::string returns;  ///< "node".
};

/// An `int` answer that stands for a node, and so may be null.
inline constexpr gen::ScalarType node_value_type{"int", gen::TypeKind::Integer, INT32_MIN,
                                                 INT32_MAX};

/// One argument of the call, made from some values of the case.
struct PassedArgument {
  enum class Form { AsWritten, Node, Copy, Cycle, Joined, AllNodes };

  Form form = Form::AsWritten;
  std::vector<int> operands;  ///< Positions in the case.
};

enum class Returns { AsWritten, Node, CycleStart, SharedNode, DeepCopy, Iterator };

class Translation {
 public:
  /// Throws a UserError without a place if the spelling does not fit the signature.
  Translation(const Function& written, CallSpelling spelling);

  const CallSpelling& spelling() const { return spelling_; }
  Returns returns() const { return returns_; }
  /// What a solution implements. All its node types are variants.
  const ProblemKind& called() const { return called_; }
  const CalledClass& called_class() const;
  /// Null if there are no nodes.
  const gen::NodeVariant* variant() const { return variant_; }

  /// The case that a driver gets.
  gen::Input call_for(const gen::Input& input) const;
  /// The answer for what the driver gave. Throws BadNodes with the message of a wrong answer.
  gen::Value answer_for(const gen::Input& input, gen::Value result) const;
  /// False if `answer_for` gives every result as it is.
  bool changes_results() const;
  /// The answer as the site prints it, if that is not JSON.
  std::optional<std::string> answer_in_words(const gen::Value& answer) const;

 private:
  struct BuiltNodes;
  struct ReturnedNodes;

  ProblemKind kind_of_call(const Function& written) const;
  BuiltNodes build_nodes(const gen::Input& input) const;
  gen::Value pass(const PassedArgument& argument, const gen::Input& input, BuiltNodes& built) const;
  gen::Value answer_for(const BuiltNodes& given, const ReturnedNodes& returned) const;

  CallSpelling spelling_;
  std::vector<gen::Parameter> parameters_;  ///< Of a case.
  std::optional<int> in_place_;
  const gen::NodeVariant* variant_ = nullptr;
  std::vector<PassedArgument> passed_;
  Returns returns_ = Returns::AsWritten;
  bool answers_with_nodes_ = false;  ///< The driver's result is a table.
  ProblemKind called_;
};

/// As `kind_of`, with a translation if the spelling or a node variant calls for one.
ProblemKind translated_kind(CalledClass called, std::optional<int> in_place,
                            const CallSpelling& spelling);
/// Null if the kind has none.
std::shared_ptr<const Translation> translation_of(const ProblemKind& kind);

}  // namespace judge::problem
