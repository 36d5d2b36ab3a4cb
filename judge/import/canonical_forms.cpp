#include <array>

#include "judge/import/nearest_form.h"

namespace judge::import {
namespace {

/// Of forms that are equally near, the first is shown.
constexpr auto form_catalogue = std::to_array<CanonicalForm>({
    {"LOW <= @ <= HIGH", "< range between less greater exceed", is_integer},
    {"LOW <= @[i] <= HIGH", "< range between less greater integers numbers", is_numbers},
    {"LOW <= @[i][j] <= HIGH", "< range between less greater cells", is_number_rows},
    {"LOW <= @.length <= HIGH", "< range between size long", is_sequence},
    {"LOW <= @[i].length <= HIGH", "< range between size long words rows", is_grid},
    {"LOW <= Node.val <= HIGH", "< range between", is_tree},
    {"the number of nodes in @ is in the range [LOW, HIGH]", "tree", is_tree},
    {"the number of nodes in @ is in the range [LOW, HIGH]", "list", is_linked_list},
    {"sum(@) <= HIGH", "total exceed", is_numbers},
    {"sum(@[i].length) <= HIGH", "total exceed characters", is_grid},
    {"@.length == #.length", "same equal size", is_sequence, is_sequence},
    {"@[i].length == @[j].length", "same equal size rectangular", is_grid},
    {"@[i] = [ui, vi]", "columns pair form", is_number_rows},
    {"@ is even", "odd parity", is_integer},
    {"@ is a multiple of HIGH", "divisible", is_integer},
    {"@ is a power of 2", "", is_integer},
    {"@[i] is prime", "", is_numbers},
    {"@[i] is either 0 or 1", "binary", is_numbers},
    {"@[i] != @[i + 1]", "adjacent consecutive neighbors equal", is_numbers},
    {"@ consists of lowercase English letters, digits and '_'",
     "contains characters only uppercase symbols", is_text},
    {"@[i] consists of lowercase English letters, digits and '_'",
     "contains characters only uppercase symbols", is_texts},
    {"@ has no leading zeros", "", is_text},
    {"@ has no leading or trailing spaces", "", is_text},
    {"the words in @ are separated by a single space", "between", is_text},
    {"@ is a palindrome", "palindromic", is_text},
    {"@ is a balanced parentheses string", "valid brackets matched", is_text},
    {"all values of @ are unique", "duplicates repeated once same twice", is_sequence},
    {"@ is sorted", "ascending order", is_ordered},
    {"@ is sorted in non-increasing order", "descending", is_ordered},
    {"@ is strictly increasing", "sorted order", is_ordered},
    {"@[i] is sorted", "rows order", is_number_rows},
    {"@ is a permutation of 1..@.length", "exactly once", is_numbers},
    {"@ is a permutation of #", "anagram shuffled rearranged", is_sequence, is_sequence},
    {"@ is in #", "exists appears present occurs", is_integer, is_numbers},
    {"@ is a subsequence of #", "subset", is_text, is_text},
    {"there is exactly one 1 in @", "only least most", is_number_rows},
    {"there is at least one 1 in @", "only exactly most", is_numbers},
    {"@ is a binary search tree", "bst valid", is_tree},
    {"@ is complete", "full perfect", is_tree},
    {"@ form a tree", "rooted", is_number_rows},
    {"@ form a connected graph", "reach path", is_number_rows},
    {"@ form a DAG", "cycles acyclic directed", is_number_rows},
    {"@ has no self-loops or repeated edges", "multiple duplicate roads", is_number_rows},
    {"@ is sorted and rotated", "shifted pivot", is_numbers},
    {"@ is a mountain", "peak", is_numbers},
    {"@ is sorted in reading order", "rows previous", is_number_rows},
    {"@ do not overlap", "intervals disjoint intersect", is_number_rows},
    {"@ has exactly one island", "land", is_number_rows},
    {"@ form a tree directed away from node 0", "root boss", is_number_rows},
    {"every node of @ has degree at most HIGH", "neighbors paths", is_number_rows},
    {"@ is an acyclic adjacency list", "graph cycles", is_number_rows},
    {"@ holds the parents of a tree", "root", is_numbers},
    {"@ is the preorder of a BST", "traversal", is_numbers},
    {"@ is perfect", "leaves level", is_tree},
    {"@ is in #", "exists appears present node tree", is_integer, is_tree},
    {"@[i] == -1 or LOW <= @[i] <= HIGH", "either except", is_numbers},
    {"if @[i][0] == 1 then @[i][1] <= HIGH", "when type", is_number_rows},
    {"exists i: @[i] >= HIGH", "some least one", is_numbers},
    {"for all i < j: @[i] + @[j] != HIGH", "no two pair", is_numbers},
    {"count(@[i] == 0) <= HIGH", "number most least times appears occurs", is_numbers},
    {"count(@[i] == 'a') <= HIGH", "number most least times appears occurs", is_text},
    {"count(@[i][j] == 1) >= LOW", "number most least cells", is_number_rows},
    {"distinct(@) >= 2", "least number", is_flat},
    {"at most HIGH calls will be made to METHOD", "called times operations total"},
    {"at least one call will be made to METHOD", "called"},
});

}  // namespace

std::span<const CanonicalForm> canonical_forms() { return form_catalogue; }

}  // namespace judge::import
