#include "judge/import/starter/starter.h"

#include <gmock/gmock.h>

#include "judge/base/text.h"
#include "judge/import/imported_problem.h"

namespace judge::import {
namespace {

std::string statement_with(const std::string& example, const std::string& constraints,
                           const std::string& prose = "") {
  return prose + "\n\nExample 1:\n\nInput: " + example + "\n\nConstraints:\n\n" + constraints +
         "\n";
}

/// The starter has no name, so its text has to tell the language.
ImportedProblem from_text(const std::string& statement, const std::string& starter) {
  return import_problem({statement, "statement.txt"}, {starter, "-"});
}

std::string signature_for(const std::string& statement, const std::string& starter) {
  return spell(from_text(statement, starter).binding.signature);
}

struct Written {
  const char* language;
  const char* text;
};

void expect_all(const std::string& statement, std::initializer_list<Written> starters,
                const std::string& signature, std::optional<int> in_place = {}) {
  for (const auto& [language, text] : starters) {
    for (const std::string& pasted : {std::string(text), replace_all(text, " ", "\u00A0")}) {
      const ImportedProblem made = from_text(statement, pasted);
      EXPECT_EQ(made.language->name, language) << text;
      EXPECT_EQ(spell(made.binding.signature), signature) << text;
      EXPECT_EQ(made.binding.in_place, in_place) << text;
    }
  }
}

TEST(Starters, AFunctionIsTheSameInEveryLanguage) {
  expect_all(statement_with("root = [1,null,2], maxGaps = [[3]], k = 2\nOutput: true",
                            "0 <= maxGaps[i][j] <= 10^9\n1 <= k <= 5", "Is it a BST?"),
             {{"C++",
               "class Solution {\npublic:\n bool isBST(TreeNode* root, vector<vector<int>>& "
               "maxGaps, int k) {}\n};"},
              {"Python",
               "# class TreeNode:\n#   def __init__(self, val=0):\nclass Solution:\n"
               "  def isBST(self, root: Optional[TreeNode], maxGaps: List[List[int]], k: int) -> "
               "bool:\n    "},
              {"Python",
               "class Solution(object):\n  def isBST(self, root, maxGaps, k):\n    \"\"\"\n"
               "    :type root: Optional[TreeNode]\n    :type maxGaps: List[List[int]]\n"
               "    :type k: int\n    :rtype: bool\n    \"\"\"\n"},
              {"Python", "class Solution:\n  def isBST(self, root, max_gaps, k):\n    return True"},
              {"Java",
               "/**\n * public class TreeNode {}\n */\nclass Solution {\n"
               "  public boolean isBST(TreeNode root, List<List<Integer>> maxGaps, int k) {\n}\n}"},
              {"JavaScript",
               "/**\n * function TreeNode(val) {}\n */\n/**\n * @param {TreeNode} root\n"
               " * @param {number[][]} maxGaps\n * @param {number} k\n * @return {boolean}\n */\n"
               "var isBST = function(root, maxGaps, k) {\n};"},
              {"Go",
               "/**\n * type TreeNode struct {}\n */\nfunc isBST(root *TreeNode, maxGaps [][]int, "
               "k int) bool {\n}"},
              {"Rust",
               "// impl TreeNode {}\nuse std::rc::Rc;\nimpl Solution {\n  pub fn is_bst(root: "
               "Option<Rc<RefCell<TreeNode>>>, max_gaps: Vec<Vec<i32>>, k: i32) -> bool {\n}\n}"}},
             "bool isBST(TreeNode* root, vector<vector<int>>& maxGaps, int k)");
}

TEST(Starters, WorkInPlaceIsRecognised) {
  expect_all(statement_with("k = 1, board = [[\"a\",\"b\"]]\nOutput: [[\"b\",\"a\"]]",
                            "1 <= k <= 9\nboard[i].length == 2"),
             {{"Python",
               "class Solution:\n def turn(self, k: int, board: list[list[str]]) -> None:\n  pass"},
              {"Python",
               "class Solution:\n def turn(self, k, board):\n  '''\n  :type k: int\n"
               "  :type board: List[List[str]]\n  :rtype: None Do not return anything.\n  '''"},
              {"Java", "class Solution { public void turn(final int k, char board[][]) {} }"},
              {"JavaScript",
               "/** @param {number} k @param {character[][]} board @return {void} None. */\n"
               "const turn = (k, board) => {};"},
              {"Go", "func turn(k int, board [][]byte)  {\n}"},
              {"Rust", "impl Solution { pub fn turn(mut k: i32, board: &mut Vec<Vec<char>>) {} }"}},
             "void turn(int k, vector<vector<char>>& board)", 1);
}

TEST(Starters, ADesignClassTakesTheNamesOfItsCalls) {
  expect_all(statement_with(
                 "\n[\"Box\",\"addURL\",\"full\"]\n[[2],[\"ab\"],[]]\nOutput: [null,null,false]",
                 "1 <= maxSize <= 9"),
             {{"Python",
               "class Box:\n\n def __init__(self, maxSize: int):\n  \n\n def addURL(self, s: str) "
               "-> None:\n"
               "  \n\n def full(self) -> bool:\n  \n\n# obj = Box(maxSize)"},
              {"Java",
               "class Box {\n public Box(int maxSize) {}\n public void addURL(String s) {}\n "
               "public boolean full() {}\n}"},
              {"JavaScript",
               "/** @param {number} maxSize */\nvar Box = function(maxSize) {};\n"
               "/** @param {string} s @return {void} */\nBox.prototype.addURL = function(s) {};\n"
               "/** @return {boolean} */\nBox.prototype.full = function() {};"},
              {"JavaScript",
               "class Box {\n constructor(maxSize) {}\n addURL(s) {}\n full() {}\n #grow() {}\n}"},
              {"Go",
               "type Box struct {\n}\nfunc Constructor(maxSize int) Box {\n}\n"
               "func (this *Box) AddURL(s string)  {\n}\nfunc (this *Box) Full() bool {\n}"},
              {"Rust",
               "struct Box {}\nimpl Box {\n fn new(max_size: i32) -> Self {}\n"
               " fn add_url(&self, s: String) {}\n fn full(&mut self) -> bool {}\n}"}},
             "class Box {\n  Box(int maxSize);\n  void addURL(string s);\n  bool full();\n};");
}

TEST(Starters, AWholeSolutionHasHelpersAndLiteralsThatLookLikeCode) {
  expect_all(
      statement_with("a = 1, b = 2\nOutput: true", "1 <= a, b <= 9"),
      {{"Python",
        "class Pair:\n def f(self): pass\nclass Solution:\n def go(self, a: int, b: int) -> bool:\n"
        "  return '''\ndef x(('''\n def ok(self, a: int, b: int) -> bool:\n"
        "  def inner(a): pass\n  return self.go(a // 2, b)  # (\n"},
       {"Java",
        "import java.util.*;\nclass Solution {\n int[] d = {1, 2};\n static { char c = '{'; }\n"
        " boolean go(int a, int b) {}\n @SuppressWarnings(\"x\")\n public boolean ok(int a, int b) "
        "{}\n}\n"
        "class Pair { public int f(int a) {} }"},
       {"JavaScript",
        "function go(a, b) { return /[({]/.test(`}`); }\nvar ok = function (a, b) { return go(a, "
        "b); };"},
       {"Go",
        "func go2(a, b int) bool { return `{` == \"\" }\nfunc ok(a, b int) (yes bool) { return "
        "go2(a, b) }\n"
        "func (h *heap) Push(x any) {}"},
       {"Rust",
        "impl Ord for P { fn cmp(&self) {} }\nimpl Solution {\n fn go<'a>(a: &'a str, b: i32) -> "
        "bool { '{' }\n"
        " pub fn ok(a: i32, b: i32) -> bool { Self::go(a, b) }\n}"}},
      "bool ok(int a, int b)");
}

TEST(Starters, AnIntegerIsNarrowOnlyWhereTheStatementKeepsItSo) {
  const std::string python = "def f(a: List[int], k: int) -> int:";
  const auto with = [&](const std::string& constraints, const std::string& prose = "") {
    return signature_for(statement_with("a = [1], k = 1\nOutput: 1", constraints, prose), python);
  };
  EXPECT_EQ(with("-2^31 <= a[i] <= 2^31 - 1\n1 <= k <= 10^10"),
            "long long f(vector<int>& a, long long k)");
  EXPECT_EQ(with("1 <= a[i] <= 1012\n1 <= k <= a.length <= 9"),
            "long long f(vector<long long>& a, int k)");
  EXPECT_EQ(with("0 <= a[i] <= k\n0 <= k <= 10^9", "Return it modulo 109 + 7."),
            "int f(vector<int>& a, int k)");
  EXPECT_EQ(with("1 <= a[i] <= 9\nk is at most the number of ways"),
            "long long f(vector<int>& a, long long k)");
}

TEST(Starters, TheExamplesTellRealsFromIntegersAndCharactersFromStrings) {
  const std::string number =
      "/** @param {number} x @param {number} n @return {number} */ function f(x, n) {}";
  EXPECT_EQ(signature_for(statement_with("x = 2.00, n = 2\nOutput: 4.00", "1 <= n <= 9"), number),
            "double f(double x, int n)");
  const std::string text = "def f(s: str, char: str) -> str:";
  EXPECT_EQ(signature_for(
                statement_with("s = \"a\", c = \"b\"\nOutput: \"a\"", "1 <= s.length <= 9"), text),
            "string f(string s, char char_)");
}

TEST(Starters, WhatCannotBeReadIsRefusedInItsOwnWords) {
  const auto refuses = [](const std::string& starter, const char* file, const char* words) {
    EXPECT_THAT([&] { import_problem({statement_with("a = 1\nOutput: 1", "")}, {starter, file}); },
                testing::ThrowsMessage<UserError>(testing::HasSubstr(words)));
  };
  refuses("x = 1", "a.PY", "found no Python function");
  refuses("func f(a map[int]int) int {}", "a.go", "'map[int]int' is not supported");
  refuses("def f(a: 'Node') -> int:", "a.py", "Node variants");
  refuses("function f(a: number): number {}", "a.ts", "'.ts' is not the extension");
}

}  // namespace
}  // namespace judge::import
