#include "generators/model/cells.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "generators/random.h"

namespace judge::gen {
namespace {

bool is_within_text(const Model& model, const Field& field) {
  return field.kind == Kind::Letter && field.parent != none &&
         model[field.parent].kind == Kind::Text;
}

/// The letters of the string that belong to the field.
template <typename Text>
auto letters_of(const Field& field, Text& text) {
  const std::span letters(text);
  if (!field.is_column()) return letters;
  const auto position = static_cast<std::size_t>(field.path.back().position);
  return position < letters.size() ? letters.subspan(position, 1) : letters.first(0);
}

}  // namespace

std::vector<Value*> values_of(const Field& field, Input& input) {
  std::vector<Value*> values;
  all_values(field, input, [&](Value& value) {
    values.push_back(&value);
    return true;
  });
  return values;
}

std::int64_t quantity(Kind kind, const Value& value) {
  switch (kind) {
    case Kind::Integer:
      return value.integer();
    case Kind::Real:
      return std::llround(std::fmax(-9e18, std::fmin(value.real() * real_scale, 9e18)));
    case Kind::Truth:
      return value.truth() ? 1 : 0;
    case Kind::Letter:
      return static_cast<unsigned char>(value.string()[0]);
    case Kind::Text:
      return std::ssize(value.string());
    case Kind::Tree:
      return std::ranges::count_if(value.list(), [](const Value& node) { return !node.is_null(); });
    default:
      return std::ssize(value.list());
  }
}

Value leaf_value(Kind kind, std::int64_t number) {
  if (kind == Kind::Real) return static_cast<double>(number) / real_scale;
  if (kind == Kind::Truth) return number != 0;
  if (kind == Kind::Letter) return std::string(1, static_cast<char>(number));
  return number;
}

std::uint64_t fingerprint(const Value& value, std::uint64_t seed) {
  if (value.is_list()) {
    seed = Random(seed, value.list().size()).next();
    for (const Value& item : value.list()) seed = fingerprint(item, seed);
    return seed;
  }
  if (value.is_integer()) return Random(seed, value.integer()).next();
  return Random(seed, std::hash<std::string>{}(value.is_string() ? value.string() : to_json(value)))
      .next();
}

std::vector<std::int64_t> quantities(const Model& model, int field, const Input& input) {
  std::vector<std::int64_t> numbers;
  const Field& own = model[field];
  const bool within_text = is_within_text(model, own);
  all_values(within_text ? model[own.parent] : own, input, [&](const Value& value) {
    if (within_text) {
      for (const char letter : letters_of(own, value.string())) {
        numbers.push_back(static_cast<unsigned char>(letter));
      }
    } else {
      numbers.push_back(quantity(own.kind, value));
    }
    return true;
  });
  return numbers;
}

std::optional<Number> measure(const Model& model, int field, const Input& input) {
  if (model[field].kind == Kind::Total) {
    const auto numbers = quantities(model, model[field].parent, input);
    return std::accumulate(numbers.begin(), numbers.end(), Number{0});
  }
  std::optional<Number> first;
  all_values(model[field], input, [&](const Value& value) {
    first = quantity(model[field].kind, value);
    return false;
  });
  return first;
}

Box measure(const Model& model, const Input& input) {
  Box box = model.box;
  for (int field = model.size() - 1; field >= 0; --field) {
    if (!model[field].is_global) continue;
    if (const auto number = measure(model, field, input)) {
      box[field] = box[model[field].variable] = Range::only(*number);
    }
  }
  return box;
}

void add_cells(const Model& model, int leaf, int owner, Value& value, std::vector<Cell>& cells) {
  const Field& field = model[leaf];
  const auto path = std::span(field.path).subspan(model[owner].path.size());
  const bool within_text = is_within_text(model, field);
  walk(value, within_text ? path.first(path.size() - 1) : path, [&](Value& found) {
    if (within_text) {
      for (char& letter : letters_of(field, found.string())) cells.emplace_back(letter);
    } else {
      cells.emplace_back(found, field.kind);
    }
    return true;
  });
}

std::vector<Cell> cells_of(const Model& model, int leaf, Input& input) {
  std::vector<Cell> cells;
  cells.reserve(36);
  const int argument = model[leaf].argument;
  add_cells(model, leaf, model.arguments[argument], input[argument], cells);
  return cells;
}

std::int64_t Palette::locate(Number value) const {
  if (!options.empty()) value = std::ranges::lower_bound(options, value) - options.begin();
  return static_cast<std::int64_t>(Range{first, last}.clamp(value));
}

Range range_of(const Field& field, const Box& box) {
  Range range = field.range;
  for (const Limit& limit : field.limits) {
    range = range & admitted(limit.comparison, bounds(limit.bound, box));
  }
  return range;
}

Palette palette_of(const Field& field, const Box& box) {
  const Range range = range_of(field, box);
  if (range.empty()) return {1, 0, {}};
  if (field.options.empty()) {
    return {static_cast<std::int64_t>(range.low), static_cast<std::int64_t>(range.high), {}};
  }
  const auto& options = field.options;
  return {std::ranges::lower_bound(options, range.low) - options.begin(),
          std::ranges::upper_bound(options, range.high) - options.begin() - 1, options};
}

}  // namespace judge::gen
