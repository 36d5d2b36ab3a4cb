// Two sandboxes, joined by two channels. Whichever side fails first decides: a solution that
// crashes or hangs after the interactor has rejected it is wrong, and one that crashes of its own
// accord is not rescued by the interactor's complaint about the end of its input.

#include <future>

#include "judge/grade/channel.h"
#include "judge/grade/encoding.h"
#include "judge/grade/referee.h"
#include "judge/grade/runners.h"

namespace judge::grade {
namespace {

/// For the interactor to read what a solution wrote just before it crashed.
constexpr Duration grace = std::chrono::milliseconds(100);

class InteractiveRunner final : public ProcessRunner {
 public:
  explicit InteractiveRunner(const compile::Program& program)
      : solution_(program), interactor_(*program.interactor) {}

  Execution run_briefed(std::string_view input, const Briefing& briefing,
                        const Allowance& allowance, const std::stop_token& stop) override {
    Transcript transcript;
    Allowance buffered = allowance;  // A missing flush is one of the faults to find.
    const bool transcribe = std::exchange(buffered.unbuffered, false);
    Execution execution =
        converse(input, briefing, buffered, transcribe ? &transcript : nullptr, stop);
    execution.prints.insert(0, transcript.text());
    return execution;
  }

 private:
  Execution converse(std::string_view input, const Briefing& briefing, const Allowance& allowance,
                     Transcript* transcript, const std::stop_token& stop) {
    Channel questions(transcript, '>');
    Channel replies(transcript, '<');
    std::stop_source dismiss_solution;
    std::stop_source dismiss_interactor;
    const std::stop_callback on_stop(stop, [&] {
      dismiss_solution.request_stop();
      dismiss_interactor.request_stop();
    });
    interactor_.start({text_of(input), briefing.answer, briefing.referee_arguments},
                      questions.reader(), replies.writer());
    auto hearing = std::async(std::launch::async, [&] {
      Utility::Report report = interactor_.wait(dismiss_interactor.get_token());
      if (interactor_.verdict_of(report) != Verdict::AC) dismiss_solution.request_stop();
      replies.hang_up();
      return report;
    });

    Execution execution;
    try {
      execution = attend(questions, replies, briefing, allowance, dismiss_solution.get_token());
    } catch (...) {
      dismiss_interactor.request_stop();
      throw;
    }
    if (execution.verdict == Verdict::RE) hearing.wait_for(grace);
    const bool failed_first =
        execution.verdict != Verdict::AC && !dismiss_solution.stop_requested();
    questions.hang_up();
    if (!replies.drain(solution_.program().interactor->time)) dismiss_interactor.request_stop();
    const Utility::Report report = hearing.get();
    // An interactor that hangs makes the solution wait, which is then not the solution's fault.
    if (stop.stop_requested() || (failed_first && !report.hung)) return execution;

    Ruling ruling = interactor_.rule(report, "interactor");
    execution.verdict = ruling.verdict;
    execution.message = std::move(ruling.message);
    if (ruling.verdict == Verdict::AC) execution.answer = encode(interactor_.protocol());
    return execution;
  }

  Execution attend(const Channel& questions, const Channel& replies, const Briefing& briefing,
                   const Allowance& allowance, const std::stop_token& stop) {
    sandbox::Limits limits = solution_.limits_for(allowance);
    limits.idle *= 2;  // The interactor takes its turns too.
    solution_.start_main(briefing.arguments, replies.reader(), questions.writer(), allowance,
                         limits);
    const Evidence evidence = solution_.wait(stop);
    Execution execution = solution_.conclude(evidence, allowance);
    if (evidence.process.ending == sandbox::Ending::Idle) execution.message += "; does it flush?";
    if (evidence.process.ending == sandbox::Ending::Cancelled) execution.cut_off = false;
    return execution;
  }

  Stage solution_;
  RefereeRunner interactor_;
};

}  // namespace

std::unique_ptr<Runner> make_interactive_runner(const compile::Program& program) {
  return std::make_unique<InteractiveRunner>(program);
}

}  // namespace judge::grade
