#pragma once

// What an adapter or a driver needs beyond the usual, if a problem's nodes travel as a table.

#include <span>
#include <string>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "generators/nodes/variant.h"
#include "judge/compile/adapter.h"

namespace judge::compile {

/// Adds the variant's class, and has all values go through the codec of its tables.
Adapter with_node_table(Adapter adapter, const gen::NodeVariant& variant);

/// The variant for a driver, as docs/drivers.md describes it.
nlohmann::json variant_json(const gen::NodeVariant& variant);

/// The parameters of a checker, a predicate or a generator, which get nodes as a case writes them.
/// Throws a UserError if no C++ type can hold that.
std::vector<gen::Parameter> with_plain_nodes(std::span<const gen::Parameter> parameters);

/// The classes that the judge may define, and that a solution may define for itself.
std::vector<std::string> node_class_names();

}  // namespace judge::compile
