/// The grammars that "a valid expression" may mean. Each allows every usual operator, and spaces,
/// since the line that gives the alphabet takes away those that the problem does not have.

#include "judge/import/suggestions/suggestions.h"

namespace judge::import {
namespace {

constexpr std::string_view says_well_formed =
    R"(^(\w+ ){1,4}(is|are|represents) (always |guaranteed to be )*(an? |the serialization of an? )?)"
    R"((valid|legal|well-formed)( (\w+ )?(expression|formula|input|encoding|string|nestedinteger))?\.?$|)"
    R"(^(\w+ ){0,4}follows the (given )?(rules|grammar)\.?$|\bbased on the grammar\b|)"
    R"(\bgiven an? valid (\w+ )?expression\b|)"
    R"(\bgiven a string \w+ (of numbers and operators|(which|that) represents an expression,))";

/// A divisor is never a plain 0. Whether brackets come to 0 is more than a grammar can say.
constexpr std::string_view plain_arithmetic =
    R"(@ matches <sum> where sum = (<zero>|<term>)([-+*](<zero>|<term>)|[/%]<term>)*; )"
    R"(zero = [ ]*0[ ]*; term = [ ]*(<1-2147483647>|\(<sum>\))[ ]*)";
constexpr std::string_view signed_arithmetic =
    R"(@ matches <sum> where sum = ([ ]*-)?(<zero>|<term>)([-+*](<zero>|<term>)|[/%]<term>)*; )"
    R"(zero = [ ]*0[ ]*; term = [ ]*(<1-2147483647>|\(<sum>\))[ ]*)";
constexpr std::string_view about_arithmetic = R"(calculator|arithmetic|\boperators\b|\bevaluate\b)";

Suggestion well_formed_as(std::string_view lines, std::string_view context) {
  return {.words = says_well_formed, .lines = lines, .first = is_text, .prose = context};
}

}  // namespace

Suggestions expression_suggestions() {
  constexpr std::string_view allows_negation = R"('-' (can|could|may) be used as a unary)";
  return {
      well_formed_as(R"(@ matches <text> where text = ([A-Za-z]|<1-2147483647>\[<text>\])+)",
                     R"(\bk\[\w+\])"),
      well_formed_as(
          R"(@ matches <formula> where formula = (([A-Z][a-z]*|\(<formula>\))<2-2147483647>?)+)",
          "chemical"),
      well_formed_as(R"(@ matches <e> where e = [tf]|!\(<e>\)|[&|]\(<e>(,<e>)*\))", "boolean"),
      well_formed_as(R"(@ matches <e> where e = [01]|\(<e>\)|<e>[&|^]<e>)", "boolean"),
      well_formed_as(R"(@ matches <e> where e = ([TF]<then>)*[0-9TF]; then = \?<e>:)", "ternary"),
      well_formed_as(R"(@ matches <e> where e = ([a-z]|\{<e>(,<e>)+\})+)", R"(\{[a-z]+,[a-z]+)"),
      well_formed_as(R"(@ matches <e> where e = <-2147483647-2147483647>|\[(<e>(,<e>)*)?\])",
                     "nested list"),
      well_formed_as(R"(@ matches (/[^/]+)+)", R"(\bpaths?\b)"),
      well_formed_as(signed_arithmetic, allows_negation),
      well_formed_as(plain_arithmetic, about_arithmetic),
      well_formed_as(signed_arithmetic, about_arithmetic),
      well_formed_as(R"(@ matches <e> where e = [a-z]+|<0-2147483647>|\(<e>\)|<e> [-+*/] <e>)",
                     R"(\bvariables?\b)"),
      {allows_negation, signed_arithmetic, is_text},
      {R"(^'([-+])' is not used as a unary)", R"(@ does not match (.*[-+*/(])?[ ]*[\1].*)",
       is_text},
      {R"(\bno two (consecutive|adjacent) operators( in the input)?\.?$)",
       R"(@ does not match .*[-+*/][ ]*[-+*/].*)", is_text},
      {R"(\b(is an? VPS|is a valid parentheses (string|expression))\.?$|\bgiven a valid parentheses string\b)",
       "@ has balanced parentheses", is_text},
      {R"(\bvalid (\w+ )?expression in (a )?(reverse polish|postfix) notation\.?$)",
       "@ is in reverse Polish notation", is_texts},
      {R"(\b(repetitions|frequenc(?:y|ies))\b.* in the range (\[[^\]]+\])(?: and have no leading zeroe?s)?\.?$)",
       "@ matches ([A-Za-z][0-9]+)+\nevery number in @ is in the range \\2 with no leading zeros",
       is_text},
  };
}

}  // namespace judge::import
