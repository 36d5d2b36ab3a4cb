#include "generators/patterns/patterns.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "generators/draw/build.h"

namespace judge::gen {
namespace {

constexpr int branching_count = static_cast<int>(Branching::Zigzag) + 1;

/// The gene's share of a span. The logarithmic share is linear between powers of two, which needs
/// only exact operations.
Number share_of(const Gene& gene, Number span) {
  if (gene.amount >= 1 || span <= 0) return span;
  const auto whole = static_cast<double>(span);
  if (!gene.is_logarithmic) return static_cast<Number>(std::floor(gene.amount * whole + 0.5));
  int exponent = 0;
  const double mantissa = std::frexp(whole + 1, &exponent);
  const double bits = gene.amount * (exponent - 2 + 2 * mantissa);
  return static_cast<Number>(std::ldexp(1 + bits - std::floor(bits), static_cast<int>(bits))) - 1;
}

Number snap_to(const Gene& gene, Number number) {
  if (number < 0 || number > INT64_MAX) return number;
  return snapped(static_cast<std::int64_t>(number), gene.texture.snap);
}

class PatternRecipe final : public Recipe {
 public:
  PatternRecipe(const Pattern& pattern, std::int64_t scale) : pattern_(pattern), scale_(scale) {
    branching = pattern.branching;
    is_orderly = pattern.is_orderly;
    shares_values = pattern.shares_values;
  }

  Number size(int field, Range range, Random& /*random*/) override {
    const Gene& gene = pattern_.genes[field];
    if (gene.texture.is_inverted && range.low < 0)
      return -snap_to(gene, share_of(gene, -range.clamp(-scale_)));
    return snap_to(gene, share_of(gene, range.clamp(scale_)));
  }
  Number scalar(int field, Range range, Random& /*random*/) override {
    const Gene& gene = pattern_.genes[field];
    return snap_to(gene, range.low + share_of(gene, range.high - range.low));
  }
  Texture texture(int field, Random& /*random*/) override { return pattern_.genes[field].texture; }

 private:
  const Pattern& pattern_;
  std::int64_t scale_;
};

std::vector<Texture> starting_textures() {
  std::vector<Texture> textures{
      {},
      {.window = {.width = 1, .near_zero = true}},
      {.form = Form::Reversed},
      {.form = Form::Sorted},
      {.window = {.width = 1}},
      {.window = {.width = 1, .place = 1}},
      {.window = {.width = 2, .near_zero = true}},
      {.window = {Sign::NonPositive}},
      {.window = {Sign::NonNegative}},
      {.window = {.breadth = 1, .near_zero = true}},
      {.form = Form::OddOneOut, .window = {.width = 2}},
      {.form = Form::OddOneOut, .window = {.width = 2}, .spot = 0.5},
      {.form = Form::OddOneOut, .window = {.width = 2}, .count = 3},
      {.form = Form::Smooth, .window = {.width = 2}, .weights = {0, 0, 0, 0, 0, 0, 1}},
      {.form = Form::Smooth, .window = {.breadth = 1, .near_zero = true}, .weights = {0, 1}},
      {.form = Form::Maze, .is_inverted = true},
      {.form = Form::Colliding, .count = 0},
      {.form = Form::Colliding, .count = 1},
      {.window = {.width = 1, .place = 1}, .snap = Snap::Prime},
      {.window = {.width = 1, .place = 1}, .snap = Snap::Composite},
      {.form = Form::Snake, .window = {.breadth = 1, .near_zero = true}},
      {.form = Form::Snake, .window = {.breadth = 1, .near_zero = true}, .is_inverted = true},
      {.form = Form::Smooth, .window = {.width = 2}, .weights = {0, 1}},
      {.form = Form::Smooth, .window = {.width = 2}, .weights = {0, -1}}};
  for (int form = 1; form < form_count; ++form) {
    if (static_cast<Form>(form) != Form::Smooth) textures.push_back({static_cast<Form>(form)});
  }
  for (const Sign sign : {Sign::Any, Sign::NonPositive}) {
    for (const double slope : {1.0, -1.0}) {
      textures.push_back({.form = Form::Smooth, .window = {sign}, .weights = {0, slope}});
      textures.push_back(
          {.form = Form::Smooth, .window = {sign}, .weights = {0, slope / 2, slope / 2}});
    }
  }
  return textures;
}

/// A step whose size is as likely small as large.
double jolt(Random& random) {
  const double step = 2 * random.unit() - 1;
  return step / static_cast<double>(1 << random.below(5));
}

double nudged(double share, Random& random) { return std::clamp(share + jolt(random), 0.0, 1.0); }

template <typename Items>
auto& pick(Items& items, Random& random) {
  return items[random.below(items.size())];
}

Snap random_snap(Random& random) {
  return random.chance(0.4) ? Snap::None : static_cast<Snap>(random.below(snap_count));
}

void mutate_texture(Texture& texture, Random& random) {
  if (texture.form == Form::Smooth && random.chance(0.7)) {
    double& weight = pick(texture.weights, random);
    weight = std::clamp(weight + jolt(random), -4.0, 4.0);
    return;
  }
  switch (random.below(8)) {
    case 0:
      texture = random_texture(random);
      break;
    case 1:
      texture.form = static_cast<Form>(random.below(form_count));
      break;
    case 2:
      texture.window = random.chance(0.3) ? Window{} : random_window(random);
      break;
    case 3:
      texture.window.place = nudged(texture.window.place, random);
      break;
    case 4:
      texture.noise = random.chance(0.4) ? 0 : nudged(texture.noise, random);
      break;
    case 5:
      texture.count = static_cast<int>(random.between(1, std::min(2 * texture.count + 2, 1 << 20)));
      texture.seed = random.next();
      break;
    case 6:
      texture.spot = nudged(texture.spot, random);
      break;
    default:
      texture.is_inverted = !texture.is_inverted;
  }
}

void mutate_amount(Gene& gene, Random& random) {
  const std::uint64_t way = random.below(8);
  if (way == 0) gene.is_logarithmic = !gene.is_logarithmic;
  gene.amount = way == 1 ? 0 : way == 2 ? 1 : nudged(gene.amount, random);
}

}  // namespace

Patterns::Patterns(std::shared_ptr<const Model> model, Finish finish)
    : model_(std::move(model)), finish_(std::move(finish)) {
  if (model_->contradiction) return;
  sizes_ = dimensions(*model_);
  textured_ = model_->leaves;
  for (int id = 0; id < model_->size(); ++id) {
    const Field& field = (*model_)[id];
    if (field.kind == Kind::Call) textured_.push_back(id);
    if (field.is_leaf() && field.variable == id && !field.is_size && !field.range.is_single()) {
      scalars_.push_back(id);
    }
    has_branching_ = has_branching_ || field.kind == Kind::Tree;
  }
  for (const StatedShape& stated : model_->shapes) {
    has_branching_ = has_branching_ || stated.shape->uses_branching();
  }
}

/// Whether a field holds integers that are not lengths, so that a Snap means something.
bool Patterns::is_number(int field) const { return (*model_)[field].kind == Kind::Integer; }

void Patterns::mutate_number(Pattern& pattern, int field, Random& random) const {
  Gene& gene = pattern.genes[field];
  if (!is_number(field) || random.chance(0.8)) return mutate_amount(gene, random);
  if ((*model_)[field].is_size && (*model_)[field].range.low < 0 && random.chance(0.5)) {
    gene.texture.is_inverted = !gene.texture.is_inverted;
  } else {
    gene.texture.snap = random_snap(random);
  }
}

std::vector<Pattern> Patterns::starts() const {
  Pattern plain{.genes = std::vector<Gene>(model_->size()), .is_orderly = false};
  for (const int id : scalars_) plain.genes[id].amount = 0.5;
  std::vector<Pattern> patterns;
  const auto add = [&](const Pattern& pattern) {
    if (std::ranges::count(patterns, pattern) == 0) patterns.push_back(pattern);
  };
  const auto add_with_amounts = [&](const Pattern& pattern) {
    add(pattern);
    for (const auto* ids : {&scalars_, &sizes_}) {
      for (const int id : *ids) {
        Pattern other = pattern;
        for (const double amount : {1.0, 0.5, 0.0}) {
          other.genes[id].amount = amount;
          if (ids == &scalars_ || sizes_.size() > 1) add(other);
        }
      }
    }
  };
  add_with_amounts(plain);
  for (const Texture& texture : textured_.empty() ? std::vector<Texture>{} : starting_textures()) {
    Pattern pattern = plain;
    for (const int id : textured_) {
      pattern.genes[id].texture = texture;
      if (!is_number(id)) pattern.genes[id].texture.snap = Snap::None;
    }
    pattern.is_orderly = texture.form != Form::Noise || texture.window.width == 1;
    add(pattern);
    if (texture.form != Form::OddOneOut || texture.spot != 1 || textured_.size() < 2) continue;
    // One argument matches the others up to its very end, be it the needle or the haystack.
    for (const int odd : {textured_.back(), textured_.front()}) {
      for (const int id : textured_) {
        pattern.genes[id].texture = id == odd ? texture : Texture{.window = {.width = 1}};
      }
      add_with_amounts(pattern);
    }
  }
  for (const Snap kind : {Snap::Prime, Snap::Composite, Snap::AllOnes}) {
    Pattern pattern = plain;
    for (const int id : model_->variables) {
      if (is_number(id)) pattern.genes[id] = {.texture = {.snap = kind}};
    }
    add(pattern);
  }
  for (int branching = 1; has_branching_ && branching < branching_count; ++branching) {
    Pattern pattern = plain;
    pattern.branching = static_cast<Branching>(branching);
    pattern.is_orderly = true;
    add(pattern);
    if (pattern.branching != Branching::Path) continue;
    // A chain whose values rise, fall or stay, so that no walk down it ends early.
    for (const Texture& texture :
         {Texture{.form = Form::Snake}, Texture{.form = Form::Snake, .is_inverted = true},
          Texture{.window = {.width = 1, .near_zero = true}}}) {
      for (const int id : textured_) pattern.genes[id].texture = texture;
      add(pattern);
    }
  }
  return patterns;
}

Pattern Patterns::random(Random& random) const {
  Pattern pattern{.genes = std::vector<Gene>(model_->size()),
                  .is_orderly = random.chance(0.7),
                  .shares_values = textured_.size() + scalars_.size() > 1 && random.chance(0.2),
                  .seed = random.next()};
  if (has_branching_) pattern.branching = static_cast<Branching>(random.below(branching_count));
  for (const int id : sizes_) {
    if (!model_->has_lengths) mutate_number(pattern, id, random);
    if (sizes_.size() > 1 && random.chance(0.3)) pattern.genes[id].amount = random.unit();
  }
  for (const int id : scalars_) mutate_number(pattern, id, random);
  for (const int id : textured_) {
    Texture& texture = pattern.genes[id].texture = random_texture(random);
    if (random.chance(0.6)) continue;
    texture = {.form = Form::Smooth, .noise = random.unit() * random.unit() / 2};
    for (double& weight : texture.weights) weight = jolt(random);
  }
  return pattern;
}

Pattern Patterns::mutate(const Pattern& pattern, Random& random) const {
  Pattern child = pattern;
  for (std::int64_t changes = random.between(1, 3); changes > 0; --changes) {
    const std::uint64_t way = random.below(16);
    if (way < (scalars_.empty() ? 13 : 10) && !textured_.empty()) {
      const int id = pick(textured_, random);
      Texture& texture = child.genes[id].texture;
      if (way == 0 && textured_.size() > 1) {
        texture = child.genes[pick(textured_, random)].texture;
        if (!is_number(id)) texture.snap = Snap::None;
      } else if (way == 1 && is_number(id) && random.chance(0.5)) {
        texture.snap = random_snap(random);
      } else {
        mutate_texture(texture, random);
      }
    } else if (way < 13 && !scalars_.empty()) {
      mutate_number(child, pick(scalars_, random), random);
    } else if (way < 15 && !sizes_.empty()) {
      mutate_number(child, pick(sizes_, random), random);
    } else if (has_branching_ && random.chance(0.6)) {
      child.branching = static_cast<Branching>(random.below(branching_count));
    } else {
      bool& flag = random.chance(0.5) ? child.is_orderly : child.shares_values;
      flag = !flag;
    }
  }
  return child;
}

std::optional<Input> Patterns::build(const Pattern& pattern, std::int64_t scale) const {
  PatternRecipe recipe(pattern, scale);
  Random random(pattern.seed);
  auto input = gen::build(*model_, recipe, random);
  return input && finish_ ? finish_(std::move(*input)) : input;
}

}  // namespace judge::gen
