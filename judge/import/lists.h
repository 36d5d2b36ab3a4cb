#pragma once

#include <string>
#include <string_view>

namespace judge::import {

/// A list of constraints with one whole item to a line. A line that goes on in the next is joined
/// to it, and the head of a sub-list becomes part of its items, or goes if it says nothing.
std::string flatten_list(std::string_view text);

}  // namespace judge::import
