#pragma once

// The node types that the site provides. JUDGE_OWN_<type> leaves one to the solution.

#ifndef JUDGE_OWN_ListNode
struct ListNode {
  int val = 0;
  ListNode* next = nullptr;

  ListNode() = default;
  ListNode(int value, ListNode* rest = nullptr) : val(value), next(rest) {}
};
#endif

#ifndef JUDGE_OWN_TreeNode
struct TreeNode {
  int val = 0;
  TreeNode* left = nullptr;
  TreeNode* right = nullptr;

  TreeNode() = default;
  TreeNode(int value, TreeNode* first = nullptr, TreeNode* second = nullptr)
      : val(value), left(first), right(second) {}
};
#endif
