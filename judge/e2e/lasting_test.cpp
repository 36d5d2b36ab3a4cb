// C and C++ programs that are run many times in one process.

#include "judge/e2e/lasting.h"

#include <gmock/gmock.h>

namespace judge::e2e {
namespace {

using run::Isolation;
using testing::ElementsAre;

compile::Program contest_program(const std::string& text) {
  return whole_program("a.cpp", "#include <bits/stdc++.h>\nusing namespace std;\n" + text);
}

Words encoded_texts(const Words& texts) {
  Words encoded;
  for (const std::string& text : texts) encoded.push_back(run::encode_text(text));
  return encoded;
}

TEST(Lasting, GlobalsStaticsAndTheHeapAreFresh) {
  expect_fresh_cases(contest_program(R"(
    int calls, table[30'000'000], primes[] = {2, 3, 5};
    map<int, string> names{{1, "one"}};
    thread_local vector<int> own{7};
    int count_up() { static vector<int> seen; seen.push_back(0); return seen.size(); }
    int main() {
      int n;
      cin >> n;
      int* leaked = new int[n];
      volatile int uninitialised[50'000];
      cout << ++calls << ++primes[1] << names.size() << own.size() << count_up() << rand()
           << accumulate(table, table + n, 0) << table[29'999'999] << leaked[n - 1]
           << uninitialised[n % 1000];
      fill(table, table + n, 1);
      table[29'999'999] = leaked[n - 1] = uninitialised[n % 1000] = 9;
      names[n + 1] = "more";
      own.push_back(n);
    })"),
                     {"100000", "20000000", "100000", "300000"});
}

TEST(Lasting, StreamsAreFresh) {
  expect_fresh_cases(contest_program(R"(
    #include <sys/stat.h>
    #include <unistd.h>
    int main() {
      struct stat status;
      fstat(0, &status);
      cout << status.st_size << ' ' << 1.0 / 3 << ' ';
      const int how = getchar();
      if (how == 'u') cout.flush(), ios::sync_with_stdio(false), cin.tie(nullptr);
      string word;
      cin >> word;
      cout << word << cin.eof() << fixed << setprecision(2) << hex;
      cout << fileno(fopen("/dev/null", "r")) / 100;
      if (how == 'c') cout.flush(), fclose(stdin), fclose(stdout), close(2);
    })"),
                     {"s first and more that is never read\n", "u", "c x\n", "s y", ""});
}

TEST(Lasting, InitialisersMayReadAndFinalisersMayPrint) {
  expect_fresh_cases(contest_program(R"(
    struct Io {
      int n;
      Io() { scanf("%d", &n); if (n == 0) exit(0); }
      ~Io() { printf("destructor %d ", n); }
    } io;
    [[gnu::destructor]] void last() { printf("last"); }
    void leave(int depth) { depth == 0 ? exit(0) : leave(depth - 1); }
    int main() {
      atexit([] { printf("handler "); });
      if (io.n > 1) leave(io.n);
    })"),
                     {"1", "0", "1000000", "2"});
}

TEST(Lasting, EachCaseGetsItsOwnStandardError) {
  const compile::Program program = contest_program("int main() { cerr << cin.rdbuf(); }");
  const Words texts{"", "first", "", std::string(4090, 'x'), "", std::string(70'000, 'y'), "last"};
  Words cases;
  for (const std::string& text : texts) cases.push_back(run::encode_invocation({}, text));
  const run::Series series =
      run::LastingProcess(program).answer(cases, Isolation::Reset, lasting_limits, {});
  Words errors;
  for (const std::string& answer : series.answers) {
    errors.emplace_back(run::ProgramExit::decode(answer).value().errors);
  }
  EXPECT_EQ(errors, texts);
}

TEST(Lasting, AProgramInCIsFreshToo) {
  expect_fresh_cases(whole_program("a.c", R"(
    #include <stdio.h>
    int sum;
    int main(void) {
      for (int x; scanf("%d", &x) == 1;) sum += x;
      printf("%d\n", sum);
    })"),
                     {"1 2 3", "4"});
}

/// Prints its number, and then ends as its letter says.
const char* const many_endings = R"(
  #include <unistd.h>
  int main() {
    char how;
    int n;
    cin >> how >> n;
    cout << n << flush;
    if (how == 's') return n;
    if (how == 'c') raise(SIGSEGV);
    if (how == 'h') for (volatile int i = 0;; i = 1) {}
    if (how == 't') thread([] {}).join();
    if (how == '_') _exit(0);
    if (how == 'm') cout << *(volatile char*)memset(malloc(n << 20), 1, n << 20) + 0;
    if (how == 'l') for (int i = 0; i < n << 8; ++i) *(volatile char*)malloc(4000) = 1;
    if (how == 'f') { vector<int> a(n); volatile int& kept = a[n / 2]; a.resize(4 * n); kept = 1; }
    if (how == 'p') cout << (getpid() > 0 && clock() > 0 && signal(SIGUSR1, SIG_IGN) == SIG_IGN);
  })";

TEST(Lasting, SurvivesAStatusAndLeaksAndEndsAfterAThread) {
  const compile::Program program = contest_program(many_endings);
  EXPECT_THAT(lasting_outputs(program, {"s 3", "s 0", "t 1", "s 0"}),
              ElementsAre("3status 3", "0", "1"));
  EXPECT_EQ(lasting_outputs(program, Words(8, "l 50")), Words(8, "50"));
  run::ReusedProgram reused(program, Isolation::Reset, text_services());
  EXPECT_EQ(reused.run_all(encoded_texts(Words(30, "m 20")), lasting_limits).answers,
            encoded_texts(Words(30, "201")));
  EXPECT_EQ(reused.isolation(), Isolation::Reset);
}

TEST(Lasting, GoesOnAfterACrashAndAHang) {
  run::ReusedProgram program(contest_program(many_endings), Isolation::Reset, text_services());
  run::RunLimits limits = lasting_limits;
  limits.time = std::chrono::milliseconds(300);
  for (const auto& [input, verdict] : {std::pair{"c 2", Verdict::RE},
                                       {"h 2", Verdict::TLE},
                                       {"s 2", Verdict::RE},
                                       {"f 100000", Verdict::RE}}) {
    const run::Series series = program.run_all(encoded_texts({"s 0", input, "s 0"}), limits);
    EXPECT_EQ(series.answers, encoded_texts({"0"}));
    EXPECT_TRUE(series.early_end.value().failed_with(verdict)) << input;
  }
  limits = lasting_limits;
  limits.memory = 32_MiB;
  EXPECT_TRUE(program.run_all(encoded_texts({"m 100"}), limits)
                  .early_end.value()
                  .failed_with(Verdict::MLE));
  EXPECT_EQ(program.isolation(), Isolation::Reset);
}

TEST(Lasting, AProgramThatCannotBeResetFallsBackToProcesses) {
  const compile::Program built = contest_program(many_endings);
  for (const auto& [input, output] : {std::pair{"t 1", "1"}, {"_ 2", "2"}, {"p 3", "30"}}) {
    run::ReusedProgram program(built, Isolation::Reset, text_services());
    EXPECT_EQ(program.run_all(encoded_texts(Words(6, input)), lasting_limits).answers,
              encoded_texts(Words(6, output)));
    EXPECT_EQ(program.isolation(), Isolation::Process) << input;
  }
}

}  // namespace
}  // namespace judge::e2e
