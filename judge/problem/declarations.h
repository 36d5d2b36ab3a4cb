#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "generators/signature.h"

namespace judge::problem {

/// Types are spelled in normal spacing, with aliases resolved: "const vector<long long>&".
struct DeclaredParameter {
  std::string type;
  std::string name;  ///< May be empty.
  bool has_default = false;
};

struct DeclaredMethod {
  std::string name;
  std::string result;  ///< Without `static` and the like; empty for a constructor.
  std::vector<DeclaredParameter> parameters;
  std::set<std::string> calls;  ///< The names that its body calls.
  int line = 0;
};

struct DeclaredClass {
  std::string name;
  std::vector<DeclaredMethod> methods;  ///< The public ones, constructors too, in order.
  std::set<std::string> calls;          ///< The names that any method calls, itself aside.
  int line = 0;
};

/// What a C++ source defines at its top level.
struct Declarations {
  std::vector<DeclaredClass> classes;  ///< Classes and structs with a body, in order.
  std::vector<DeclaredMethod> functions;

  /// Null if there is none of that name.
  const DeclaredClass* find(std::string_view name) const;
};

/// Skims C++ without compiling it. Comments, literals, preprocessor lines and `#if 0` blocks are
/// skipped, and macros are not expanded. It never fails: what it cannot follow is left out.
Declarations scan_declarations(std::string_view source);

/// The type of an argument or a result, however it is passed; nothing if it is not supported.
std::optional<gen::Type> parse_type(std::string_view spelling);

/// What stays of a name from one language's style to another's: `max_hp` and `MaxHP` give "maxhp".
std::string folded_name(std::string_view name);

/// Throws a UserError that names the unsupported type, with the method's line.
gen::Method to_method(const DeclaredMethod& method);

/// The argument that a method returning void changes: its first reference that is not const, or
/// its first pointer.
std::optional<int> changed_argument(const DeclaredMethod& method);

/// What a starter or a signature offers to be called.
struct Interface {
  std::string class_name = "Solution";
  /// A design class: the methods are all to be called, and the first is the constructor.
  /// Otherwise they are candidates, and those that nothing else calls come first.
  bool is_design = false;
  std::vector<DeclaredMethod> methods;  ///< Never empty.
};

/// Reads one method's declaration, a class's declaration, a starter or a whole solution. `wanted`
/// names the class to prefer. Throws a UserError without a file if there is no method, or if the
/// problem is of a kind that is not supported.
Interface parse_interface(std::string_view source, std::string_view wanted = "Solution");

/// What a class offers to be called. Throws as `parse_interface` does.
Interface interface_of(const DeclaredClass& declared);

/// The class named `wanted`, else `Solution`, else the last that is no node type. Null if none.
const DeclaredClass* choose_class(const Declarations& found, std::string_view wanted);

/// The design class, or the first candidate. Throws as `to_method` does.
gen::Signature to_signature(const Interface& interface);

}  // namespace judge::problem
