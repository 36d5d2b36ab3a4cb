#include "judge/cli/publish.h"

#include "judge/base/error.h"
#include "judge/cli/outputs.h"

namespace judge::cli {
namespace {

void write_report(const fs::path& file, std::string_view contents) {
  try {
    write_atomically(file, contents);
  } catch (const std::runtime_error& error) {
    refuse_output(file, error.what());
  }
}

std::vector<report::Checklist> checklists_of(const Arguments& arguments,
                                             const Renderers& renderers) {
  std::vector<report::Checklist> lists = renderers.checklists();
  if (arguments.has(strict_option)) report::make_strict(lists);
  return lists;
}

void write_reports(const Arguments& arguments, const Renderers& renderers) {
  if (const auto file = arguments.text(html_option)) write_report(*file, renderers.html());
  if (const auto file = arguments.text(junit_option)) {
    write_report(*file, report::junit_xml(checklists_of(arguments, renderers)));
  }
}

}  // namespace

void check_reports(const Arguments& arguments) {
  if (arguments.has(json_option) && arguments.has(diagnostics_option)) {
    throw UserError("give either --json or --diagnostics");
  }
}

bool prints_text(const Context& context) {
  return !context.json() && !context.arguments().has(diagnostics_option);
}

void publish(Context& context, const Renderers& renderers) {
  const Arguments& arguments = context.arguments();
  if (!prints_text(context)) {
    // Files first: an error in writing one has to be the only document.
    write_reports(arguments, renderers);
    if (context.json() && renderers.write_json) {
      return renderers.write_json([&](std::string_view piece) { context.print(piece); });
    }
    context.print(context.json() ? renderers.json()
                                 : report::diagnostics_text(checklists_of(arguments, renderers)));
    return;
  }
  context.print(renderers.text());
  write_reports(arguments, renderers);
  for (const Option& option : {html_option, junit_option}) {
    if (const auto file = arguments.text(option)) {
      context.print(report::field("report", report::printable(*file), context.style()));
    }
  }
}

}  // namespace judge::cli
