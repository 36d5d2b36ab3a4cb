#include <algorithm>
#include <span>
#include <utility>

#include "generators/shapes/hash_set.h"
#include "generators/shapes/operands.h"
#include "generators/shapes/repairs.h"
#include "generators/shapes/shapes.h"
#include "judge/base/vectors.h"

namespace judge::gen {
namespace {

/// Rows that are paths from the top of a hierarchy. Each, less its last step, is a row too.
class PrefixClosed final : public FieldShape {
  using FieldShape::FieldShape;

  static std::uint64_t prefix_key(const Value& row, std::size_t steps_left_out) {
    return fingerprint(std::span(row.list()).first(row.length() - steps_left_out), 0);
  }

  static std::vector<bool> find_orphans(const Value::List& rows) {
    auto keys = transformed(rows, [](const Value& row) { return prefix_key(row, 0); });
    std::ranges::sort(keys);
    return transformed(rows, [&](const Value& row) {
      return row.length() > 1 && !std::ranges::binary_search(keys, prefix_key(row, 1));
    });
  }

  Complaint check(const Plan& plan, const Value& rows) const override {
    const std::vector<bool> is_orphan = find_orphans(rows.list());
    const auto orphan = std::ranges::find(is_orphan, true);
    if (orphan == is_orphan.end()) return std::nullopt;
    return plan[field_].name + " lacks the parent of " +
           quoted_value(rows.list()[orphan - is_orphan.begin()]);
  }

  /// Shorter rows come first. One without a parent keeps its last step, and hangs from an earlier
  /// row or from the top, whichever makes it no longer. A row that is then there twice is dropped.
  void repair(InputDraft& draft, Value& list) const override {
    Value::List& rows = list.list();
    const auto lengths = transformed(rows, [](const Value& x) { return std::ssize(x.list()); });
    HashSet seen(rows.size());
    std::vector<const Value*> kept;
    for (const std::size_t i : ranking(lengths)) {
      Value& row = rows[i];
      if (row.length() > 1 && !seen.contains(prefix_key(row, 1))) {
        const std::size_t choice = draft.random.below(kept.size() + 1);
        const bool hangs = choice < kept.size() && kept[choice]->length() < row.length();
        Value::List steps = hangs ? kept[choice]->list() : Value::List{};
        steps.push_back(row.list().back());
        row = std::move(steps);
      }
      if (seen.insert(prefix_key(row, 0))) {
        kept.push_back(&row);
      } else {
        row = Value();
      }
    }
    std::erase_if(rows, [](const Value& row) { return row.is_null(); });
  }
};

/// "Every prefix of a row of paths is a row".
bool read_prefix_closed(LineParser& line, const Term& /*subject*/) {
  if (!line.take("every/each prefix of a row of/in")) return false;
  const auto rows = read_whole_argument(line);
  if (!rows || !line.take("is also? a row")) return false;
  const Field& row = line.model[line.model[*rows].item];
  return row.kind == Kind::List && !row.is_global &&
         line.add(PrefixClosed(*rows), "every prefix of " + row.name + " is a row too");
}

}  // namespace

Phrases prefix_closed_phrases() { return {{Slot::Clause, read_prefix_closed}}; }

}  // namespace judge::gen
