#include "judge/compile/spellings.h"

#include <algorithm>
#include <cctype>

#include "judge/base/vectors.h"

namespace judge::compile {
namespace {

using gen::TypeKind;

/// The two are the same in lower case.
bool differ_in_acronyms(std::string_view a, std::string_view b) {
  const auto follows_capital = [&](std::size_t i) {
    return i > 0 && (std::isupper(static_cast<unsigned char>(a[i - 1])) != 0 ||
                     std::isupper(static_cast<unsigned char>(b[i - 1])) != 0 || is_digit(a[i - 1]));
  };
  for (std::size_t i = 0; i < a.size(); ++i) {
    if (a[i] != b[i] && !follows_capital(i)) return false;
  }
  return a != b;
}

bool is_text(gen::Type type) { return type.is(TypeKind::Char) || type.is(TypeKind::String); }

bool is_int_or_long(gen::Type type) { return type == gen::int32_type || type == gen::int64_type; }

bool can_stand_for(gen::Type own, gen::Type stated) {
  if (own.depth() != stated.depth()) return false;
  if (is_text(own.base()) && is_text(stated.base())) return true;
  return own.depth() > 0 && is_int_or_long(own.base()) && is_int_or_long(stated.base());
}

/// The scanner does not expand macros, so it cannot know what `int` then is.
bool redefines_int(std::string_view source) {
  const std::vector<std::string_view> words = split_words(source);
  return std::ranges::adjacent_find(words, [](std::string_view first, std::string_view second) {
           return first.ends_with("define") && second == "int";
         }) != words.end();
}

}  // namespace

Words method_names(const problem::CalledClass& called, std::string_view source) {
  const std::string& stated = called.signature.method().name;
  Words names = Words{stated} + called.other_names;
  const std::string text = lowercase(source);
  const std::string wanted = lowercase(stated);
  for (auto at = text.find(wanted); at != text.npos; at = text.find(wanted, at + 1)) {
    const std::string_view own = source.substr(at, wanted.size());
    if (differ_in_acronyms(own, stated) && std::ranges::count(names, own) == 0)
      names.emplace_back(own);
  }
  return names;
}

gen::Method with_own_types(gen::Method method, const problem::DeclaredClass& declared,
                           std::string_view source) {
  const auto& methods = declared.methods;
  const auto is_candidate = [&](const problem::DeclaredMethod& own) {
    return own.name == method.name && own.parameters.size() >= method.parameters.size();
  };
  // Among overloads, the compiler chooses.
  if (std::ranges::count_if(methods, is_candidate) != 1) return method;
  const problem::DeclaredMethod& own = *std::ranges::find_if(methods, is_candidate);
  const auto adopt = [&](std::string_view spelling, gen::Type& stated) {
    const auto type = problem::parse_type(spelling);
    if (!type || type == stated || !can_stand_for(*type, stated)) return;
    // `long` and `int64_t` are read as `long long` too, but their vectors are other types.
    if (type->base() == gen::int64_type && !contains(spelling, "long long")) return;
    if (is_text(type->base()) || !redefines_int(source)) stated = *type;
  };
  for (std::size_t i = 0; i < method.parameters.size(); ++i) {
    adopt(own.parameters[i].type, method.parameters[i].type);
  }
  adopt(own.result, method.result);
  return method;
}

}  // namespace judge::compile
