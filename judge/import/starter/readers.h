#pragma once

// One reader for each language, and the parts that they share. A reader skims a starter or a whole
// solution without compiling it. It never fails: what it cannot follow is left out.

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "judge/problem/declarations.h"
#include "judge/problem/token_spans.h"

namespace judge::import {

using problem::DeclaredClass, problem::DeclaredMethod, problem::DeclaredParameter,
    problem::Declarations, problem::Tokens;
using problem::inside, problem::is_one_of, problem::seek, problem::step, problem::text_at;

/// Types come out in C++ spelling, or with an open type of `open_types.h` inside their vectors. One
/// that is not supported keeps its own spelling.
Declarations scan_python(std::string_view source);
Declarations scan_java(std::string_view source);
Declarations scan_javascript(std::string_view source);
Declarations scan_go(std::string_view source);
Declarations scan_rust(std::string_view source);

/// Where a language's comments and literals differ from those of C.
struct Syntax {
  bool hash_comments = false;  ///< And none that start with a slash.
  bool lifetimes = false;      ///< `'a` opens no literal.
  bool regex_literals = false;
};

/// Words, literals and single characters of punctuation, without the comments.
std::vector<problem::CppToken> tokenize(std::string_view source, Syntax syntax);

/// The tokens from `first` up to `last`, as far as there are any.
Tokens slice(Tokens tokens, std::size_t first, std::size_t last);
/// What is between the commas in the bracket that opens at `open`. No item is empty.
std::vector<Tokens> items_in(Tokens tokens, std::size_t open);
/// Whether a name and an opening parenthesis start at `i`.
bool starts_call(Tokens tokens, std::size_t i);

/// A language's word for a scalar type, and the C++ spelling.
using TypeName = std::pair<std::string_view, std::string_view>;

/// The C++ spelling of a type. Lists and nodes are spelled much alike in all the languages, so only
/// the scalars need a table.
std::string cpp_type(Tokens type, std::span<const TypeName> scalars);
std::string cpp_type(std::string_view type, std::span<const TypeName> scalars);
/// As the type of a parameter through which a method can change the caller's list.
std::string by_reference(std::string type);

/// The result of a function that states none: void if its body has code that returns nothing.
std::string unstated_result(Tokens body);

/// A method with the name and the line of this token, and with the calls in `body`.
DeclaredMethod method_named(const problem::CppToken& name, Tokens body);
void add_method(DeclaredClass& declared, DeclaredMethod method);
/// The class with the name of this token, which is added if it is new.
DeclaredClass& class_named(Declarations& found, const problem::CppToken& name);
void add_constructor(DeclaredClass& declared, DeclaredMethod method);

}  // namespace judge::import
