#include "judge/import/suggestions/suggestions.h"

namespace judge::import {

Suggestions order_suggestions() {
  return {
      {R"(\b(each|every) row (\w+ ){0,3}sorted\b)", "@[i] is sorted", is_rows},
  };
}

}  // namespace judge::import
