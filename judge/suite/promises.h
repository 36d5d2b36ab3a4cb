#pragma once

// Whether an input keeps the promises about the answer, as far as a trusted solution can tell.

#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/run/reused_program.h"
#include "judge/suite/reorderings.h"

namespace judge::suite {

/// Whether a generated input may break something that the statement promises.
inline bool may_generate_illegal(const problem::Problem& problem) {
  return !problem.unenforced.empty() || !problem.domain->answer_promises.empty();
}

/// The first promise of the kind. Null if there is none.
const gen::AnswerPromise* find_promise(const problem::Problem& problem,
                                       gen::AnswerPromise::Kind kind);

struct Ruling {
  const gen::AnswerPromise* broken = nullptr;
  Words kept;  ///< The lines that the input is known to keep. The others are undecided.
};

/// Asks one reference or oracle. Its further builds are made when they are first needed. Inputs and
/// answers are encoded. Safe to share between threads.
class PromiseCheck {
 public:
  PromiseCheck(const run::Task& task, const run::Services& services,
               const compile::Program& trusted);

  /// What its answer, or its failure to give one, shows by itself. Nothing is run.
  const gen::AnswerPromise* broken_by(std::string_view input, std::string_view answer);
  const gen::AnswerPromise* broken_by(const run::Failed& failure) const;

  /// Also looks for an overflow and a second answer. `rival` is another solution's answer.
  Ruling examine(std::string_view input, std::string_view answer,
                 std::optional<std::string_view> rival = {});

  /// Whether the answer is -1, nothing or an infinity, though that of no example is.
  bool denies_an_answer(std::string_view input, std::string_view answer);
  /// False also if it cannot be sanitized, or trips a sanitizer on an example.
  bool trips_sanitizer(std::string_view input);

  /// In a fresh process.
  run::Execution run(std::string_view input, Duration time);

 private:
  template <typename T>
  class Lazy {
   public:
    template <typename Make>
    const T& get(const Make& make) {
      std::call_once(once_, [&] { value_ = make(); });
      return value_;
    }

   private:
    std::once_flag once_;
    T value_;
  };
  /// Null if it does not compile, or answers an example otherwise than the plain build does.
  using Rebuild = std::shared_ptr<run::ReusedProgram>;
  struct Examples {
    std::vector<gen::Input> inputs;
    std::vector<gen::Value> answers;
  };

  const Examples& examples();
  /// Sets `is_exact` if the answer is known not to have overflowed.
  const gen::AnswerPromise* broken_by_overflow(std::string_view input, std::string_view answer,
                                               bool& is_exact);
  bool overflows(std::string_view input);
  bool is_ambiguous(std::string_view input, std::string_view answer,
                    std::optional<std::string_view> rival);
  Rebuild rebuild(const compile::Builder& builder, const compile::Source& source,
                  compile::Flavour flavour);

  const run::Task task_;
  const run::Services services_;
  run::ReusedProgram plain_;
  Lazy<Examples> examples_;
  Lazy<Rebuild> widened_;
  Lazy<Rebuild> trapping_;
  Lazy<Rebuild> sanitized_;
  Lazy<std::vector<Reordering>> reorderings_;
};

}  // namespace judge::suite
