#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/problem/literal.h"

namespace judge::problem {

/// The word that starts a line of an example.
struct Label {
  enum class Kind {
    Input,
    LastInput,  ///< "Last Executed Input", which the site shows below the message of a failed run.
    Inputs,     ///< "Your input", under which the site's older panel lists one or more cases.
    Output,
    Expected,  ///< The site shows it below the output of a failed run, which it overrides.
    Title,     ///< "Example 2:"
    Prose,     ///< "Explanation:", "Constraints:"
  };

  Kind kind = Kind::Prose;
  std::size_t length = 0;  ///< With its colon.

  bool starts_case() const { return kind <= Kind::Inputs; }
  bool takes_values() const { return kind <= Kind::Expected; }
};

/// The label that starts `text`, in English or Chinese, in any letter case, with or without a
/// colon.
std::optional<Label> read_label(std::string_view text);

/// "name = value", or a bare value.
struct NamedLiteral {
  std::string_view name;
  Literal literal;
};

/// A case as it is written, before its types are known.
struct WrittenCase {
  const char* start = nullptr;
  std::vector<NamedLiteral> arguments;
  std::vector<NamedLiteral> answer;  ///< None, one, or a length and a list.
};

/// Finds the cases of a text. One under an `Input` label takes all the values that follow it, and
/// one without takes `arity`. `on_value` gets the spelling of each value that has been read. Throws
/// a TextError.
void scan_cases(
    std::string_view text, std::size_t arity, const std::function<void(WrittenCase)>& emit,
    const std::function<void(std::string_view)>& on_value = [](std::string_view) {});

/// Undoes what web pages and word processors do to a case. Outside strings, a minus sign or an en
/// dash becomes a hyphen, a wide or narrow space a plain one, and an invisible character nothing.
/// Curly quotes around a string become straight. Within a string only the no-break space changes,
/// since pages put it there in place of a space. Every line keeps its number.
std::string plain_typography(std::string_view text);

}  // namespace judge::problem
