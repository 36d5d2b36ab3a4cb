#include "judge/problem/translation.h"

#include <string>

#include <gmock/gmock.h>

#include "judge/base/error.h"
#include "judge/problem/declarations.h"
#include "judge/problem/literal.h"

namespace judge::problem {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

std::shared_ptr<const Translation> translating(std::string_view signature,
                                               const CallSpelling& spelling) {
  return translation_of(translated_kind({to_signature(parse_interface(signature))}, {}, spelling));
}

gen::Value literal_value(std::string_view text) { return read_literal(text).value; }

TEST(Translation, PlainCallsHaveNone) {
  EXPECT_EQ(translating("TreeNode* f(ListNode* head)", {}), nullptr);
}

TEST(Translation, SharedNodesAreOneRow) {
  const auto translation = translating("int f(int v, ListNode* a, ListNode* b, int s, int t)",
                                       {"a, joined(b, t, a, s, v)", "shared_node"});
  const gen::Input input = literal_value("[7,[7,7],[5,7],1,1]").list();
  EXPECT_EQ(to_json(translation->call_for(input)),
            "[[[[[7,1],[7,-1],[5,1],[7,-1]],[0,2]],0],[null,2]]");

  const auto answer = [&](std::string_view result) {
    return translation->answer_for(input, literal_value(result));
  };
  const auto refused = [&](std::string_view result, const char* words) {
    EXPECT_THAT([&] { answer(result); }, ThrowsMessage<gen::BadNodes>(HasSubstr(words)));
  };
  EXPECT_EQ(translation->answer_in_words(answer("[0,[[7,-1,1],[7,0,0],[5,0,2]]]")),
            "Intersected at '7'");
  refused("[1,[[7,-1,1],[7,0,0],[5,0,2]]]", "not the first node that the lists share");
  refused("[0,[[7,-1,-1]]]", "which is new");
  refused("[0,[[7,-1,1],[7,-1,0],[5,0,2]]]", "has to stay as it was");
  refused("[0,[[7,9,1]]]", "wrong type");
  refused("[3,[]]", "cannot be read");
}

TEST(Translation, AnIteratorIsEmptiedByCalls) {
  const auto translation =
      translating("vector<int> Both(vector<int>& a, vector<int>& b)", {"", "iterator"});
  const gen::Input input = literal_value("[[4],[]]").list();
  EXPECT_EQ(to_json(translation->call_for(input)),
            R"([["Both","hasNext","next","hasNext"],[[[4],[]],[],[],[]]])");
  EXPECT_EQ(to_json(translation->answer_for(input, literal_value("[null,true,4,false]"))), "[4]");
  EXPECT_THAT([&] { translation->answer_for(input, literal_value("[null,true,4,true]")); },
              ThrowsMessage<gen::BadNodes>("hasNext gives true after 1 of the 1 values"));
}

TEST(Translation, ASpellingThatDoesNotFitIsRefused) {
  const auto refused = [](const char* signature, const CallSpelling& spelling, const char* words) {
    EXPECT_THAT([&] { translating(signature, spelling); },
                ThrowsMessage<UserError>(HasSubstr(words)));
  };
  refused("int f(TreeNode* root, int p)", {"root, node(q)"}, "'q', which is not a parameter");
  refused("int f(TreeNode* root, int p)", {"cycle(root, p)"}, "do not fit cycle(LIST, POSITION)");
  refused("int f(TreeNode* root, int p)", {"root", "cycle_start"}, "does not fit");
  refused("int f(TreeNode* root, int p)", {"root", "nodes"}, "'returns' is node,");
  refused("int f(int p)", {"node(p)"}, "needs a parameter that holds nodes");
  refused("int f(TreeNode* root, NaryNode* other)", {}, "cannot be in one method");
  refused("int f(vector<NaryNode*>& all)", {}, "has to be NaryNode*");
}

TEST(Translation, TheSitesOwnWaysOfPrintingAreValues) {
  EXPECT_EQ(to_json(literal_value("[0,#,0.5,-0,#]")), "[0,null,0.5,0,null]");
  EXPECT_EQ(to_json(literal_value("tail connects to node index 3")), "3");
  EXPECT_EQ(to_json(literal_value("no cycle")), "-1");
  EXPECT_EQ(read_literal("Intersected at '8'.").text, "Intersected at '8'");
  EXPECT_TRUE(literal_value("No intersection").is_null());
}

}  // namespace
}  // namespace judge::problem
