// What valid.cpp, generate.cpp and --generator each change in a domain, and what they leave.

#include <map>
#include <set>

#include <gmock/gmock.h>

#include "judge/run/encoding.h"
#include "judge/run/fake_runner.h"
#include "judge/suite/custom.h"
#include "judge/suite/own_generator.h"

namespace judge::suite {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

using Function = std::function<gen::Value(const gen::Input&)>;

gen::Value is_odd(const gen::Input& input) { return input[0].integer() % 2 == 1; }
/// A generator gets a seed and a size, and answers with the arguments.
gen::Value triple_the_size(const gen::Input& input) {
  return gen::Value::List{3 * input[1].integer()};
}

class ComposedDomain : public testing::Test {
 protected:
  ComposedDomain() { constrain({"1 <= n <= 60"}); }

  void constrain(const std::vector<std::string>& lines) {
    const gen::Signature signature{.methods = {{"f", gen::int32_type, {{"n", gen::int32_type}}}}};
    problem_ = {.custom_folder = folder_.path(),
                .kind = problem::kind_of({.signature = signature}, std::nullopt),
                .domain = gen::describe(signature, lines)};
  }

  // The files have to compile, but what runs is the function.
  void add_predicate(Function function) {
    write_atomically(folder_.path() / "valid.cpp", "bool valid(int) { return false; }");
    functions_["valid.cpp"] = std::move(function);
  }
  void add_generator(Function function) {
    write_atomically(folder_.path() / "generate.cpp", "void generate(mt19937_64&, int, int&) {}");
    functions_["generate.cpp"] = std::move(function);
  }

  gen::Domain custom() const {
    run::Services services(problem_, {});
    services.least_isolation = run::Isolation::Process;
    services.make_runner = [this](const compile::Program& program) {
      return std::make_unique<run::fake::FakeRunner>(
          [function = functions_.at(program.source.file.filename())](const gen::Input& input) {
            return run::fake::answering(function(input));
          });
    };
    return *with_custom_programs(problem_, services).domain;
  }

  gen::Domain printing(const std::string& text) const {
    const fs::path script = folder_.path() / "generator";
    write_atomically(script, "#!/bin/sh\necho " + text + "\n");
    fs::permissions(script, fs::perms::owner_all);
    return *with_generator(problem_, script, run::Services(problem_, {})).domain;
  }

  static std::optional<gen::Input> draw(const gen::Domain& domain, std::int64_t length) {
    gen::Random random(1);
    return domain.sampler->sample(random, gen::Size::exactly(length));
  }

 private:
  ScratchFolder folder_;
  problem::Problem problem_;
  std::map<fs::path, Function> functions_;
};

TEST_F(ComposedDomain, WithoutProgramsHasEveryPartAndNoOverhead) {
  const gen::Domain domain = custom();
  EXPECT_TRUE(domain.shrinker && domain.patterns && domain.sampler->takes_size);
  EXPECT_EQ(domain.sampler->overhead, Duration(0));
}

TEST_F(ComposedDomain, APredicateIsAskedAfterTheConstraints) {
  add_predicate(is_odd);
  const gen::Domain domain = custom();
  EXPECT_EQ(domain.validate({3}), std::nullopt);
  EXPECT_EQ(domain.validate({4}), "valid.cpp rejects it");
  EXPECT_THAT(domain.validate({62}), testing::Optional(HasSubstr("1 <= n <= 60")));
}

TEST_F(ComposedDomain, APredicateFiltersAllThatIsMade) {
  add_predicate(is_odd);
  const gen::Domain domain = custom();
  std::map<std::string, std::set<std::int64_t>> parities;
  const auto note = [&](const char* maker, const std::optional<gen::Input>& input) {
    if (input) parities[maker].insert(input->front().integer() % 2);
  };
  gen::Random random(1);
  for (int i = 0; i < 100; ++i) {
    note("sample", domain.sampler->sample(random, gen::Size::up_to(60)));
    note("uniform", domain.sampler->uniform(random, gen::Size::up_to(60)));
    note("mutate", domain.shrinker->mutate({31}, random));
  }
  domain.sampler->boundaries([&](const gen::Boundary& made) { note("boundaries", made.input); });
  for (const auto next = domain.shrinker->simpler({31}, {}); auto candidate = next();) {
    note("simpler", candidate->input);
  }
  EXPECT_EQ(parities.size(), 5);
  EXPECT_THAT(parities, testing::Each(testing::Pair(testing::_, testing::ElementsAre(1))));
  EXPECT_GT(domain.sampler->overhead, Duration(0));
}

TEST_F(ComposedDomain, APredicateHasToAnswerWithABool) {
  add_predicate([](const gen::Input&) { return 1; });
  EXPECT_THAT([&] { custom().validate({3}); },
              ThrowsMessage<UserError>(HasSubstr("must return a bool")));
}

TEST_F(ComposedDomain, AGeneratorAloneLeavesNoShrinkerOrPatterns) {
  add_generator(triple_the_size);
  const gen::Domain domain = custom();
  EXPECT_EQ(draw(domain, 2), gen::Input{6});
  EXPECT_EQ(draw(domain, 21), std::nullopt);
  EXPECT_FALSE(domain.shrinker || domain.patterns);
}

TEST_F(ComposedDomain, AGeneratorWithAPredicateKeepsThem) {
  add_generator(triple_the_size);
  add_predicate(is_odd);
  const gen::Domain domain = custom();
  EXPECT_EQ(draw(domain, 3), gen::Input{9});
  EXPECT_EQ(draw(domain, 2), std::nullopt);
  EXPECT_TRUE(domain.shrinker && domain.patterns);
}

TEST_F(ComposedDomain, AGeneratorIsASamplerWhereThereWasNone) {
  constrain({"5 <= n <= 4"});
  EXPECT_TRUE(custom().why_cannot_generate);
  add_generator(triple_the_size);
  const gen::Domain domain = custom();
  EXPECT_EQ(domain.why_cannot_generate, std::nullopt);
  EXPECT_THAT([&] { domain.sampler->boundaries([](const gen::Boundary&) {}); },
              ThrowsMessage<UserError>(HasSubstr("makes no input that meets the constraints")));
}

TEST_F(ComposedDomain, AGeneratorProgramReplacesOnlyTheSampler) {
  const gen::Domain domain = printing("7");
  EXPECT_EQ(draw(domain, 50), gen::Input{7});
  EXPECT_FALSE(domain.sampler->takes_size);
  EXPECT_GT(domain.sampler->overhead, Duration(0));
  EXPECT_TRUE(domain.shrinker && domain.patterns);
}

TEST_F(ComposedDomain, AGeneratorProgramMayNotBreakAConstraint) {
  EXPECT_THAT([&] { draw(printing("61"), 1); },
              ThrowsMessage<UserError>(HasSubstr("breaks a constraint")));
}

}  // namespace
}  // namespace judge::suite
