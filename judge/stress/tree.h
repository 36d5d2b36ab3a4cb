#pragma once

#include <utility>

#include <rapidcheck/Seq.h>

namespace judge::stress {

/// A RapidCheck sequence of what `next` returns, up to its first empty optional.
template <typename T, typename Next>
rc::Seq<T> sequence_of(Next next) {
  return rc::Seq<T>([next = std::move(next)]() mutable -> rc::Maybe<T> {
    auto item = next();
    if (!item) return rc::Nothing;
    return std::move(*item);
  });
}

}  // namespace judge::stress
