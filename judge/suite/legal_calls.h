#pragma once

/// Keeps the inputs of a design class to the calls that a user's predicate allows. A long list
/// nearly always has an illegal call, so those calls are dropped and not the list.

#include <functional>
#include <vector>

#include "generators/domain.h"

namespace judge::suite {

struct CallJudgement {
  /// For each call after the constructor: whether it is legal once the illegal ones before it are
  /// gone.
  std::vector<bool> is_legal;
  bool is_whole_legal = true;
};
using CallPredicate = std::function<CallJudgement(const gen::Input&)>;

/// Changes every part of the domain that checks or makes an input.
void keep_to_legal_calls(gen::Domain& domain, const CallPredicate& predicate);

}  // namespace judge::suite
