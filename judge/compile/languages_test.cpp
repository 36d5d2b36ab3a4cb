#include "judge/compile/languages.h"

#include <cstdlib>

#include <gmock/gmock.h>

namespace judge::compile {
namespace {

class LanguageTable : public testing::Test {
 protected:
  LanguageTable() { ::setenv("XDG_CONFIG_HOME", config_.path().c_str(), 1); }
  ~LanguageTable() override { ::unsetenv("XDG_CONFIG_HOME"); }

  static void configure(std::string_view yaml) {
    write_atomically(config_home() / "languages.yaml", yaml);
  }
  static Language detect(const Source& source) {
    const std::vector<Language> table = read_languages();
    const Language* found = detect_language(table, source);
    return found != nullptr ? *found : Language{.code = "none"};
  }

 private:
  ScratchFolder config_;
};

TEST_F(LanguageTable, TheExtensionAndTheShebangDecide) {
  EXPECT_EQ(detect({"a.c"}).code, "c");
  EXPECT_EQ(detect({"a.C"}).code, "cpp");
  EXPECT_EQ(detect({"a.PY"}).code, "python3");
  EXPECT_EQ(detect({"a.py", "#!/usr/bin/python2\n"}).code, "python2");
  EXPECT_EQ(detect({"a.unknown"}).code, "none");
}

TEST_F(LanguageTable, AFolderHasOneLanguage) {
  EXPECT_EQ(detect({"f", "", {{"A.java", ""}, {"notes.txt", ""}}, true}).code, "java");
  EXPECT_THROW(detect({"f", "", {{"A.java", ""}, {"b.py", ""}}, true}), Unsupported);
  EXPECT_EQ(detect({"f", "", {{"a.js", ""}, {"b.cpp", ""}, {"c.go", ""}}, true}).code, "cpp");
  EXPECT_EQ(detect({"f", "", {{"a.js", ""}, {"b.js", ""}}, true}).code, "javascript");
  EXPECT_THROW(detect({"f", "", {{"a.js", ""}, {"c.go", ""}}, true}), Unsupported);
}

TEST_F(LanguageTable, TheUsersRowsAddALanguageOrChangeSomeKeys) {
  configure("python3: {tool: pypy3}\nperl: {extensions: [.pl], tool: perl, run: ['{tool}']}");
  EXPECT_EQ(detect({"a.pl"}).tool, "perl");
  const Language python = detect({"a.py"});
  EXPECT_EQ(python.tool, "pypy3");
  EXPECT_EQ(python.name, "Python 3");
}

TEST_F(LanguageTable, EveryBundledToolHasAPackageUntilTheUserNamesAnotherTool) {
  for (const Language& language : read_languages()) {
    EXPECT_TRUE(language.native || !language.package.empty()) << language.code;
  }
  configure("java: {tool: ecj}");
  EXPECT_EQ(detect({"a.java"}).package, "");
}

TEST_F(LanguageTable, ABuildIsOneCommandOrSeveral) {
  configure(
      "x: {extensions: [.x], tool: x, support: [a, b], compile: [[c], [d]], run: ['{support}']}");
  const Language::Commands commands = detect({"a.x"}).program;
  EXPECT_EQ(commands.support, (std::vector<Words>{Words{"a", "b"}}));
  EXPECT_EQ(commands.compile, (std::vector<Words>{Words{"c"}, Words{"d"}}));
}

TEST_F(LanguageTable, SupportIsKeptOnlyForCommandsThatUseIt) {
  configure("go: {compile: ['{tool}', build], run: [./a]}");
  const Language go = detect({"a.go"});
  EXPECT_TRUE(go.program.support.empty());
  EXPECT_FALSE(go.driver->support.empty());
}

TEST_F(LanguageTable, AnotherProtocolIsRefusedBeforeItsUnknownKeys) {
  configure("x: {new_key: 1, protocol: 2}");
  EXPECT_THAT([] { read_languages(); }, testing::ThrowsMessage<UserError>(testing::HasSubstr(
                                            "speaks version 1 of the driver protocol, not '2'")));
}

TEST_F(LanguageTable, ARowThatIsLikeAnotherStatesOnlyWhatDiffers) {
  configure(
      "here: {like: python3, shebang: here, tool: sh}\n"
      "gone: {like: python3, shebang: gone, tool: no-such-tool}");
  const Language here = detect({"a.py", "#!/bin/here\n"});
  EXPECT_EQ(here.name, "here");
  EXPECT_EQ(here.tool, "sh");
  EXPECT_EQ(here.lasting, detect({"a.py"}).lasting);
  EXPECT_EQ(detect({"a.py"}).code, "python3");
  EXPECT_EQ(detect({"a.py", "#!/bin/gone\n"}).code, "python3");
}

TEST_F(LanguageTable, AUsersOwnRowForPyPyTakesAllTheFilesThatItLists) {
  configure("pypy3: {extensions: [.py], tool: pypy3, run: ['{tool}', '{main}']}");
  EXPECT_EQ(detect({"a.py"}).code, "pypy3");
}

TEST_F(LanguageTable, ARowIsNamedByItsCodeOrElseItsTool) {
  configure("python3: {tool: pypy3}");
  const std::vector<Language> table = read_languages();
  EXPECT_EQ(language_named(table, "pypy3").value().code, "pypy3");
  EXPECT_EQ(language_named(table, "/opt/bin/node-22").value().code, "javascript");
  EXPECT_EQ(language_named(table, "/opt/bin/node-22").value().tool, "/opt/bin/node-22");
  EXPECT_FALSE(language_named(table, "gofmt"));
  EXPECT_EQ(language_named(table, "javac").value().code, "java");
  EXPECT_FALSE(language_named(table, "icpx"));
  EXPECT_FALSE(language_named(table, ""));
}

TEST_F(LanguageTable, ABrokenRowIsRefusedWithItsLine) {
  for (const std::string row :
       {"x: {extensions: [x], native: []}", "x: {extensions: [.x]}", "c: {run: one string}",
        "c: {toool: cc}", "x: {like: y}", "python3: {steps_per_ms: many}"}) {
    configure("# Mine.\n" + row);
    EXPECT_THAT([] { read_languages(); }, testing::Throws<UserError>(testing::Property(
                                              &UserError::place, testing::Field(&Place::line, 2))))
        << row;
  }
}

}  // namespace
}  // namespace judge::compile
