#include "judge/run/encoding.h"
#include "judge/run/sandboxed_program.h"

namespace judge::run {
namespace {

class TextRunner final : public Runner {
 public:
  explicit TextRunner(const compile::Program& program) : sandboxed_(program) {}

  Execution run_case(std::string_view input, const CaseContext& context, const RunLimits& limits,
                     const std::stop_token& stop) override {
    input_.assign(text_of(input));
    output_.assign({});
    sandboxed_.start_main(context.arguments, input_.open_read_only().get(), output_.fd(), limits,
                          sandboxed_.limits_for(limits));
    ProcessFacts facts = sandboxed_.wait(stop);
    facts.printed = facts.printed + output_.size();
    facts.plausible = context.is_only_answer
                          ? Bytes{context.expected_text().size()} * longer_spelling
                          : limits.output;
    Execution execution = sandboxed_.conclude(facts, [&] { return encoded_output(); });
    if (execution.answered() == nullptr) execution.prints.insert(0, output_.excerpt(output_kept));
    return execution;
  }

 private:
  std::string encoded_output() const {
    std::string head;
    runtime::Writer(head).string_head(output_.size().count);
    return output_.read_after(std::move(head));
  }

  /// With other digits and spaces, a right output may be so many times as long as the expected one.
  static constexpr int longer_spelling = 4;
  static constexpr std::size_t output_kept = 1 << 12;

  SandboxedProgram sandboxed_;
  sandbox::MemoryFile input_;
  sandbox::MemoryFile output_;
};

}  // namespace

std::unique_ptr<Runner> make_text_runner(const compile::Program& program) {
  return std::make_unique<TextRunner>(program);
}

}  // namespace judge::run
