// Problems whose nodes travel as a table, in each language that takes one.

#include <string>

#include <gmock/gmock.h>

#include "judge/e2e/harness.h"

namespace judge::e2e {
namespace {

using testing::HasSubstr;

class NodeProblems : public testing::Test {
 protected:
  std::string report_of(const std::string& file, std::string_view source) const {
    const Ran ran = work.judge({"submit", "nodes", work.write(file, source)});
    return ran.out + ran.err;
  }
  Json verdict_of(const std::string& file, std::string_view source) const {
    const Json result = work.json({"submit", "nodes", work.write(file, source)});
    return result["verdict"] == "AC" ? result["verdict"] : result;
  }
  static std::string in_class(const std::string& method) {
    return "class Solution { public: " + method + " };";
  }

  Workspace work;
};

TEST_F(NodeProblems, ADeepCopyHasOnlyNewNodes) {
  work.add_problem("nodes",
                   "signature: NaryNode* twin(NaryNode* root)\nreturns: deep_copy\nconstraints:\n"
                   "  - the number of nodes in the tree is at most 9\n",
                   "Input: root = [1,null,2,3,null,4]\nOutput: [1,null,2,3,null,4]\n"
                   "Input: root = []\nOutput: []\n");
  const std::string right = in_class(R"(Node* twin(Node* root) {
    Node* copy = root ? new Node(root->val, root->children) : nullptr;
    if (copy) for (Node*& child : copy->children) child = twin(child);
    return copy; })");
  EXPECT_EQ(verdict_of("right.cpp", right), "AC");
  EXPECT_THAT(
      report_of("shallow.cpp", in_class("Node* twin(Node* r) { return r ? new Node(*r) : r; }")),
      HasSubstr("not a deep copy: the node with value 2 is the original's own"));
  EXPECT_EQ(verdict_of("right.py", R"(class Solution:
    def twin(self, root):
        return root and Node(root.val, [self.twin(child) for child in root.children])
)"),
            "AC");
  EXPECT_EQ(
      verdict_of("right.js",
                 "var twin = (root) => root && new _Node(root.val, root.children.map(twin));"),
      "AC");
  EXPECT_EQ(verdict_of("right.java", R"(class Solution { public Node twin(Node root) {
    if (root == null) return null;
    Node copy = new Node(root.val);
    for (Node child : root.children) copy.children.add(twin(child));
    return copy; } })"),
            "AC");
  EXPECT_EQ(verdict_of("right.go", R"(func twin(root *Node) *Node {
    if root == nil { return nil }
    made := &Node{Val: root.Val}
    for _, child := range root.Children { made.Children = append(made.Children, twin(child)) }
    return made })"),
            "AC");
  EXPECT_THAT(report_of("any.rs", "impl Solution {}"),
              HasSubstr("Rust is not supported for this problem"));
}

TEST_F(NodeProblems, ACycleIsFoundByIdentityAndShrunk) {
  work.add_problem("nodes",
                   "signature: int entry(ListNode* head, int pos)\npasses: cycle(head, pos)\n"
                   "returns: cycle_start\nconstraints:\n  - 0 <= head.length <= 9\n"
                   "  - 0 <= Node.val <= 9\n  - pos is -1 or a valid index in the list\n",
                   "Input: head = [3,2,0], pos = 1\nOutput: tail connects to node index 1\n"
                   "Input: head = [1], pos = -1\nOutput: no cycle\n");
  const auto remembering = [](const std::string& key) {
    return "class Solution:\n  def entry(self, head):\n    seen = set()\n"
           "    while head and " +
           key + " not in seen:\n      seen.add(" + key +
           ")\n"
           "      head = head.next\n    return head\n";
  };
  EXPECT_EQ(verdict_of("right.py", remembering("head")), "AC");
  const Ran found = work.judge({"stress", "nodes", work.write("values.py", remembering("head.val")),
                                "--oracle", "right.py", "--seed", "1"});
  EXPECT_THAT(found.out, HasSubstr("head = [0,0], pos = 0"));
  EXPECT_THAT(found.out, HasSubstr("actual     tail connects to node index 1"));
}

TEST_F(NodeProblems, AHiddenListChangesThroughOneOfItsNodes) {
  work.add_problem(
      "nodes",
      "signature: void drop(ListNode* head, int node)\npasses: node(node)\nconstraints:\n"
      "  - 2 <= head.length <= 9\n  - node is a non-tail node of head\n",
      "Input: head = [4,5,1], node = 5\nOutput: [4,1]\n");
  EXPECT_EQ(verdict_of("right.cpp", in_class("void drop(ListNode* node) { ListNode* next = "
                                             "node->next; *node = *next; delete next; }")),
            "AC");
  EXPECT_EQ(verdict_of("right.java",
                       "class Solution { public void drop(ListNode node) { node.val = "
                       "node.next.val; node.next = node.next.next; } }"),
            "AC");
  EXPECT_EQ(verdict_of("right.go", "func drop(node *ListNode) { *node = *node.Next }"), "AC");
}

TEST_F(NodeProblems, NestedIntegersAreGivenAndReturned) {
  work.add_problem("nodes",
                   "signature: NestedInteger wrap(vector<NestedInteger>& all)\nconstraints:\n"
                   "  - 1 <= all.length <= 3\n  - the depth of any integer is at most 3\n",
                   "Input: all = [[1,[]],2]\nOutput: [[1,[]],2,2]\n");
  EXPECT_EQ(verdict_of("right.cpp", in_class(R"(NestedInteger wrap(vector<NestedInteger>& all) {
    NestedInteger whole;
    for (auto& item : all) whole.add(item);
    whole.add(NestedInteger(all.size()));
    return whole; })")),
            "AC");
  EXPECT_EQ(verdict_of("right.py", R"(class Solution:
    def wrap(self, all):
        whole = NestedInteger()
        for item in [*all, NestedInteger(len(all))]:
            whole.add(item)
        return whole
)"),
            "AC");
  EXPECT_EQ(verdict_of("right.js", R"(var wrap = function(all) {
    const whole = new NestedInteger();
    for (const item of [...all, new NestedInteger(all.length)]) whole.add(item);
    return whole; };)"),
            "AC");
  EXPECT_EQ(verdict_of("right.java",
                       R"(class Solution { public NestedInteger wrap(List<NestedInteger> all) {
    NestedInteger whole = new NestedInteger();
    all.forEach(whole::add);
    whole.add(new NestedInteger(all.size()));
    return whole; } })"),
            "AC");
  EXPECT_EQ(verdict_of("right.go", R"(func wrap(all []*NestedInteger) *NestedInteger {
    var whole, size NestedInteger
    for _, item := range all { whole.Add(*item) }
    size.SetInteger(len(all))
    whole.Add(size)
    return &whole })"),
            "AC");
}

}  // namespace
}  // namespace judge::e2e
