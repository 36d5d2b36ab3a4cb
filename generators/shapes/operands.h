#pragma once

/// Finds the lists, rows and numbers that a phrase is about.

#include <optional>
#include <vector>

#include "generators/language/line.h"

namespace judge::gen {

/// The field of a subject that is a list of integers.
std::optional<FieldId> integer_list(const LineParser& line, const Term& subject);
/// The field of a subject that is a binary tree.
std::optional<FieldId> tree_field(const LineParser& line, const Term& subject);
/// The field of a subject that is a whole argument.
std::optional<FieldId> argument_field(const LineParser& line, const Term& subject);
/// Reads the name or description of one whole argument.
std::optional<FieldId> read_whole_argument(LineParser& line);
/// Reads "in root" or "of the tree". If that is left out, the only tree argument is meant.
std::optional<FieldId> read_which_tree(LineParser& line);
/// Reads a number that has one value for a whole input.
std::optional<Expr> read_global_number(LineParser& line);
/// Reads "one", "two", "three" or a constant.
std::optional<Number> read_small_count(LineParser& line);

/// Whether the field is a rectangular grid of numbers or letters.
bool is_cell_grid(const Model& model, FieldId field);
/// The stated length of a tuple of integers, or 0 for any other field.
int tuple_width(const Model& model, FieldId tuple);
/// The first columns of a tuple, which are added if they are new.
std::vector<FieldId> first_columns(Model& model, FieldId tuple, int count);

}  // namespace judge::gen
