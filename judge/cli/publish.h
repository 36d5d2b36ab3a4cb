#pragma once

// One result, in each form that the command line asks for.

#include <functional>
#include <string>
#include <vector>

#include "judge/cli/context.h"
#include "judge/report/checklist.h"

namespace judge::cli {

inline const Option html_option{.name = "--html",
                                .value = "FILE",
                                .help = "Also write the report as one web page",
                                .output_mark = "<title>judge</title>"};
inline const Option junit_option{.name = "--junit",
                                 .value = "FILE",
                                 .help = "Also write the results as JUnit XML",
                                 .output_mark = "<testsuites"};
inline const Option diagnostics_option{"--diagnostics", "",
                                       "Print only 'file:line: error:' lines, for an editor"};
inline const OptionList checklist_options{junit_option, diagnostics_option, strict_option};

/// Each makes one form, and is called only if that is asked for. A command omits those it lacks.
struct Renderers {
  std::function<std::string()> text;
  std::function<std::string()> json;
  std::function<std::vector<report::Checklist>()> checklists;
  std::function<std::string()> html;
  /// In place of `json`, for a document that may be too long to hold.
  std::function<void(const TextSink&)> write_json;
};

/// Throws a UserError if two forms are asked for on standard output.
void check_reports(const Arguments& arguments);

/// Whether standard output is for people.
bool prints_text(const Context& context);

void publish(Context& context, const Renderers& renderers);

/// The same for the result of stress, shrink, hunt or scale, given the functions that report it.
void publish_search(Context& context, const run::Task& task, const char* command,
                    const auto& result, auto to_text, auto to_json, auto to_html) {
  const report::ReportContext for_report = context.report_context(task);
  const auto checklists = [&] {
    return std::vector{report::checklist_of(for_report, result.source, command, result.elapsed,
                                            result.failure, result.notes)};
  };
  publish(context, {.text = [&] { return to_text(for_report, result); },
                    .json = [&] { return to_json(task, result); },
                    .checklists = checklists,
                    .html = [&] { return to_html(for_report, result); }});
}

}  // namespace judge::cli
