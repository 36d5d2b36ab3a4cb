#pragma once

// What the importer works out about nodes: which variant a starter's `Node` is, and how the values
// of an example become the arguments of a method that takes other ones.

#include <string_view>
#include <vector>

#include "judge/import/examples.h"
#include "judge/import/prose.h"
#include "judge/problem/declarations.h"

namespace judge::import {

/// Puts the name of a variant in place of `Node`, by the class that the starter or the statement
/// defines and by the statement's words. If neither tells, `Node` stays.
void name_node_variant(problem::Interface& interface, std::string_view starter,
                       const Statement& statement);

/// Turns the signature that the starter has into that of the examples, and says how to get back.
/// It changes nothing where the two are the same.
void fit_call_to_examples(Binding& binding, const Statement& statement);

/// What such a call takes for granted, as that `p` is in the tree.
std::vector<Inference> infer_node_constraints(const Statement& statement, const Binding& binding);

}  // namespace judge::import
