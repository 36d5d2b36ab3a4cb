// JavaScript: the types are in the JSDoc comment before each function.

#include <algorithm>
#include <array>

#include "judge/import/regex.h"
#include "judge/import/starter/open_types.h"
#include "judge/import/starter/readers.h"

namespace judge::import {
namespace {

constexpr auto jsdoc_scalars = std::to_array<TypeName>({{"number", open_number},
                                                        {"integer", "long long"},
                                                        {"bigint", "long long"},
                                                        {"boolean", "bool"},
                                                        {"character", "char"},
                                                        {"string", "string"},
                                                        {"void", "void"},
                                                        {"function", "Function"}});

class JavaScriptReader {
 public:
  explicit JavaScriptReader(std::string_view source)
      : source_(source), tokens_(tokenize(source, {.regex_literals = true})) {}

  Declarations read() && {
    for (std::size_t i = 0; i + 1 < tokens_.size(); i = step(tokens_, i)) {
      const Tokens rest = Tokens(tokens_).subspan(i);
      if (rest[0].text == "class") {
        read_class(rest);
      } else if (rest[0].text == "function" && (i == 0 || tokens_[i - 1].text != "=")) {
        add_function(read_function(rest, 1, 2));
      } else if (is_one_of(rest[0].text, {"var", "let", "const"}) && text_at(rest, 2) == "=") {
        add_function(read_assigned(rest, 1));
      } else if (text_at(rest, 2) == "prototype" && text_at(rest, 5) == "=") {
        if (auto method = read_assigned(rest, 4))
          add_method(prototype_of(rest[0]), std::move(*method));
      }
    }
    return std::move(found_);
  }

 private:
  /// The last JSDoc comment between a token and the one before it. Earlier ones describe an API.
  std::string_view comment_before(const problem::CppToken& token) const {
    const std::string_view all(
        &token == tokens_.data() ? source_.begin() : (&token - 1)->text.end(), token.text.begin());
    const std::size_t last_tag = all.rfind('@');
    const std::size_t start = last_tag == all.npos ? all.npos : all.rfind("/**", last_tag);
    return start == all.npos ? all : all.substr(start);
  }

  /// The function whose declaration starts `tokens`, given where its name and its parameters are.
  std::optional<DeclaredMethod> read_function(Tokens tokens, std::size_t name,
                                              std::size_t open) const {
    const bool has_brackets = text_at(tokens, open) == "(";
    std::size_t start = step(tokens, open);
    const bool is_arrow = text_at(tokens, start) == "=" && text_at(tokens, start + 1) == ">";
    if (!is_arrow && (!has_brackets || text_at(tokens, start) != "{")) return std::nullopt;
    start += is_arrow ? 2 : 0;
    const Tokens body = text_at(tokens, start) == "{" ? inside(tokens, start) : Tokens();
    DeclaredMethod method = method_named(tokens[name], body);

    const std::string_view comment = comment_before(tokens[0]);
    const std::vector<Match> documented = parameter_tag_.all(comment);
    for (const Tokens item :
         has_brackets ? items_in(tokens, open) : std::vector{tokens.subspan(open, 1)}) {
      const std::size_t place = method.parameters.size();
      const std::string type = place < documented.size()
                                   ? cpp_type(documented[place][1], jsdoc_scalars)
                                   : std::string(open_any);
      method.parameters.push_back({by_reference(type),
                                   item[0].is_word() ? std::string(item[0].text) : "",
                                   text_at(item, 1) == "="});
    }
    const auto result = result_tag_.first(comment);
    method.result = result ? cpp_type((*result)[1], jsdoc_scalars) : unstated_result(body);
    return method;
  }

  /// "name = function (a) {}" or "name = (a) => ...".
  std::optional<DeclaredMethod> read_assigned(Tokens tokens, std::size_t name) const {
    std::size_t open = name + 2;
    if (text_at(tokens, open) == "function") open += starts_call(tokens, open + 1) ? 2 : 1;
    return read_function(tokens, name, open);
  }

  void add_function(std::optional<DeclaredMethod> function) {
    if (function) found_.functions.push_back(std::move(*function));
  }

  /// A function whose prototype gets methods is the constructor of a class.
  DeclaredClass& prototype_of(const problem::CppToken& name) {
    DeclaredClass& declared = class_named(found_, name);
    const auto function = std::ranges::find(found_.functions, name.text, &DeclaredMethod::name);
    if (function != found_.functions.end()) {
      add_constructor(declared, std::move(*function));
      found_.functions.erase(function);
    }
    return declared;
  }

  void read_class(Tokens tokens) {
    const std::size_t open = seek(tokens, 0, {"{"});
    if (open == tokens.size()) return;
    DeclaredClass& declared = class_named(found_, tokens[1]);
    const Tokens body = inside(tokens, open);
    for (std::size_t i = 0; i < body.size(); i = step(body, i)) {
      if (!starts_call(body, i) || (i > 0 && body[i - 1].text == "#")) continue;
      auto method = read_function(body.subspan(i), 0, 1);
      if (!method) continue;
      const auto add = method->name == "constructor" ? add_constructor : add_method;
      add(declared, std::move(*method));
    }
  }

  const Regex parameter_tag_{R"(@param\s*\{([^}]*)\})"};
  const Regex result_tag_{R"(@returns?\s*\{([^}]*)\})"};
  std::string_view source_;
  std::vector<problem::CppToken> tokens_;
  Declarations found_;
};

}  // namespace

Declarations scan_javascript(std::string_view source) { return JavaScriptReader(source).read(); }

}  // namespace judge::import
