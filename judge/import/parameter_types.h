#pragma once

/// The kinds of parameter that a sentence of a statement can be about.

#include "generators/type.h"

namespace judge::import {

using TypeTest = bool (*)(gen::Type);

inline bool is_integer(gen::Type type) { return type.is(gen::TypeKind::Integer); }
inline bool is_sequence(gen::Type type) { return type.is_sequence(); }
inline bool is_flat(gen::Type type) { return type.depth() == 1; }
inline bool is_rows(gen::Type type) { return type.depth() == 2; }
inline bool is_numbers(gen::Type type) { return is_flat(type) && is_integer(type.base()); }
inline bool is_number_rows(gen::Type type) { return is_rows(type) && is_integer(type.base()); }
inline bool is_text(gen::Type type) { return type == gen::string_type; }
inline bool is_texts(gen::Type type) { return type == list_of(gen::string_type); }
inline bool is_grid(gen::Type type) { return is_rows(type) || is_texts(type); }
inline bool is_tree(gen::Type type) { return type.is(gen::Notation::BinaryTree); }
inline bool is_linked_list(gen::Type type) { return type.is(gen::Notation::Sequence); }
inline bool is_ordered(gen::Type type) { return is_numbers(type) || is_linked_list(type); }

}  // namespace judge::import
