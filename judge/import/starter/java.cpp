#include <algorithm>
#include <array>
#include <functional>

#include "judge/import/starter/readers.h"

namespace judge::import {
namespace {

constexpr auto java_scalars = std::to_array<TypeName>({{"void", "void"},
                                                       {"boolean", "bool"},
                                                       {"Boolean", "bool"},
                                                       {"char", "char"},
                                                       {"Character", "char"},
                                                       {"byte", "int8_t"},
                                                       {"short", "short"},
                                                       {"int", "int"},
                                                       {"Integer", "int"},
                                                       {"long", "long long"},
                                                       {"Long", "long long"},
                                                       {"float", "float"},
                                                       {"double", "double"},
                                                       {"Double", "double"},
                                                       {"String", "string"}});

/// Skips annotations and modifiers.
std::size_t after_modifiers(Tokens tokens, std::size_t i) {
  for (;;) {
    if (text_at(tokens, i) == "@") {
      i = text_at(tokens, i + 2) == "(" ? step(tokens, i + 2) : i + 2;
    } else if (is_one_of(text_at(tokens, i), {"public", "protected", "private", "static", "final",
                                              "abstract", "synchronized"})) {
      ++i;
    } else {
      return i;
    }
  }
}

/// The brackets of an array may come before its name or after it.
DeclaredParameter java_parameter(Tokens item) {
  std::vector<problem::CppToken> type(item.begin(), item.end());
  const auto name =
      std::find_if(type.rbegin(), type.rend(), std::mem_fn(&problem::CppToken::is_word));
  if (name == type.rend()) return {};
  const std::string_view text = name->text;
  type.erase(std::prev(name.base()));
  return {by_reference(cpp_type(type, java_scalars)), std::string(text)};
}

/// A field, a method or a class, without its modifiers.
struct JavaMember {
  Tokens modifiers;
  Tokens head;  ///< Up to its body, its value or its semicolon.
  Tokens body;

  bool has(std::string_view modifier) const {
    return std::ranges::count(modifiers, modifier, &problem::CppToken::text) > 0;
  }

  std::optional<DeclaredMethod> as_method() const {
    const std::size_t open = seek(head, 0, {"("});
    if (open == 0 || !starts_call(head, open - 1) || head[0].text == "record") return std::nullopt;
    DeclaredMethod method = method_named(head[open - 1], body);
    if (open > 1) method.result = cpp_type(head.first(open - 1), java_scalars);
    for (const Tokens item : items_in(head, open))
      method.parameters.push_back(java_parameter(item));
    return method;
  }
};

std::vector<JavaMember> java_members(Tokens tokens) {
  std::vector<JavaMember> members;
  for (std::size_t i = 0; i < tokens.size();) {
    const std::size_t start = after_modifiers(tokens, i);
    std::size_t end = seek(tokens, start, {"{", ";", "="});
    JavaMember member{slice(tokens, i, start), slice(tokens, start, end)};
    if (text_at(tokens, end) == "=") end = seek(tokens, end, {";"});
    if (text_at(tokens, end) == "{") member.body = inside(tokens, end);
    members.push_back(member);
    i = step(tokens, end);
  }
  return members;
}

/// The site's starters mark what is called as public. A class that marks nothing offers all that is
/// not private.
void read_java_class(Tokens body, DeclaredClass& declared) {
  std::vector<JavaMember> members = java_members(body);
  const bool marks_public = std::ranges::any_of(members, [](const JavaMember& member) {
    const auto method = member.as_method();
    return member.has("public") && method && !method->result.empty();
  });
  for (const JavaMember& member : members) {
    auto method = member.as_method();
    if (!method || member.has("private") || method->name == "main") continue;
    if (method->name == declared.name) {
      add_constructor(declared, std::move(*method));
    } else if (!method->result.empty() && (member.has("public") || !marks_public)) {
      add_method(declared, std::move(*method));
    }
  }
}

}  // namespace

Declarations scan_java(std::string_view source) {
  Declarations found;
  const auto tokens = tokenize(source, {});
  for (const JavaMember& member : java_members(tokens)) {
    if (text_at(member.head, 0) == "class" && member.head.size() > 1) {
      read_java_class(member.body, class_named(found, member.head[1]));
    } else if (auto method = member.as_method(); method && !method->result.empty()) {
      found.functions.push_back(std::move(*method));
    }
  }
  return found;
}

}  // namespace judge::import
