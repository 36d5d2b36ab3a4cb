#include "judge/problem/declarations.h"

#include <algorithm>
#include <map>
#include <utility>

#include "judge/problem/cpp_tokens.h"
#include "judge/problem/token_spans.h"

namespace judge::problem {
namespace {

/// Skips template heads, attributes and specifiers.
std::size_t skip_preamble(Tokens tokens, std::size_t i) {
  for (;;) {
    const std::string_view text = text_at(tokens, i);
    if (text == "template" && text_at(tokens, i + 1) == "<") {
      i = seek(tokens, i + 2, {">", ";"}) + 1;
    } else if (text == "__attribute__" || text == "alignas") {
      i = step(tokens, i + 1);
    } else if (is_one_of(text, {"[", "static", "inline", "virtual", "explicit", "constexpr"})) {
      i = step(tokens, i);
    } else {
      return std::min(i, tokens.size());
    }
  }
}

/// The `{` of a function's body or the `;` in its stead, from the end of its parameters.
std::size_t find_body(Tokens tokens, std::size_t i) {
  bool in_initializers = false;
  for (; i < tokens.size() && tokens[i].text != ";"; i = step(tokens, i)) {
    const std::string_view before = tokens[i - 1].text;
    if (tokens[i].text == ":" && before != ":" && text_at(tokens, i + 1) != ":") {
      in_initializers = true;
    }
    if (tokens[i].text == "{" && (!in_initializers || before == ")" || before == "}")) break;
  }
  return i;
}

class DeclarationScanner {
 public:
  Declarations scan(Tokens tokens) && {
    for (std::size_t i = 0; i < tokens.size();) i += top_level(tokens.subspan(i));
    return std::move(found_);
  }

 private:
  /// A declaration at the start of some tokens.
  struct Member {
    std::size_t length = 1;
    std::optional<DeclaredMethod> method;
  };

  /// Reads the declaration that starts `tokens`, and returns its length.
  std::size_t top_level(Tokens tokens) {
    if (tokens[0].text == "namespace" && text_at(tokens, 1) == "{") return 2;
    const std::size_t start = skip_preamble(tokens, 0);
    const std::size_t key = start + (text_at(tokens, start) == "typedef" ? 1 : 0);
    if (is_one_of(text_at(tokens, key), {"class", "struct"})) {
      const std::size_t open = seek(tokens, key, {"{", ";", "(", "="});
      if (text_at(tokens, open) == "{") {
        if (tokens[key + 1].is_word())
          read_class(tokens[key], tokens[key + 1], inside(tokens, open));
        return step(tokens, open);
      }
    }
    Member member = read_member(tokens);
    if (member.method) found_.functions.push_back(std::move(*member.method));
    return member.length;
  }

  void read_class(const CppToken& key, const CppToken& name, Tokens body) {
    DeclaredClass declared{.name = std::string(name.text), .line = key.line};
    bool is_public = key.text == "struct";
    while (!body.empty()) {
      if (is_one_of(body[0].text, {"public", "private", "protected"}) && text_at(body, 1) == ":") {
        is_public = body[0].text == "public";
        body = body.subspan(2);
        continue;
      }
      Member member = read_member(body);
      body = body.subspan(member.length);
      if (!member.method) continue;
      for (const std::string& callee : member.method->calls) {
        if (callee != member.method->name) declared.calls.insert(callee);
      }
      if (is_public && member.method->result.empty() == (member.method->name == declared.name)) {
        declared.methods.push_back(std::move(*member.method));
      }
    }
    found_.classes.push_back(std::move(declared));
  }

  Member read_member(Tokens tokens) {
    if (tokens[0].text == "}") return {};
    const std::size_t start = skip_preamble(tokens, 0);
    const std::size_t stop = seek(tokens, start, {"(", "{", ";", "=", "operator"});
    const auto through = [&](std::size_t i) { return std::max<std::size_t>(1, step(tokens, i)); };
    if (text_at(tokens, stop) == "operator") return {through(find_body(tokens, stop + 1))};
    if (text_at(tokens, stop) != "(") {
      std::size_t end = stop;
      while (text_at(tokens, stop) == "=" && end < tokens.size() && tokens[end].text != ";") {
        end = step(tokens, end);
      }
      note_alias(tokens.first(end));
      return {through(end)};
    }
    const std::size_t close = step(tokens, stop);
    const std::size_t body = find_body(tokens, close);
    Member member{through(body)};
    if (stop == start || !tokens[stop - 1].is_word() ||
        is_one_of(tokens[start].text, {"~", "friend", "typedef", "using"})) {
      return member;
    }
    DeclaredMethod& method = member.method.emplace();
    method.name = tokens[stop - 1].text;
    method.line = tokens[stop - 1].line;
    method.result = spell(tokens.subspan(start, stop - 1 - start));
    method.parameters = read_parameters(inside(tokens, stop));
    for (std::size_t i = close; i + 1 < member.length; ++i) {
      if (i + 2 < body && tokens[i].text == "-" && method.result == "auto") {
        method.result = spell(tokens.subspan(i + 2, body - i - 2));
      }
      if (tokens[i].is_word() && tokens[i + 1].text == "(" && tokens[i - 1].text != ".") {
        method.calls.emplace(tokens[i].text);
      }
    }
    return member;
  }

  std::vector<DeclaredParameter> read_parameters(Tokens tokens) const {
    std::vector<DeclaredParameter> parameters;
    if (tokens.size() == 1 && tokens[0].text == "void") return parameters;
    for (std::size_t i = 0; i < tokens.size();) {
      const std::size_t end = seek(tokens, i, {","});
      Tokens type = tokens.subspan(i, end - i);
      type = type.subspan(skip_preamble(type, 0));
      const std::size_t equals = seek(type, 0, {"="});
      DeclaredParameter parameter{.has_default = equals < type.size()};
      type = type.first(equals);
      if (ends_with_name(type)) {
        parameter.name = type.back().text;
        type = type.first(type.size() - 1);
      }
      parameter.type = spell(type);
      parameters.push_back(std::move(parameter));
      i = end + 1;
    }
    return parameters;
  }

  static bool ends_with_name(Tokens tokens) {
    if (tokens.size() < 2 || !tokens.back().is_word()) return false;
    const std::string_view before = tokens[tokens.size() - 2].text;
    return before != ":" && (before != "const" || tokens.size() > 2) &&
           !is_one_of(tokens.back().text, {"int", "long", "short", "char", "double", "const"});
  }

  void note_alias(Tokens tokens) {
    // Aliases of aliases could otherwise double in length with each line.
    constexpr std::size_t longest = 200;
    if (tokens.size() < 3) return;
    const bool is_using = tokens[0].text == "using" && tokens[2].text == "=";
    if (!is_using && tokens[0].text != "typedef") return;
    std::string type = spell(is_using ? tokens.subspan(3) : tokens.subspan(1, tokens.size() - 2));
    const std::string_view name = is_using ? tokens[1].text : tokens.back().text;
    if (type.size() <= longest) aliases_[name] = std::move(type);
  }

  std::string spell(Tokens tokens) const {
    std::string text;
    bool after_word = false;
    for (const CppToken& token : tokens) {
      if (is_one_of(token.text, {"static", "inline", "constexpr"})) continue;
      if (token.is_word() && (after_word || text.ends_with('>'))) text += ' ';
      const auto alias = aliases_.find(token.text);
      text += alias == aliases_.end() ? token.text : alias->second;
      after_word = token.is_word();
    }
    return text;
  }

  Declarations found_;
  std::map<std::string_view, std::string> aliases_;
};

}  // namespace

const DeclaredClass* Declarations::find(std::string_view name) const {
  const auto found = std::ranges::find(classes, name, &DeclaredClass::name);
  return found == classes.end() ? nullptr : &*found;
}

Declarations scan_declarations(std::string_view source) {
  return DeclarationScanner().scan(cpp_tokens(source));
}

}  // namespace judge::problem
