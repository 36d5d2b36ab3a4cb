// JavaScript functions as pasted from the site, and programs that read standard input.

#include "judge/e2e/pasted_function.h"

namespace judge::e2e {
namespace {

using testing::ElementsAre;

class JavaScript : public PastedFunction {
 protected:
  Json submit_program(const std::string& file, std::string_view source) const {
    work.write("sum/1.in", "2 3\n");
    work.write("sum/1.ans", "5\n");
    return work.json({"submit", "sum", work.write(file, source), "--time-limit", "20"});
  }
};

TEST_F(JavaScript, AFunctionMayBeDefinedInAnyWay) {
  for (const char* source :
       {"var twice = function(n) { return 2 * n; };", "function twice(n) { return 2n * BigInt(n) }",
        "'use strict'; const twice = (n) => `${2 * n}` // No final newline.", "twice = n => n + n",
        "export function twice(n) { return 2 * n }", "class Solution { twice(n) { return 4 } }"}) {
    expect_accepted(submit("a.js", source));
  }
}

TEST_F(JavaScript, ADesignClassMayUsePrototypesAndItsOwnNodes) {
  state("'class Box { public: Box(ListNode* head); vector<long long> get(long long n); };'",
        "Input:\n[\"Box\",\"get\"]\n[[[7]],[-9007199254740991]]\n"
        "Output: [null,[7,-9007199254740991,9223372036854775807]]\n");
  expect_accepted(submit("a.js", R"(
    class ListNode { constructor(val) { this.val = val; } big() { return BigInt(this.val); } }
    var Box = function(head) { this.head = head; };
    Box.prototype.get = function(n) {
      return BigInt64Array.of(this.head.big(), BigInt(n), 2n ** 63n - 1n);
    };)"));
}

TEST_F(JavaScript, FailuresOfAFunctionSayWhatAndWhere) {
  expect_failure(submit("a.js", "\nvar twice = (n) => (;"), "CE", "a.js:2: error: Unexpected");
  expect_failure(submit("a.js", "var other = 1; // twice"), "CE", "there is no function twice");
  expect_failure(submit("a.js", "var twice = (n) => {};"), "WA", "returned undefined, where");
  expect_failure(submit("a.js", "var twice = (n) => 4.5;"), "WA", "returned 4.5, where");
  expect_failure(submit("a.js", "var twice = (n) => 0 + '4';"), "WA", "returned '04', where");
  expect_failure(submit("values.js", "\nvar twice = (n) => n.a.b;"), "RE", "TypeError", 2);
  expect_failure(submit("a.js", "\nvar twice = (n) => 1 + twice(n);"), "RE", "stack overflow", 2);
  expect_failure(submit("a.js", "var twice = () => { for (;;); };", {"--time-limit", "200ms"}),
                 "TLE");
}

TEST_F(JavaScript, HasTheLodashThatIsInstalledAndMayUseItsNameOtherwise) {
  expect_accepted(submit("a.js", "var twice = (n) => _.sum([n, n]);"));
  expect_accepted(submit("a.js", "var twice = (n) => { for (_ of [n]) return _ + n; };"));
  expect_accepted(submit("a.js", "class Queue { static n = 4 }; var twice = () => Queue.n;"));
}

TEST_F(JavaScript, VariablesAndBuiltInObjectsAreFreshInEachCase) {
  EXPECT_THAT(lasting_answers("a.js", R"(
    let calls = 0;
    const max = Math.max;
    Math.max = (...all) => max(...all) + 1;
    Array.prototype.uses = ([].uses ?? 0) + 1;
    var twice = (n) => {
      undeclared = typeof undeclared === 'undefined' ? 1 : 100;
      return ++calls + Math.max(0) + [].uses + undeclared;
    };)"),
              ElementsAre(4, 4, 4));
}

TEST_F(JavaScript, WhatCannotBeUndoneEndsTheProcess) {
  for (const char* change : {"Object.freeze(Math)", "[].__proto__.x = 1", "require('os').x = 1"}) {
    EXPECT_THAT(lasting_answers("a.js", std::string("var twice = () => 4;") + change),
                ElementsAre(4))
        << change;
  }
}

TEST_F(JavaScript, AProgramMayReadInAnyWayAndBeAModule) {
  const std::string print = "const print = (text) => console.log(+text[0] + +text[2]);\n";
  for (const char* read :
       {"print(require('fs').readFileSync('/dev/stdin', 'utf8'));",
        "require('readline').createInterface({input: process.stdin}).on('line', print);",
        "import fs from 'node:fs';\nprint(fs.readFileSync(0, 'utf8'));"}) {
    expect_accepted(submit_program("a.js", print + read));
  }
  expect_failure(submit_program("a.mjs", "import 'fs';\nlet a = ;"), "CE", "a.mjs:2: error");
  expect_failure(submit_program("a.mjs", "await 1;\nnull.x;"), "RE", "TypeError", 2);
}

TEST_F(JavaScript, AProgramRecursesDeeplyAndFailsWithinTheLimits) {
  const std::string depth = "const depth = (n) => n && depth(n - 1) + 1;\n";
  expect_accepted(submit_program("a.js", depth + "console.log(depth(1e6) / 2e5);"));
  expect_failure(submit_program("a.js", depth + "depth(-1);"), "RE", "stack overflow", 1);
  expect_failure(submit_program("a.js", "for (const a = []; ; ) a.push(Array(1e6).fill(0.5));"),
                 "MLE");
}

}  // namespace
}  // namespace judge::e2e
