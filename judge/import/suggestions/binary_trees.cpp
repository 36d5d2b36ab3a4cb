/// Sentences on binary trees and their traversals.

#include "judge/import/suggestions/suggestions.h"

namespace judge::import {
namespace {

bool is_list_of_trees(gen::Type type) { return is_flat(type) && is_tree(type.base()); }

}  // namespace

Suggestions binary_tree_suggestions() {
  return {
      {R"(\b(pre|post)-?order traversal of (?:a|the|some) (?:BST|binary search tree)\b)",
       R"(@ is the \1order of a BST)", is_numbers},
      {R"(\b(\w+) is the (pre|in|post)-?order traversal of a binary tree\b[\w ]* and )"
       R"((\w+) is the (pre|in|post)-?order traversal of the same tree\b)",
       "\\1 is the \\2order of a tree\n\\3 is the \\4order of the same tree"},
      {R"(^(\w+) and (\w+) are the (pre|in|post)-?order (?:traversal )?and (?:the )?)"
       R"((pre|in|post)-?order traversals? of (?:the same|one|a) (?:binary )?tree\.?$)",
       "\\1 is the \\3order of a tree\n\\2 is the \\4order of the same tree"},
      {R"(\b(BST|binary search tree)\b.*\btwo (\w+ ){1,5}(swapped|exchanged)\b)",
       "@ is a BST with two values swapped", is_tree},
      {R"(^(all|each|every) (\w+ ){1,5}(is a|are) (valid )?(BST|binary search tree)s?\.?$)",
       "@[i] is a BST", is_list_of_trees},
      {R"(\b(?:given\b.*|is|be) an? (perfect|full|complete|maximum) binary tree\b)",
       R"(@ is a \1 tree)", is_tree},
      {R"(^(each|every) node (in the \w+ )?has (either |exactly )*(0|zero|two|2) or (2|two|zero|0) )"
       R"((children|sub-?nodes|child nodes)\.?$)",
       "@ is a full tree", is_tree},
      {R"(\bright (node|child) (\w+ ){0,3}has a sibling\b.*\b(no children|is a leaf)\b)",
       "every right child in @ has a sibling\nevery right child in @ is a leaf", is_tree},
      {R"(\bright (node|child) (\w+ ){0,3}has a sibling( \([^()]*\))?\.?$|)"
       R"(\bhas only one child, (that|the) child is (\w+ ){0,4}left child\.?$)",
       "every right child in @ has a sibling", is_tree},
      {R"(\bconsists (only )?of (exactly 3 nodes: )?the root, its left child,? and its right child\.?$)",
       "the number of nodes in @ is 3\n@ is complete", is_tree},
      {R"(^(\w+(?:\[i\])?) (?:!= root\.val|(?:will not be|is not) (?:equal to )?the (?:value of the )?root)\.?$)",
       R"(\1 is not at the root of @)", is_tree},
      {R"(^each node (?:in the tree )?(?:is assigned|has) a (?:unique|distinct) value (?:from|between) 1 (?:to|and) n\.?$)",
       "all values of @ are unique\n1 <= Node.val <= n", is_tree},
  };
}

}  // namespace judge::import
