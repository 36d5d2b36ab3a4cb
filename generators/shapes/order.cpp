#include <algorithm>
#include <numeric>
#include <utility>

#include "generators/shapes/seen.h"
#include "generators/shapes/shapes.h"
#include "judge/base/text.h"

namespace judge::gen {
namespace {

constexpr int redraws = 12;

std::vector<std::int64_t> read(const std::vector<Cell>& cells) {
  std::vector<std::int64_t> numbers(cells.size());
  std::ranges::transform(cells, numbers.begin(), &Cell::get);
  return numbers;
}

/// The quantities of a leaf within one value of the field `owner`.
std::vector<std::int64_t> leaves_within(const Model& model, int leaf, int owner,
                                        const Value& value) {
  std::vector<std::int64_t> numbers;
  const bool within_text = model[model[leaf].parent].kind == Kind::Text;
  const auto path = std::span(model[leaf].path).subspan(model[owner].path.size());
  walk(value, path.first(path.size() - (within_text ? 1 : 0)), [&](const Value& found) {
    if (!within_text) {
      numbers.push_back(quantity(model[leaf].kind, found));
    } else if (const int position = path.back().position; position == none) {
      numbers.insert(numbers.end(), found.string().begin(), found.string().end());
    } else if (position < std::ssize(found.string())) {
      numbers.push_back(found.string()[position]);
    }
    return true;
  });
  return numbers;
}

/// A field has room for so many different values, in terms of variables.
Expr variety(const Field& leaf) {
  const Expr span = highest(leaf) - lowest(leaf) + constant(1);
  return leaf.options.empty() ? span : combine(Op::Min, span, constant(leaf.options.size()));
}

/// The need for as many different values as one `owner` holds.
std::vector<Relation> room_for(const Model& model, int owner, int leaf) {
  if (!model[owner].is_global || model[leaf].path.back().method != none) return {};
  const Expr count =
      model[owner].path.empty() ? count_of(model, leaf) : variable(model[owner].variable);
  return {{count, Comparison::AtMost, combine(Op::Max, variety(model[leaf]), constant(0))}};
}

class Sorted final : public Shape {
 public:
  Sorted(int list, Order order) : list_(list), order_(order) {}

  std::optional<std::string> breach(const Model& model, const Input& input) const override {
    std::optional<std::string> found;
    all_values(model[list_], input, [&](const Value& list) {
      const auto position =
          list.is_string() ? first_out_of_order(list.string()) : first_out_of_order(list.list());
      if (position) {
        found = model[list_].name + " is out of order at position " + std::to_string(*position);
      }
      return !found;
    });
    return found;
  }

  bool is_doubtful(const Model& model, const Input& input) const override {
    return avoids_ties(model) &&
           Sorted(list_, {order_.descends, true, false, order_.column}).breach(model, input);
  }

  void impose(Draft& draft) const override {
    const Model& model = draft.model;
    const int key = key_of(model);
    for (Value* list : values_of(model[list_], draft.input)) {
      if (!model[model[list_].item].is_leaf()) {
        // Ties go by the whole row, so that every library sorts alike.
        std::sort(list->list().begin(), list->list().end(), [&](const Value& a, const Value& b) {
          return precedes(a, b) || (!precedes(b, a) && a < b);
        });
      }
      if (key == none) continue;
      std::vector<Cell> cells;
      add_cells(model, key, list_, *list, cells);
      std::vector<std::int64_t> values = read(cells);
      std::ranges::sort(values);
      if (order_.is_strict || avoids_ties(model)) spread(values, palette_of(model[key], draft.box));
      if (order_.descends) std::ranges::reverse(values);
      for (std::size_t i = 0; i < cells.size(); ++i) cells[i].set(values[i]);
    }
  }

  std::vector<Relation> needs(const Model& model) const override {
    const int key = key_of(model);
    return (order_.is_strict || avoids_ties(model)) && key != none ? room_for(model, list_, key)
                                                                   : std::vector<Relation>{};
  }

 private:
  /// Ties must be meant where the longest list has more elements than there are values.
  bool avoids_ties(const Model& model) const {
    const int key = order_.doubts_ties ? key_of(model) : none;
    return key != none && bounds(variety(model[key]), model.box).high >= model.box[list_].high;
  }

  /// The leaf that decides the order, if one does.
  int key_of(const Model& model) const {
    const Field& item = model[model[list_].item];
    if (item.is_leaf()) return model[list_].item;
    const auto column = std::ranges::find(item.columns, order_.column,
                                          [&](int id) { return model[id].path.back().position; });
    return column == item.columns.end() ? none : *column;
  }

  bool precedes(char a, char b) const { return order_.descends ? b < a : a < b; }
  bool precedes(const Value& a, const Value& b) const {
    const auto key = [&](const Value& row) -> const Value& {
      const bool has_column = order_.column != none && order_.column < std::ssize(row.list());
      return has_column ? row.list()[order_.column] : row;
    };
    return order_.descends ? key(b) < key(a) : key(a) < key(b);
  }

  template <typename Items>
  std::optional<std::size_t> first_out_of_order(const Items& items) const {
    for (std::size_t i = 1; i < items.size(); ++i) {
      if (order_.is_strict ? !precedes(items[i - 1], items[i]) : precedes(items[i], items[i - 1])) {
        return i;
      }
    }
    return std::nullopt;
  }

  int list_;
  Order order_;
};

class SortedColumns final : public Shape {
 public:
  explicit SortedColumns(int grid) : grid_(grid) {}

  std::optional<std::string> breach(const Model& model, const Input& input) const override {
    const Value::List& rows = input[model[grid_].argument].list();
    for (std::size_t row = 1; row < rows.size(); ++row) {
      const auto [above, below] =
          std::ranges::mismatch(rows[row - 1].list(), rows[row].list(),
                                [](const Value& a, const Value& b) { return !(b < a); });
      if (above != rows[row - 1].list().end() && below != rows[row].list().end()) {
        return "a column of " + model[grid_].name + " falls at row " + std::to_string(row);
      }
    }
    return std::nullopt;
  }

  /// Sorting the columns leaves sorted rows sorted.
  void impose(Draft& draft) const override {
    Value::List& rows = draft.input[draft.model[grid_].argument].list();
    Value::List column(rows.size());
    for (std::size_t j = 0; j < rows.front().list().size(); ++j) {
      for (std::size_t i = 0; i < rows.size(); ++i) column[i] = rows[i].list().at(j);
      std::sort(column.begin(), column.end());
      for (std::size_t i = 0; i < rows.size(); ++i) rows[i].list()[j] = column[i];
    }
  }

 private:
  int grid_;
};

class DistinctLeaves final : public Shape {
 public:
  DistinctLeaves(int owner, int leaf) : owner_(owner), leaf_(leaf) {}

  std::optional<std::string> breach(const Model& model, const Input& input) const override {
    std::optional<std::string> found;
    all_values(model[owner_], input, [&](const Value& owner) {
      auto numbers = leaves_within(model, leaf_, owner_, owner);
      std::ranges::sort(numbers);
      if (const auto twin = std::ranges::adjacent_find(numbers); twin != numbers.end()) {
        found = model[owner_].name + " holds " + spell(model[leaf_].kind, *twin) + " twice";
      }
      return !found;
    });
    return found;
  }

  /// Keeps the order of the values, so that a ramp becomes a sorted permutation.
  void impose(Draft& draft) const override {
    const Palette palette = palette_of(draft.model[leaf_], draft.box);
    for (Value* owner : values_of(draft.model[owner_], draft.input)) {
      std::vector<Cell> cells;
      add_cells(draft.model, leaf_, owner_, *owner, cells);
      if (!draft.is_orderly) shuffle(cells, draft.random);
      std::vector<std::pair<std::int64_t, std::size_t>> ranked(cells.size());
      for (std::size_t i = 0; i < cells.size(); ++i) ranked[i] = {cells[i].get(), i};
      std::ranges::sort(ranked);
      std::vector<std::int64_t> values(cells.size());
      std::ranges::transform(ranked, values.begin(), [](auto entry) { return entry.first; });
      spread(values, palette);
      for (std::size_t i = 0; i < cells.size(); ++i) cells[ranked[i].second].set(values[i]);
    }
  }

  std::vector<Relation> needs(const Model& model) const override {
    return room_for(model, owner_, leaf_);
  }

 private:
  int owner_;
  int leaf_;
};

/// Distinct strings or rows.
class DistinctItems final : public Shape {
 public:
  DistinctItems(int owner, int item, std::vector<int> key)
      : owner_(owner), item_(item), key_(std::move(key)) {}

  std::optional<std::string> breach(const Model& model, const Input& input) const override {
    std::optional<std::string> found;
    all_values(model[owner_], input, [&](const Value& owner) {
      Seen seen(count_items(model, owner));
      return walk(owner, path(model), [&](const Value& item) {
        if (seen.insert(identity(item))) return true;
        found = model[owner_].name + " repeats " + abridge(to_json(item), longest_quotation);
        return false;
      });
    });
    return found;
  }

  /// Draws a repeated item anew. If that fails, a row becomes the first that is still free, as when
  /// the rows are all the cells of a grid. Failing that too it is dropped: the list may allow
  /// fewer.
  void impose(Draft& draft) const override {
    const Model& model = draft.model;
    for (Value* owner : values_of(model[owner_], draft.input)) {
      Seen seen(count_items(model, *owner));
      Number serial = 0;
      walk(*owner, path(model), [&](Value& item) {
        for (int attempt = 0; !seen.insert(identity(item)); ++attempt) {
          if (attempt < redraws) {
            redraw(draft, item, attempt);
          } else if (!set_to_nth(draft, item, serial++)) {
            if (model[item_].parent == owner_) item = Value();
            break;
          }
        }
        return true;
      });
      std::erase_if(owner->list(), [](const Value& item) { return item.is_null(); });
    }
  }

 private:
  std::span<const Step> path(const Model& model) const {
    return std::span(model[item_].path).subspan(model[owner_].path.size());
  }

  std::size_t count_items(const Model& model, const Value& owner) const {
    std::size_t count = 0;
    walk(owner, path(model), [&](const Value&) { return ++count > 0; });
    return count;
  }

  std::uint64_t identity(const Value& item) const {
    if (key_.empty()) return fingerprint(item, 0);
    std::uint64_t seed = 0;
    for (const int position : key_) {
      if (position < std::ssize(item.list())) seed = fingerprint(item.list()[position], seed);
    }
    return seed;
  }

  /// Counts through the rows that the identifying columns can make. False past the last.
  bool set_to_nth(Draft& draft, Value& item, Number serial) const {
    const Model& model = draft.model;
    if (!item.is_list() || !model[item_].is_tuple) return false;
    for (const int column : model[item_].columns) {
      const int position = model[column].path.back().position;
      if (!key_.empty() && std::ranges::count(key_, position) == 0) continue;
      const Palette palette = palette_of(model[column], draft.box);
      if (!model[column].is_leaf() || palette.empty()) return false;
      const Number choices = Number{palette.last} - palette.first + 1;
      Cell(item.list()[position], model[column].kind)
          .set(palette.at(static_cast<std::int64_t>(palette.first + serial % choices)));
      serial /= choices;
    }
    return serial == 0;
  }

  /// Early attempts change little, so that near-equal strings stay near.
  void redraw(Draft& draft, Value& item, int attempt) const {
    const Model& model = draft.model;
    const Field& field = model[item_];
    if (item.is_string() && !field.is_global && attempt >= redraws / 2 &&
        std::ssize(item.string()) < range_of(field, draft.box).high) {
      item.string() += 'a';
    }
    for (const int leaf : model.leaves) {
      if (leaf != leaf_of(model, item_) && model[leaf].parent != item_) continue;
      const Palette palette = palette_of(model[leaf], draft.box);
      std::vector<Cell> cells;
      add_cells(model, leaf, item_, item, cells);
      const std::size_t count = std::min(cells.size(), std::size_t{1} << attempt);
      for (const Cell& cell : std::span(cells).last(palette.empty() ? 0 : count)) {
        cell.set(palette.at(draft.random.between(palette.first, palette.last)));
      }
    }
  }

  int owner_;
  int item_;
  std::vector<int> key_;
};

}  // namespace

void spread(std::span<std::int64_t> values, const Palette& palette) {
  const Number room = Number{palette.last} - palette.first + 1;
  if (room < std::ssize(values)) return;
  Number next = palette.first;
  for (std::size_t i = 0; i < values.size(); ++i) {
    const Number last_that_fits = Number{palette.last} - (values.size() - 1 - i);
    const Number number = Range{next, last_that_fits}.clamp(palette.locate(values[i]));
    values[i] = palette.at(static_cast<std::int64_t>(number));
    next = number + 1;
  }
}

SharedShape sorted(int list, Order order) { return std::make_shared<Sorted>(list, order); }

SharedShape sorted_columns(int grid) { return std::make_shared<SortedColumns>(grid); }

SharedShape distinct(const Model& model, int owner, int element, std::vector<int> key) {
  if (model[element].is_leaf()) return std::make_shared<DistinctLeaves>(owner, element);
  return std::make_shared<DistinctItems>(owner, element, std::move(key));
}

}  // namespace judge::gen
