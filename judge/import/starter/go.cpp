#include <array>

#include "judge/import/starter/readers.h"

namespace judge::import {
namespace {

/// Go's `int` has 64 bits, but the site writes `int64` wherever C++ has `long long`.
constexpr auto go_scalars = std::to_array<TypeName>({{"bool", "bool"},
                                                     {"byte", "char"},
                                                     {"rune", "char"},
                                                     {"int", "int"},
                                                     {"int32", "int"},
                                                     {"int64", "long long"},
                                                     {"uint32", "uint32_t"},
                                                     {"uint64", "uint64_t"},
                                                     {"float32", "float"},
                                                     {"float64", "double"},
                                                     {"string", "string"}});

/// In "a, b int" a name takes the next type.
std::vector<DeclaredParameter> go_parameters(Tokens tokens, std::size_t open) {
  const std::vector<Tokens> items = items_in(tokens, open);
  std::vector<DeclaredParameter> parameters(items.size());
  std::string type;
  for (std::size_t i = items.size(); i-- > 0;) {
    if (items[i].size() > 1) type = by_reference(cpp_type(items[i].subspan(1), go_scalars));
    parameters[i] = {type, items[i][0].text == "_" ? "" : std::string(items[i][0].text)};
  }
  return parameters;
}

/// A result in parentheses may have a name.
Tokens go_result(Tokens result) {
  if (text_at(result, 0) != "(") return result;
  const Tokens named = inside(result, 0);
  return named.size() > 1 && named[0].is_word() ? named.subspan(1) : named;
}

/// `tokens` start at "func".
void read_func(Tokens tokens, Declarations& found) {
  const bool has_receiver = text_at(tokens, 1) == "(";
  const std::size_t name = has_receiver ? step(tokens, 1) : 1;
  if (!starts_call(tokens, name)) return;
  const std::size_t close = step(tokens, name + 1);
  const std::size_t open = seek(tokens, close, {"{", "func"});
  const Tokens result = go_result(slice(tokens, close, open));
  DeclaredMethod method =
      method_named(tokens[name], text_at(tokens, open) == "{" ? inside(tokens, open) : Tokens());
  method.parameters = go_parameters(tokens, name + 1);
  method.result = cpp_type(result, go_scalars);
  if (has_receiver) {
    add_method(class_named(found, tokens[name - 2]), std::move(method));
  } else if (method.name == "Constructor" && !result.empty()) {
    add_constructor(class_named(found, result.back()), std::move(method));
  } else {
    found.functions.push_back(std::move(method));
  }
}

}  // namespace

Declarations scan_go(std::string_view source) {
  Declarations found;
  const auto tokens = tokenize(source, {});
  for (std::size_t i = 0; i < tokens.size(); i = step(tokens, i)) {
    if (tokens[i].text == "func") read_func(Tokens(tokens).subspan(i), found);
  }
  return found;
}

}  // namespace judge::import
