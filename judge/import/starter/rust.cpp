#include <array>
#include <optional>

#include "judge/import/starter/readers.h"

namespace judge::import {
namespace {

constexpr auto rust_scalars = std::to_array<TypeName>({{"bool", "bool"},
                                                       {"char", "char"},
                                                       {"i32", "int"},
                                                       {"i64", "long long"},
                                                       {"u32", "uint32_t"},
                                                       {"u64", "uint64_t"},
                                                       {"usize", "size_t"},
                                                       {"f32", "float"},
                                                       {"f64", "double"},
                                                       {"String", "string"},
                                                       {"str", "string"}});

/// Nothing for `self`. Only a list behind `&mut` can be changed for the caller.
std::optional<DeclaredParameter> rust_parameter(Tokens item) {
  const std::size_t colon = seek(item, 0, {":"});
  if (colon == 0 || colon == item.size() || item[colon - 1].text == "self") return std::nullopt;
  const Tokens type = item.subspan(colon + 1);
  std::string spelling = cpp_type(type, rust_scalars);
  if (text_at(type, 1) == "mut") spelling = by_reference(std::move(spelling));
  return DeclaredParameter{std::move(spelling), std::string(item[colon - 1].text)};
}

/// `tokens` start at "fn".
std::optional<DeclaredMethod> read_fn(Tokens tokens) {
  const std::size_t open = seek(tokens, 1, {"(", "{", ";"});
  if (open < 2 || text_at(tokens, open) != "(") return std::nullopt;
  const std::size_t close = step(tokens, open);
  const std::size_t body = seek(tokens, close, {"{", ";", "fn"});
  DeclaredMethod method =
      method_named(tokens[1], text_at(tokens, body) == "{" ? inside(tokens, body) : Tokens());
  for (const Tokens item : items_in(tokens, open)) {
    if (auto parameter = rust_parameter(item)) method.parameters.push_back(std::move(*parameter));
  }
  const Tokens after_arrow = slice(tokens, close + 2, body);
  method.result = cpp_type(after_arrow, rust_scalars);
  return method;
}

/// The functions that are in no bracket; those with `pub` first.
std::vector<DeclaredMethod> fns_in(Tokens tokens) {
  std::vector<DeclaredMethod> fns;
  for (const bool public_ones : {true, false}) {
    for (std::size_t i = 0; i < tokens.size(); i = step(tokens, i)) {
      if (tokens[i].text != "fn" || (i > 0 && tokens[i - 1].text == "pub") != public_ones) continue;
      if (auto method = read_fn(tokens.subspan(i))) fns.push_back(std::move(*method));
    }
  }
  return fns;
}

}  // namespace

Declarations scan_rust(std::string_view source) {
  const auto tokens = tokenize(source, {.lifetimes = true});
  Declarations found{.functions = fns_in(tokens)};
  for (std::size_t i = 0; i < tokens.size(); i = step(tokens, i)) {
    // That of a trait, or of a generic type, has more words before its brace.
    if (tokens[i].text != "impl" || text_at(tokens, i + 2) != "{") continue;
    DeclaredClass& declared = class_named(found, tokens[i + 1]);
    for (DeclaredMethod& method : fns_in(inside(tokens, i + 2))) {
      const auto add = method.name == "new" ? add_constructor : add_method;
      add(declared, std::move(method));
    }
  }
  return found;
}

}  // namespace judge::import
