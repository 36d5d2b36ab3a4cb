#include "generators/draw/build.h"

#include <algorithm>
#include <utility>

#include "generators/draw/mend.h"
#include "generators/model/solver.h"
#include "generators/shapes/shapes.h"

namespace judge::gen {
namespace {

/// Below this, a size that crowds out another does no harm.
constexpr Number smallest_balanced_size = 12;

Value blank(Kind kind) {
  if (kind == Kind::Text) return std::string();
  return kind <= Kind::Letter ? leaf_value(kind, 0) : Value::List{};
}

class Builder {
 public:
  Builder(const Model& model, Recipe& recipe, Random& random)
      : model_(model), recipe_(recipe), random_(random), box_(model.box) {}

  std::optional<Input> run() {
    if (!choose_variables()) return std::nullopt;
    input_.reserve(model_.arguments.size());
    for (const int id : model_.arguments) {
      const Field& field = model_[id];
      input_.push_back(field.is_leaf() ? leaf_value(field.kind, chosen(field)) : blank(field.kind));
    }
    for (int id = 0; id < model_.size(); ++id) {
      if (model_[id].kind == Kind::Call) lay_out_calls(id);
      if (model_[id].has_length() && !lay_out(id)) return std::nullopt;
    }
    if (!std::ranges::all_of(model_.leaves, [&](int leaf) { return fill(leaf); }))
      return std::nullopt;
    if (recipe_.shares_values) share_values();
    Draft draft{model_, input_, box_, random_, recipe_.branching, recipe_.is_orderly};
    if (model_.needs_mending && !mend(draft)) return std::nullopt;
    return std::move(input_);
  }

 private:
  using Wishes = std::vector<std::pair<int, Number>>;

  std::int64_t chosen(const Field& field) const {
    return static_cast<std::int64_t>(box_[field.variable].low);
  }

  /// Raises every size as far toward its wish as all can go together, so that `m * n <= 10^4` gives
  /// 100×100 and not 10000×1.
  void balance(const Wishes& wishes) {
    Number most = 0;
    for (const auto& [id, wish] : wishes) most = std::max(most, wish);
    if (wishes.size() < 2 || most < smallest_balanced_size) return;
    const Box start = box_;
    const auto reaches = [&](Number level) {
      Box trial = start;
      for (const auto& [id, wish] : wishes) trial[id].low = trial[id].clamp(std::min(wish, level));
      if (!narrow(model_, trial)) return false;
      box_ = std::move(trial);
      return true;
    };
    if (reaches(most)) return;
    for (Number good = 0, bad = most; bad - good > 1;) {
      const Number middle = (good + bad) / 2;
      (reaches(middle) ? good : bad) = middle;
    }
  }

  bool choose_variables() {
    Wishes wishes;
    for (const int id : model_.variables) {
      if (!model_[id].is_size || box_[id].is_single()) continue;
      const Number wish = box_[id].clamp(recipe_.size(id, box_[id], random_));
      if (model_.links.empty()) {
        box_[id] = Range::only(wish);
      } else {
        wishes.emplace_back(id, wish);
      }
    }
    if (model_.has_lengths) balance(wishes);
    for (const auto& [id, wish] : wishes) {
      if (!settle(model_, box_, id, wish)) return false;
    }
    return std::ranges::all_of(model_.variables, [&](int id) {
      return box_[id].is_single() ||
             settle(model_, box_, id, recipe_.scalar(id, box_[id], random_));
    });
  }

  void resize(const Field& field, Value& value, std::int64_t length) {
    if (field.kind == Kind::Text) {
      value.string().resize(length);
    } else if (field.kind == Kind::Tree) {
      value = BinaryTree::grown(length, recipe_.branching, random_).level_order();
    } else {
      value.list().assign(length, blank(model_[field.item].kind));
    }
  }

  bool lay_out(int id) {
    const Field& field = model_[id];
    if (field.is_global) {
      return all_values(field, input_, [&](Value& value) {
        resize(field, value, chosen(field));
        return true;
      });
    }
    const std::vector<Value*> rows = values_of(field, input_);
    if (rows.empty()) return true;
    Palette palette = palette_of(field, box_);
    const std::int64_t share = most_elements / (std::ssize(rows) * cells_per_item(field));
    if (palette.empty() || palette.at(palette.first) > std::max<std::int64_t>(share, 1))
      return false;
    palette.last = palette.locate(share);
    const Range range{palette.at(palette.first), palette.at(palette.last)};
    std::vector<std::int64_t> lengths(rows.size());
    for (auto& length : lengths) length = palette.nearest(recipe_.size(id, range, random_));
    fit_total(model_, id, box_, palette, random_, lengths);
    for (std::size_t i = 0; i < rows.size(); ++i) resize(field, *rows[i], lengths[i]);
    return true;
  }

  /// At least 1, and capped so that it cannot overflow.
  std::int64_t cells_per_item(const Field& list) const {
    const Field& item = model_[list.item];
    if (!item.has_length()) return 1;
    const Number length = item.is_global ? chosen(item) : item.range.low;
    return static_cast<std::int64_t>(Range{1, most_elements}.clamp(length * cells_per_item(item)));
  }

  void lay_out_calls(int id) {
    const std::vector<Value*> calls = values_of(model_[id], input_);
    values_.resize(calls.size());
    // A narrow window would leave most methods uncalled.
    Texture texture = recipe_.texture(id, random_);
    texture.window = {};
    paint(texture, {1, std::ssize(model_.signature.methods) - 1}, 0, random_, values_);
    for (std::size_t i = 0; i < calls.size(); ++i) {
      calls[i]->list().emplace_back(values_[i]);
      for (const int column : model_[id].columns) {
        if (model_[column].path.back().method != values_[i]) continue;
        calls[i]->list().push_back(blank(model_[column].kind));
      }
    }
  }

  bool fill(int leaf) {
    const std::vector<Cell> cells = cells_of(model_, leaf, input_);
    if (cells.empty()) return true;
    const Palette palette = palette_of(model_[leaf], box_);
    if (palette.empty()) return false;
    values_.resize(cells.size());
    paint(recipe_.texture(leaf, random_), palette, row_width(model_, leaf, input_), random_,
          values_);
    for (std::size_t i = 0; i < cells.size(); ++i) cells[i].set(values_[i]);
    return true;
  }

  /// Copies the cells along a walk through the donor, which in a grid goes from side to side.
  void borrow(int leaf, int donor) {
    const std::vector<Cell> source = cells_of(model_, donor, input_);
    const Field& field = model_[leaf];
    if (source.empty()) return;
    const Palette palette = palette_of(field, box_);
    const std::size_t width = row_width(model_, donor, input_);
    const bool jumps = random_.chance(0.25);
    std::size_t at = random_.chance(0.25) ? 0 : random_.below(source.size());
    for (const Cell& cell : cells_of(model_, leaf, input_)) {
      if (palette.contains(source[at].get())) cell.set(source[at].get());
      const std::size_t step = width > 0 && random_.chance(0.5) ? width % source.size() : 1;
      const bool goes_back = width > 0 && random_.chance(0.4);
      at = jumps ? random_.below(source.size())
                 : (at + (goes_back ? source.size() - step : step)) % source.size();
    }
  }

  /// A target or a budget matters most where it meets the sum of a stretch of the donor.
  void borrow_sum(int scalar, int donor) {
    const std::vector<Cell> source = cells_of(model_, donor, input_);
    if (source.empty()) return;
    const auto [first, last] =
        std::minmax({random_.below(source.size()), random_.below(source.size())});
    Number sum = random_.between(-1, 1);
    for (std::size_t i = first; i <= last; ++i) sum += source[i].get();
    if (!palette_of(model_[scalar], box_).contains(sum)) return;
    for (const Cell& cell : cells_of(model_, scalar, input_))
      cell.set(static_cast<std::int64_t>(sum));
  }

  void share_values() {
    if (model_.leaves.empty()) return;
    const int donor = model_.leaves[random_.chance(0.7) ? 0 : random_.below(model_.leaves.size())];
    for (int id = 0; id < model_.size(); ++id) {
      const Field& field = model_[id];
      if (field.kind != model_[donor].kind || !field.is_free || id == donor) continue;
      // A column has bounds of its own, which its row's other values need not keep.
      if (!field.is_global && (!std::ranges::binary_search(model_.leaves, id) ||
                               (!field.is_column() && !model_[field.parent].columns.empty()))) {
        continue;
      }
      if (random_.chance(0.75)) borrow(id, donor);
      if (field.is_global && field.kind == Kind::Integer && random_.chance(0.5))
        borrow_sum(id, donor);
    }
  }

  const Model& model_;
  Recipe& recipe_;
  Random& random_;
  Box box_;
  Input input_;
  std::vector<std::int64_t> values_;
};

}  // namespace

std::optional<Input> build(const Model& model, Recipe& recipe, Random& random) {
  if (model.contradiction) return std::nullopt;
  return Builder(model, recipe, random).run();
}

std::vector<int> dimensions(const Model& model) {
  std::vector<int> found;
  for (const int id : model.variables) {
    if (model[id].is_size && !model[id].range.is_single()) found.push_back(id);
  }
  for (int id = 0; id < model.size(); ++id) {
    const Field& field = model[id];
    if (field.has_length() && !field.is_global && !field.range.is_single()) found.push_back(id);
  }
  return found;
}

std::size_t row_width(const Model& model, int leaf, const Input& input) {
  const Field& field = model[leaf];
  if (field.path.size() < 2 || field.is_column()) return 0;
  return static_cast<std::size_t>(measure(model, field.parent, input).value_or(0));
}

}  // namespace judge::gen
