// Called as a testlib interactor is: the first argument is the case's file, and the exit status is
// 0 to accept and 1 to reject.
#include <cstdio>

namespace {

constexpr int most_tries = 30;

int reject(const char* reason) {
  std::fputs(reason, stderr);
  return 1;
}

}  // namespace

int main(int /*count*/, char** arguments) {
  long long n = 0;
  long long first = 0;
  std::FILE* hidden = std::fopen(arguments[1], "r");
  if (hidden == nullptr || std::fscanf(hidden, "%lld %lld", &n, &first) != 2) return 3;
  std::printf("%lld\n", n);

  for (int tries = 0;; ++tries) {
    std::fflush(stdout);
    char kind = 0;
    long long build = 0;
    if (std::scanf(" %c %lld", &kind, &build) != 2 || (kind != '?' && kind != '!')) {
      return reject("expected '? x' or '! x'");
    }
    if (build < 1 || build > n) return reject("there is no such build");
    if (kind == '!') return build == first ? 0 : reject("that is not the first broken build");
    if (tries == most_tries) return reject("more than 30 tries");
    std::puts(build < first ? "works" : "broken");
  }
}
