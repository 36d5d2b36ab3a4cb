#include "judge/import/starter/readers.h"

#include <algorithm>

#include "generators/nodes/variant.h"
#include "judge/base/text.h"
#include "judge/import/starter/open_types.h"

namespace judge::import {
namespace {

/// Whether the token at `i` puts the type in one more list.
bool marks_list(Tokens type, std::size_t i) {
  if (type[i].text != "[") {
    return is_one_of(type[i].text, {"List", "list", "ArrayList", "Sequence", "Vec", "Array"});
  }
  return text_at(type, i + 1) == "]" || (i > 0 && is_one_of(type[i - 1].text, {"&", "mut"}));
}

/// What says only that a value may be absent, or how it is held.
bool is_wrapping(std::string_view text) {
  return is_one_of(text, {"Optional", "Option", "Union", "None", "null", "Box", "Rc", "RefCell",
                          "mut", "final", "typing"}) ||
         (text.size() == 1 && std::string_view("[]<>&*|,.?").find(text) != text.npos);
}

std::optional<std::string> cpp_base(std::string_view word, std::span<const TypeName> scalars) {
  const auto scalar = std::ranges::find(scalars, word, &TypeName::first);
  if (scalar != scalars.end()) return std::string(scalar->second);
  for (const gen::NodeType* node : gen::node_types) {
    if (word == node->name) return gen::to_string(*node);
  }
  if (word == "Node" || word == "_Node") return "Node*";
  for (const gen::NodeVariant* variant : gen::node_variants()) {
    if (word == variant->type.name) return gen::to_string(variant->type);
  }
  return std::nullopt;
}

}  // namespace

Tokens slice(Tokens tokens, std::size_t first, std::size_t last) {
  last = std::min(last, tokens.size());
  return first < last ? tokens.subspan(first, last - first) : Tokens();
}

std::vector<Tokens> items_in(Tokens tokens, std::size_t open) {
  const Tokens all = slice(tokens, open + 1, step(tokens, open) - 1);
  std::vector<Tokens> items;
  for (std::size_t i = 0; i < all.size();) {
    const std::size_t comma = seek(all, i, {","});
    if (comma > i) items.push_back(slice(all, i, comma));
    i = comma + 1;
  }
  return items;
}

bool starts_call(Tokens tokens, std::size_t i) {
  return text_at(tokens, i + 1) == "(" && tokens[i].is_word();
}

std::string cpp_type(Tokens type, std::span<const TypeName> scalars) {
  if (type.empty()) return "void";
  int depth = 0;
  std::vector<std::string_view> words;
  for (std::size_t i = 0; i < type.size(); ++i) {
    if (marks_list(type, i)) {
      ++depth;
    } else if (!is_wrapping(type[i].text)) {
      words.push_back(type[i].text);
    }
  }
  if (type.size() == 1 && words.empty() && depth == 0) return "void";
  auto spelling = words.size() == 1 ? cpp_base(words.front(), scalars) : std::nullopt;
  if (!spelling || depth > deepest_nesting)
    return {type.front().text.begin(), type.back().text.end()};
  for (; depth > 0; --depth) spelling = "vector<" + *spelling + ">";
  return *spelling;
}

std::string cpp_type(std::string_view type, std::span<const TypeName> scalars) {
  return cpp_type(tokenize(type, {}), scalars);
}

std::string by_reference(std::string type) {
  if (type.starts_with("vector<")) type += '&';
  return type;
}

std::string unstated_result(Tokens body) {
  const bool has_code = std::ranges::count(body, "=", &problem::CppToken::text) > 0;
  const bool returns = std::ranges::count(body, "return", &problem::CppToken::text) > 0;
  return std::string(has_code && !returns ? "void" : open_any);
}

DeclaredMethod method_named(const problem::CppToken& name, Tokens body) {
  DeclaredMethod method{.name = std::string(name.text), .line = name.line};
  for (std::size_t i = 0; i < body.size(); ++i) {
    const bool is_of_another =
        i > 1 && body[i - 1].text == "." && !is_one_of(body[i - 2].text, {"self", "this"});
    if (starts_call(body, i) && !is_of_another) method.calls.emplace(body[i].text);
  }
  return method;
}

void add_method(DeclaredClass& declared, DeclaredMethod method) {
  for (const std::string& callee : method.calls) {
    if (callee != method.name) declared.calls.insert(callee);
  }
  declared.methods.push_back(std::move(method));
}

DeclaredClass& class_named(Declarations& found, const problem::CppToken& name) {
  const auto known = std::ranges::find(found.classes, name.text, &DeclaredClass::name);
  if (known != found.classes.end()) return *known;
  return found.classes.emplace_back(
      DeclaredClass{.name = std::string(name.text), .line = name.line});
}

void add_constructor(DeclaredClass& declared, DeclaredMethod method) {
  method.name = declared.name;
  method.result.clear();
  add_method(declared, std::move(method));
}

}  // namespace judge::import
