#include "judge/cli/batch_output.h"

#include "judge/report/batch_report.h"

namespace judge::cli {

void present(Context& context, const batch::Results& results) {
  if (const auto file = context.arguments().text("--csv")) {
    for (const char* const other : {"--out", "FILE"}) {
      for (const std::string& name : context.arguments().texts(other)) {
        if (fs::weakly_canonical(fs::absolute(name)) != fs::weakly_canonical(fs::absolute(*file)))
          continue;
        throw UserError("the table would overwrite the results; give --csv another file", {*file});
      }
    }
    Draft table(*file);
    table.write(report::csv_heading);
    results.for_each([&](const batch::Record& record, std::string_view, std::uint64_t) {
      table.write(report::csv_row(record));
    });
    table.commit();
  }
  if (!context.json()) {
    context.print(report::batch_summary(results, context.style()));
    return;
  }
  results.for_each([&](const batch::Record&, std::string_view line, std::uint64_t) {
    context.print(std::string(line) + "\n");
  });
}

}  // namespace judge::cli
