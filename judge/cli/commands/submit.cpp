#include <algorithm>
#include <ctime>
#include <future>

#include <fmt/chrono.h>

#include "judge/base/interrupt.h"
#include "judge/cli/publish.h"
#include "judge/cli/watch.h"
#include "judge/grade/grade.h"
#include "judge/problem/hidden_api.h"
#include "judge/report/html/html.h"
#include "judge/report/json.h"
#include "judge/report/judgement_text.h"

namespace judge::cli {
namespace {

const Option watch_option{"--watch", "", "Judge again at each save, the last failing case first"};

/// What one round of a watch leaves for the next.
struct LastRound {
  Exit exit = Exit::Fine;
  std::optional<Blob> failing_input;
};

suite::Suite load_suite(const run::Task& task, const run::Services& services,
                        const std::optional<std::string>& case_file) {
  suite::Suite suite = case_file ? suite::suite_of_files(task, services, {*case_file})
                                 : suite::standard_suite(task, services);
  suite::require_answers(task, suite);
  return suite;
}

void put_first(suite::Suite& suite, std::string_view input) {
  const auto found = std::ranges::find_if(suite.tests, [&](const suite::Test& test) {
    const bool is_same = test.input == input;
    test.release();
    return is_same;
  });
  if (found != suite.tests.end()) std::rotate(suite.tests.begin(), found, found + 1);
}

void publish_judgement(Context& context, const run::Task& task, const suite::Suite& suite,
                       const grade::Judgement& judgement, auto to_text, auto to_json) {
  const report::ReportContext for_report = context.report_context(task);
  publish(context,
          {.text = [&] { return to_text(for_report, judgement); },
           .checklists =
               [&] { return std::vector{report::checklist_of(for_report, suite, judgement)}; },
           .html = [&] { return report::judgement_html(for_report, suite, judgement); },
           .write_json = [&](const TextSink& out) { to_json(task, judgement, out); }});
}

/// After a stop it prints nothing, and leaves `last` alone.
void judge_once(Context& context, LastRound& last, const std::stop_token& stop) {
  const Arguments& arguments = context.arguments();
  const auto [task, services] = context.open_task();
  const compile::Source source = context.read_solution();
  auto build = std::async(std::launch::async,
                          [&] { return services.builder->build(source, task.flavour(), stop); });
  suite::Suite suite = load_suite(task, services, arguments.text(case_option));
  // Where the cases share a process, their order is part of the test.
  if (last.failing_input && task.settings.profile != run::Profile::Leetcode) {
    put_first(suite, *last.failing_input);
  }
  const grade::Judgement judgement =
      grade::grade(task, services, source, build.get(), suite,
                   {.all = arguments.has(all_option), .stop = stop}, grade::Detail::Causes);
  if (stop.stop_requested()) return;

  publish_judgement(context, task, suite, judgement, report::judgement_text,
                    report::write_judgement_json);
  last.exit = context.exit_for(judgement.verdict, judgement.notes);
  const auto failed =
      std::ranges::find(judgement.cases, judgement.verdict, &grade::Outcome::verdict);
  if (judgement.verdict != Verdict::AC && failed != judgement.cases.end()) {
    last.failing_input = suite.tests[failed - judgement.cases.begin()].input;
  }
}

/// "── 14:05:59 ── watching mine.cpp; Ctrl-C ends ──".
std::string round_heading(const Context& context) {
  return context.style().dim(fmt::format(
             "── {:%T} ── watching {}; Ctrl-C ends ──", fmt::localtime(std::time(nullptr)),
             report::printable(*context.arguments().text(solution_argument)))) +
         "\n";
}

WatchedFiles watched_files(Context& context) {
  const Arguments& arguments = context.arguments();
  const std::optional<std::string> case_file = arguments.text(case_option);
  if (case_file == "-" || arguments.text(solution_argument) == "-") {
    throw UserError("--watch cannot read standard input again and again; name a file");
  }
  const problem::Problem problem = context.catalog().load(*arguments.text(problem_argument));
  WatchedFiles watched{context.read_solution().file,
                       case_file ? std::vector<fs::path>{*case_file} : problem.case_folders};
  for (const fs::path& path :
       {problem.manifest, problem.custom_folder, problem.reference.value_or(""),
        problem.comparison.checker.value_or("")}) {
    if (!path.empty()) watched.others.push_back(path);
  }
  for (const fs::path& file : api_files_of(problem)) watched.others.push_back(file);
  watched.written = {"/dev/stdout", "/dev/stderr", arguments.text(html_option).value_or(""),
                     arguments.text(junit_option).value_or("")};
  return watched;
}

Exit keep_judging(Context& context) {
  const Interrupt interrupt;
  const WatchedFiles watched = watched_files(context);
  context.settings();  // Throws now for a wrong option, which no later save could fix.
  LastRound last;
  const auto round = [&](const std::stop_token& stop) {
    if (prints_text(context)) context.print(round_heading(context));
    try {
      judge_once(context, last, stop);
    } catch (const UserError& error) {
      if (stop.stop_requested()) return;
      last.exit = Exit::UserAtFault;
      context.print(context.json()
                        ? report::error_json(error.what(), error.place())
                        : report::error_text(error.what(), error.place(), context.style()));
    }
    if (prints_text(context)) context.print("\n");
  };
  watch(watched, round, interrupt.token());
  return last.exit;
}

Exit submit(Context& context) {
  if (context.arguments().has(watch_option)) return keep_judging(context);
  LastRound last;
  judge_once(context, last, {});
  return last.exit;
}

Exit run_one_case(Context& context) {
  const auto [task, services] = context.open_task();
  const compile::Source source = context.read_solution();
  const suite::Suite suite = suite::suite_of(task, services, {context.read_one_case(task.problem)});
  const grade::Judgement judgement =
      grade::grade(task, services, source, services.builder->build(source, task.flavour()), suite,
                   {.unbuffered = true}, grade::Detail::Causes);
  publish_judgement(context, task, suite, judgement, report::run_text, report::write_run_json);
  return context.exit_for(judgement.verdict, judgement.notes);
}

}  // namespace

const Command submit_command{
    "submit", "Judge a solution on a problem's cases", "submit dungeon-game mine.cpp",
    OptionList{problem_argument, solution_argument,
               all_option.with_help("Go on past the first failing case"),
               case_option.with_help("Only the cases in this file; - is standard input"),
               watch_option, html_option} +
        checklist_options + running_options,
    submit};

const Command run_command{
    "run", "Run a solution on one input, and show its answer and prints",
    "run dungeon-game mine.cpp --input '[[-3,5]]'",
    OptionList{problem_argument, solution_argument, input_option, case_option} + checklist_options +
        running_options,
    run_one_case};

}  // namespace judge::cli
