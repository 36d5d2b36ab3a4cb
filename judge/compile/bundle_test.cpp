#include "judge/compile/bundle.h"

#include <gmock/gmock.h>

namespace judge::compile {
namespace {

const Language python_row{.extensions = {".py"}, .entries = {"main.py"}};
const Language java_row{.extensions = {".java"}, .named_after_class = true};

Source folder_of(Files files) { return {"folder", "", std::move(files), true}; }

TEST(Bundles, AJavaFileIsNamedAfterItsPublicClassAndStartsAtMain) {
  const Source source{"mine.java",
                      "package a.b; public class Big {} class Run { static void main() {} }"};
  const Bundle bundle = make_bundle(source, java_row, {});
  EXPECT_EQ(bundle.main, "Big.java");
  EXPECT_EQ(bundle.main_class, "a.b.Run");
  EXPECT_EQ(bundle.rename_in("./Big.java:3: error\nOther.java:1: note", source),
            "mine.java:3: error\nOther.java:1: note\n");
}

TEST(Bundles, AFolderStartsAtTheStatedEntryOrTheUsualOneOrItsOnlySource) {
  const Source both = folder_of({{"a.py", ""}, {"Main.py", ""}});
  EXPECT_EQ(make_bundle(both, python_row, {.entry = "a"}).main, "a.py");
  EXPECT_EQ(make_bundle(both, python_row, {}).main, "Main.py");
  EXPECT_EQ(make_bundle(folder_of({{"a.py", ""}, {"a.txt", ""}}), python_row, {}).main, "a.py");
  EXPECT_THAT([] { make_bundle(folder_of({{"a.py", ""}, {"b.py", ""}}), python_row, {}); },
              testing::ThrowsMessage<UserError>(testing::HasSubstr("name that file main.py")));
}

TEST(Bundles, NoFileIsNamedLikeAPlaceholderThatIsFilledInLater) {
  const Source source{"{memory}{x}.py", ""};
  const Bundle bundle = make_bundle(source, python_row, {});
  EXPECT_EQ(bundle.main, "(memory){x}.py");
  EXPECT_EQ(bundle.rename_in("./(memory){x}.py:3: error", source), "{memory}{x}.py:3: error\n");
}

TEST(Bundles, AnIncludedFileReplacesTheSubmittedOne) {
  const Bundle bundle = make_bundle(folder_of({{"a.py", ""}, {"main.py", "submitted"}}), python_row,
                                    {.included = {{"main.py", "included"}}, .entry = "a"});
  EXPECT_EQ(bundle.main, "main.py");
  EXPECT_EQ(bundle.files.at("main.py"), "included");
}

TEST(Bundles, ConstantsAreFilledInOnlyInTheProblemsOwnSources) {
  const auto text = [](bool is_own) {
    return make_bundle({"a.py", "{{n}}"}, python_row,
                       {.constants = {{"{{n}}", "5"}}, .is_own = is_own})
        .files.at("a.py");
  };
  EXPECT_EQ(text(true), "5");
  EXPECT_EQ(text(false), "{{n}}");
}

}  // namespace
}  // namespace judge::compile
