#pragma once

/// What the names and the prose of a design class suggest about its methods: which of them add
/// something to the object, which remove something, and which a sentence speaks of.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "generators/signature.h"
#include "judge/base/text.h"
#include "judge/import/statement.h"

namespace judge::import {

enum class MethodRole { Other, Adds, Removes };

struct OutlinedMethod : gen::Method {
  std::string description;  ///< The sentences from its declaration in the prose to the next.
  MethodRole role = MethodRole::Other;

  /// Null if it has no such parameter.
  const gen::Parameter* parameter(std::string_view wanted) const;
  bool has_all(const Words& names) const;
};
using MethodList = std::vector<const OutlinedMethod*>;

/// A column that the statement names in a list of rows, as in `tasks[i] = [owner, id]`.
struct NamedColumn {
  std::string name;  ///< Without its subscript.
  std::string list;
  std::string reference;  ///< "tasks[i][1]".
};

class ClassOutline {
 public:
  ClassOutline(const Statement& statement, const gen::Signature& signature);

  const gen::Method& constructor() const { return constructor_; }
  const std::string& prose() const { return prose_; }
  /// Without the constructor, as in every list here.
  MethodList methods() const;
  MethodList with_role(MethodRole role) const;
  /// Those whose names the text uses as methods, and not as English words.
  MethodList named_in(std::string_view text) const;
  /// Those whose descriptions have the sentence.
  MethodList described_by(std::string_view sentence) const;
  /// The parameters of these methods that the text names, each once.
  static Words parameters_named_in(std::string_view text, const MethodList& methods);
  /// Of the constructor's lists.
  const std::vector<NamedColumn>& columns() const { return columns_; }

 private:
  gen::Method constructor_;
  std::string prose_;
  std::vector<OutlinedMethod> methods_;
  std::vector<NamedColumn> columns_;
};

/// "push, pop", with this between the names.
std::string spell_names(const MethodList& methods, std::string_view separator = ", ");
/// The words of a name in camel case or snake case, in lower case.
Words words_of_name(std::string_view name);

}  // namespace judge::import
