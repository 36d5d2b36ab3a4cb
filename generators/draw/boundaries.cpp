#include "generators/draw/boundaries.h"

#include <algorithm>
#include <bit>
#include <set>
#include <string_view>
#include <utility>

#include "generators/draw/build.h"
#include "generators/draw/sample.h"

namespace judge::gen {
namespace {

constexpr int small_cases = 38;
constexpr int medium_cases = 12;
constexpr int full_cases = 22;
constexpr std::size_t most_thin_dimensions = 3;

/// `Modest` has three quarters of the digits of `Highest`. In a wide range, the middle is as far
/// beyond the rest of the input as the top is.
enum class Scalars { Lowest, Modest, Middle, Highest, Varied };

/// The values of a case. Without a texture, each field draws its own.
struct Look {
  std::string_view name;
  std::optional<Texture> texture;
  Scalars scalars = Scalars::Varied;
  Branching branching = Branching::Random;
  bool shares_values = false;
};

Texture noise(Window window) { return {.window = window}; }
Texture ramp(double by_row, double by_column, Sign sign) {
  return {.form = Form::Smooth, .window = {sign}, .weights = {0, by_row, by_column}};
}

const Look random_values{"random", Texture{}, Scalars::Middle};
const Look varied{"varied", std::nullopt};
const Look shared{"shared-values", noise({.width = 5, .place = 0.5, .near_zero = true}),
                  Scalars::Varied, Branching::Random, true};
const Look all_minimum{"all-minimum", noise({.width = 1}), Scalars::Lowest, Branching::Path};
const Look all_maximum{"all-maximum", noise({.width = 1, .place = 1}), Scalars::Highest,
                       Branching::Star};
const Look all_zero{"all-nearest-zero", noise({.width = 1, .near_zero = true})};
const Look near_zero{"near-zero", noise({.width = 5, .place = 0.5, .near_zero = true})};
const Look extremes{"extremes", Texture{Form::Extremes}, Scalars::Highest, Branching::Deep};
const Look ascending{"sorted", Texture{Form::Sorted}, Scalars::Middle, Branching::Path};
const Look descending{"reversed", Texture{Form::Reversed}, Scalars::Highest, Branching::Zigzag};
const Look non_positive{"low-signed", noise({Sign::NonPositive}), Scalars::Lowest};
const Look all_equal{"all-equal", noise({.width = 1, .place = 0.4}), Scalars::Middle,
                     Branching::Balanced};

const std::vector<Look> full_looks{
    random_values,
    all_minimum,
    all_maximum,
    all_equal,
    near_zero,
    extremes,
    ascending,
    descending,
    non_positive,
    {"high-signed", noise({Sign::NonNegative}), Scalars::Highest, Branching::Caterpillar},
    {"two-values", noise({.width = 2, .near_zero = true}), Scalars::Lowest},
    {"narrow-top", noise({.width = 10, .place = 1}), Scalars::Modest},
    {"falling-by-row", ramp(-1, 0, Sign::NonPositive), Scalars::Middle},
    {"rising-by-column", ramp(0, 1, Sign::NonNegative), Scalars::Lowest},
    {"rising-diagonally", ramp(0.5, 0.5, Sign::Any)},
    {"nearly-sorted", Texture{.form = Form::Sorted, .noise = 0.01}, Scalars::Modest},
    {"peak", Texture{Form::Peak}},
    {"alternating", Texture{.form = Form::Smooth, .weights = {0, 0, 0, 0, 0, 0, 1}}},
    {"odd-one-last", Texture{Form::OddOneOut, {.width = 2}}},
    {"snake", Texture{Form::Snake}},
    shared};

/// The wish for a dimension, by its place among them and its range.
using Geometry = std::function<Number(std::size_t place, Range range, Random& random)>;

Geometry sides(Number first, Number others) {
  return [=](std::size_t place, Range, Random&) { return place == 0 ? first : others; };
}

/// One dimension at its least, and the others at `length`.
Geometry thin(std::size_t least, Number length) {
  return
      [=](std::size_t place, Range range, Random&) { return place == least ? range.low : length; };
}

Geometry between(Number low, Number high) {
  return [=](std::size_t, Range range, Random& random) {
    return random.between(static_cast<std::int64_t>(range.clamp(low)),
                          static_cast<std::int64_t>(range.clamp(high)));
  };
}

class Fixed final : public Recipe {
 public:
  Fixed(const std::vector<int>& dimensions, const Geometry& geometry, const Look& look)
      : dimensions_(dimensions), geometry_(geometry), look_(look) {
    branching = look.branching;
    is_orderly =
        look.texture && (look.texture->form != Form::Noise || look.texture->window.width == 1);
    shares_values = look.shares_values;
  }

  Number size(int field, Range range, Random& random) override {
    return geometry_(std::ranges::find(dimensions_, field) - dimensions_.begin(), range, random);
  }

  Number scalar(int /*field*/, Range range, Random& random) override {
    if (look_.scalars == Scalars::Varied) return random_scalar(range, random);
    if (look_.scalars == Scalars::Middle) return (range.low + range.high) / 2;
    if (look_.scalars == Scalars::Modest) {
      const Number least = range.clamp(0);
      const auto reach = static_cast<std::uint64_t>(range.high - least);
      return least + (reach >> std::bit_width(reach) / 4);
    }
    return look_.scalars == Scalars::Lowest ? range.low : range.high;
  }

  Texture texture(int /*field*/, Random& random) override {
    return look_.texture ? *look_.texture : random_texture(random);
  }

 private:
  const std::vector<int>& dimensions_;
  const Geometry& geometry_;
  const Look& look_;
};

class Suite {
 public:
  Suite(const Model& model, const std::function<void(Boundary)>& emit)
      : model_(model), emit_(emit), dimensions_(dimensions(model)) {}

  void add_small() {
    start("small", small_cases);
    for (const Look& look : {all_minimum, all_maximum, all_zero}) {
      add("smallest", sides(-infinity, -infinity), look);
    }
    add("size-1", sides(1, 1), random_values);
    for (const Look& look : {all_minimum, near_zero, random_values})
      add("size-2", sides(2, 2), look);
    for (std::size_t place = 0; place < thin_count(); ++place) {
      add(thin_name(place), thin(place, 2), all_equal);
      add(thin_name(place), thin(place, 3), all_minimum);
      add(thin_name(place), thin(place, 5), near_zero);
    }
    for (const Look& look : {random_values, near_zero, ascending, descending}) {
      add("size-3", sides(3, 3), look);
    }
    add("size-3-by-5", sides(3, 5), shared);
    add("size-5-by-3", sides(5, 3), extremes);
    for (const Look& look : {random_values, non_positive, all_maximum, shared}) {
      add("size-4", sides(4, 4), look);
    }
    const Geometry geometry = model_.has_lengths ? between(3, 6) : between(-20, 20);
    top_up("small", geometry, {near_zero, random_values, varied, shared}, 4);
  }

  void add_medium() {
    start("medium", medium_cases);
    for (const Look& look : {random_values, near_zero, varied}) add("medium", between(8, 16), look);
    const Geometry part = [](std::size_t, Range range, Random& random) {
      const Number high = range.low + (range.high - range.low) / (range.high > 1000 ? 20 : 2);
      return between(range.low + (high - range.low) / 3, high)(0, range, random);
    };
    // Scalars that stand in for lengths come in every magnitude.
    const Geometry any_magnitude = [](std::size_t, Range range, Random& random) {
      const Number reach = (range.high - range.low) >> random.between(1, 24);
      return range.low + reach + random.between(0, 99);
    };
    const int for_thin_cases = 2 * static_cast<int>(thin_count());
    room_ -= for_thin_cases;
    top_up("medium", model_.has_lengths ? part : any_magnitude, {random_values, varied, shared}, 2);
    room_ += for_thin_cases;
    for (std::size_t place = 0; place < thin_count(); ++place) {
      add("long-" + thin_name(place), thin(place, infinity), random_values);
      add("long-" + thin_name(place), thin(place, infinity), all_minimum);
    }
  }

  void add_full() {
    start("full", full_cases);
    const Geometry full = sides(infinity, infinity);
    const Geometry nearly = [](std::size_t, Range range, Random&) { return range.high - 1; };
    add("nearly-full", nearly, random_values);
    for (const Look& look : full_looks) add("full", full, look);
    if (!model_.leaves.empty()) top_up("full", full, {varied, random_values}, 2);
    const Geometry large = [](std::size_t, Range range, Random& random) {
      return between(range.high - (range.high - range.low) / 2, range.high)(0, range, random);
    };
    top_up("large", large, {varied, random_values}, 2);
  }

 private:
  void start(std::string_view group, int room) {
    group_ = group;
    room_ = room;
  }

  std::size_t thin_count() const {
    return dimensions_.size() < 2 ? 0 : std::min(dimensions_.size(), most_thin_dimensions);
  }

  std::string thin_name(std::size_t place) const {
    const Field& field = model_[dimensions_[place]];
    if (field.range.low == 1 && field.has_length()) {
      if (!field.path.empty() && field.is_global) return "one-column";
      const Field& item = model_[field.item];
      if (item.has_length() && item.is_global && !item.is_tuple) return "one-row";
    }
    const std::string name = field.name.substr(0, field.name.find('['));
    return "least-" + name + (field.path.empty() ? "" : "-items");
  }

  void add(const std::string& prefix, const Geometry& geometry, const Look& look) {
    if (room_ <= 0) return;
    Fixed recipe(dimensions_, geometry, look);
    Random random(0, ++draws_);
    auto input = build(model_, recipe, random);
    if (!input) return;
    std::uint64_t identity = 0;
    for (const Value& argument : *input) identity = fingerprint(argument, identity);
    if (!seen_.insert(identity).second) return;

    const bool has_values = model_.has_lengths || !model_.leaves.empty();
    const std::string stem = has_values ? prefix + "-" + std::string(look.name) : prefix;
    std::string name = stem;
    for (int copy = 2; !names_.insert(name).second; ++copy)
      name = stem + "-" + std::to_string(copy);
    --room_;
    emit_({std::move(name), std::string(group_), std::move(*input)});
  }

  /// Fills the group's room, trying so many times for each missing case.
  void top_up(const std::string& prefix, const Geometry& geometry, const std::vector<Look>& looks,
              int persistence) {
    const int tries = persistence * room_;
    for (int i = 0; i < tries; ++i) add(prefix, geometry, looks[i % looks.size()]);
  }

  const Model& model_;
  const std::function<void(Boundary)>& emit_;
  std::vector<int> dimensions_;
  std::string_view group_;
  int room_ = 0;
  std::uint64_t draws_ = 0;
  std::set<std::uint64_t> seen_;
  std::set<std::string> names_;
};

}  // namespace

void boundaries(const Model& model, const std::function<void(Boundary)>& emit) {
  if (model.contradiction) return;
  Suite suite(model, emit);
  suite.add_small();
  suite.add_medium();
  suite.add_full();
}

}  // namespace judge::gen
