#include "generators/draw/sample.h"

#include <algorithm>
#include <utility>

#include "generators/draw/build.h"
#include "generators/draw/mend.h"
#include "generators/model/solver.h"

namespace judge::gen {
namespace {

constexpr int attempts = 4;

Number any_of(Range range, Random& random) {
  return random.between(static_cast<std::int64_t>(range.low),
                        static_cast<std::int64_t>(range.high));
}

/// The values of a size variable that are no larger than asked. A scalar that stands in for a
/// length goes that far from its simplest value.
Range within(const Field& field, Range range, Size size, bool has_lengths) {
  if (size.exact) return Range::only(range.clamp(size.length));
  const Number simplest = range.clamp(0);
  const Number reach = std::max<Number>(size.length, 0);
  const bool is_offset =
      !has_lengths && field.is_leaf() && !Range{-reach, reach}.contains(simplest);
  const Number centre = is_offset ? simplest : 0;
  return {range.clamp(centre - reach), range.clamp(centre + reach)};
}

class Uniform final : public Recipe {
 public:
  Uniform(const Model& model, Size size) : model_(model), size_(size) {}

  Number size(int field, Range range, Random& random) override {
    return any_of(within(model_[field], range, size_, model_.has_lengths), random);
  }
  Number scalar(int /*field*/, Range range, Random& random) override {
    return any_of(range, random);
  }
  Texture texture(int /*field*/, Random& /*random*/) override { return {}; }

 private:
  const Model& model_;
  Size size_;
};

class Varied final : public Recipe {
 public:
  Varied(const Model& model, Size size, Random& random) : model_(model), size_(size) {
    const std::uint64_t bits = random.next();
    is_orderly = (bits & 3) == 0;
    shares_values = (bits & 12) == 0;
    keeps_texture_ = (bits & 16) == 0;
    if ((bits & 32) == 0) {
      branching = static_cast<Branching>(random.between(0, static_cast<int>(Branching::Zigzag)));
    }
  }

  /// Leans toward the larger sizes, since there are far more inputs of those.
  Number size(int field, Range range, Random& random) override {
    range = within(model_[field], range, size_, model_.has_lengths);
    if (range.is_single()) return range.low;
    if (!model_.has_lengths) return random_scalar(range, random);
    const Number first = any_of(range, random);
    return random.chance(0.5) ? first : std::max(first, any_of(range, random));
  }

  Number scalar(int /*field*/, Range range, Random& random) override {
    const Number simplest = range.clamp(0);
    if (size_.spread > 0) range = range & Range{simplest - size_.spread, simplest + size_.spread};
    return random_scalar(range, random);
  }

  /// Fields often keep one window and one set of few values, so that their values meet.
  Texture texture(int /*field*/, Random& random) override {
    Texture texture = random_texture(random);
    if (keeps_texture_ && first_) {
      texture.window = first_->window;
      texture.seed = first_->seed;
      if (first_->form == Form::Few) texture = *first_;
    }
    if (Window& window = texture.window; size_.spread > 0) {
      window.width = window.width == 0 ? size_.spread : std::min(window.width, size_.spread);
      window.breadth = 0;
      window.near_zero = true;
      texture.noise = 0;
    }
    if (!first_) first_ = texture;
    return texture;
  }

 private:
  const Model& model_;
  Size size_;
  bool keeps_texture_ = false;
  std::optional<Texture> first_;
};

/// Repaints, reverses or copies a rectangle of a grid, or a stretch of anything else.
void change_block(Draft& draft, int leaf) {
  Random& random = draft.random;
  const std::vector<Cell> cells = cells_of(draft.model, leaf, draft.input);
  const Palette palette = palette_of(draft.model[leaf], draft.box);
  if (cells.empty() || palette.empty()) return;
  std::size_t width = row_width(draft.model, leaf, draft.input);
  if (width == 0 || cells.size() % width != 0) width = cells.size();
  const std::size_t height = cells.size() / width;
  const std::size_t rows = 1 + (random.below(height) >> random.below(4));
  const std::size_t columns = 1 + (random.below(width) >> random.below(4));
  const auto random_block = [&] {
    const std::size_t top = random.below(height - rows + 1);
    const std::size_t corner = top * width + random.below(width - columns + 1);
    return [=, &cells](std::size_t i) { return cells[corner + i / columns * width + i % columns]; };
  };
  const auto target = random_block();
  const std::uint64_t way = random.below(4);
  const auto source = way == 0 ? random_block() : target;
  std::vector<std::int64_t> values(rows * columns);
  for (std::size_t i = 0; i < values.size(); ++i) values[i] = source(i).get();
  if (way == 1) std::ranges::reverse(values);
  if (way >= 2) paint(random_texture(random), palette, columns, random, values);
  for (std::size_t i = 0; i < values.size(); ++i) target(i).set(values[i]);
}

/// Draws one scalar anew, among the values that the other variables leave it.
void change_scalar(Draft& draft, int id) {
  const Model& model = draft.model;
  Box box = draft.box;
  box[id] = model.box[id];
  if (!narrow(model, box) || !settle(model, box, id, random_scalar(box[id], draft.random))) return;
  draft.input[model[id].argument] =
      leaf_value(model[id].kind, static_cast<std::int64_t>(box[id].low));
}

}  // namespace

Number random_scalar(Range range, Random& random) {
  const Palette whole{static_cast<std::int64_t>(range.low), static_cast<std::int64_t>(range.high)};
  const Palette window = narrowed(whole, random_window(random), 16);
  return random.between(window.first, window.last);
}

std::optional<Input> sample(const Model& model, Random& random, Size size) {
  for (int attempt = 0; attempt < attempts; ++attempt) {
    Varied recipe(model, size, random);
    if (auto input = build(model, recipe, random)) return input;
  }
  return std::nullopt;
}

std::optional<Input> uniform(const Model& model, Random& random, Size size) {
  Uniform recipe(model, size);
  for (int attempt = 0; attempt < attempts; ++attempt) {
    if (auto input = build(model, recipe, random)) return input;
  }
  return std::nullopt;
}

std::optional<Input> mutate(const Model& model, const Input& input, Random& random) {
  std::vector<int> choices;
  for (const int leaf : model.leaves) choices.insert(choices.end(), 4, leaf);
  for (const int id : model.variables) {
    if (model[id].is_leaf()) choices.push_back(id);
  }
  if (model.contradiction || choices.empty()) return std::nullopt;
  const Box box = measure(model, input);
  for (int attempt = 0; attempt < 2 * attempts; ++attempt) {
    Input changed = input;
    Draft draft{model, changed, box, random};
    const int id = choices[random.below(choices.size())];
    if (model[id].is_global) {
      change_scalar(draft, id);
    } else {
      change_block(draft, id);
    }
    if (mend(draft) && changed != input) return changed;
  }
  return std::nullopt;
}

}  // namespace judge::gen
