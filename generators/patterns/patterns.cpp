#include "generators/patterns/patterns.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "generators/draw/build.h"

namespace judge::gen {
namespace {

/// Probabilities for a random pattern.
constexpr struct {
  double orderly = 0.7;
  double shares_values = 0.2;
  double smaller_size = 0.3;  ///< For each of several sizes. Most worst cases have all at the top.
  double any_form = 0.6;      ///< Otherwise Smooth, whose weights a search can tune by small steps.
  double no_snap = 0.4;
} pattern_odds;

/// Probabilities for one change to a pattern, once it is known what the change is to.
constexpr struct {
  double smooth_weight = 0.7;  ///< Rather than anything else about a Smooth distribution.
  double whole_window = 0.3;
  double no_noise = 0.4;
  double amount = 0.8;     ///< Rather than a number's sign or Snap.
  double branching = 0.6;  ///< Rather than a flag.
} change_odds;

/// A roll below each bound changes that part, if the pattern has one and no earlier bound applies.
constexpr struct {
  std::uint64_t values = 10, scalar = 13, size = 15, all = 16;
} change_rolls;
constexpr int most_changes = 3;
/// A step is halved fewer than so many times.
constexpr int step_halvings = 5;
/// Past this, a Smooth distribution is already at the ends of its window nearly everywhere.
constexpr double greatest_weight = 4;
constexpr int greatest_count = 1 << 20;

/// The share of a span that `amount` stands for. A logarithmic share is linear between powers of
/// two, which needs only exact operations.
Number share_of(const FieldPattern& part, Number span) {
  if (part.amount >= 1 || span <= 0) return span;
  const auto whole = static_cast<double>(span);
  if (!part.is_logarithmic) return static_cast<Number>(std::floor(part.amount * whole + 0.5));
  int exponent = 0;
  const double mantissa = std::frexp(whole + 1, &exponent);
  const double bits = part.amount * (exponent - 2 + 2 * mantissa);
  return static_cast<Number>(std::ldexp(1 + bits - std::floor(bits), static_cast<int>(bits))) - 1;
}

Number snap_to(const FieldPattern& part, Number number) {
  if (number < 0 || number > INT64_MAX) return number;
  return snapped(static_cast<std::int64_t>(number), part.values.snap);
}

class PatternRecipe final : public Recipe {
 public:
  PatternRecipe(const Pattern& pattern, std::int64_t scale) : pattern_(pattern), scale_(scale) {
    branching = pattern.branching;
    is_orderly = pattern.is_orderly;
    shares_values = pattern.shares_values;
  }

  Number size(FieldId field, Range range, Random& /*random*/) override {
    const FieldPattern& part = pattern_.fields[field];
    if (part.values.is_inverted && range.low < 0)
      return -snap_to(part, share_of(part, -range.clamp(-scale_)));
    return snap_to(part, share_of(part, range.clamp(scale_)));
  }
  Number scalar(FieldId field, Range range, Random& /*random*/) override {
    const FieldPattern& part = pattern_.fields[field];
    return snap_to(part, range.low + share_of(part, range.high - range.low));
  }
  Distribution distribution(FieldId field, Random& /*random*/) override {
    return pattern_.fields[field].values;
  }

 private:
  const Pattern& pattern_;
  std::int64_t scale_;
};

std::vector<Distribution> starting_distributions() {
  std::vector<Distribution> distributions{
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
    if (static_cast<Form>(form) != Form::Smooth) distributions.push_back({static_cast<Form>(form)});
  }
  for (const Sign sign : {Sign::Any, Sign::NonPositive}) {
    for (const double slope : {1.0, -1.0}) {
      distributions.push_back({.form = Form::Smooth, .window = {sign}, .weights = {0, slope}});
      distributions.push_back(
          {.form = Form::Smooth, .window = {sign}, .weights = {0, slope / 2, slope / 2}});
    }
  }
  return distributions;
}

/// A step whose size is as likely small as large.
double random_step(Random& random) {
  const double step = 2 * random.unit() - 1;
  return step / static_cast<double>(1 << random.below(step_halvings));
}

double nudged(double share, Random& random) {
  return std::clamp(share + random_step(random), 0.0, 1.0);
}

Snap random_snap(Random& random) {
  return random.chance(pattern_odds.no_snap) ? Snap::None
                                             : static_cast<Snap>(random.below(snap_count));
}

void mutate_distribution(Distribution& values, Random& random) {
  if (values.form == Form::Smooth && random.chance(change_odds.smooth_weight)) {
    double& weight = pick(values.weights, random);
    weight = std::clamp(weight + random_step(random), -greatest_weight, greatest_weight);
    return;
  }
  switch (random.below(8)) {
    case 0:
      values = random_distribution(random);
      break;
    case 1:
      values.form = static_cast<Form>(random.below(form_count));
      break;
    case 2:
      values.window = random.chance(change_odds.whole_window) ? Window{} : random_window(random);
      break;
    case 3:
      values.window.place = nudged(values.window.place, random);
      break;
    case 4:
      values.noise = random.chance(change_odds.no_noise) ? 0 : nudged(values.noise, random);
      break;
    case 5:
      values.count =
          static_cast<int>(random.between(1, std::min(2 * values.count + 2, greatest_count)));
      values.seed = random.next();
      break;
    case 6:
      values.spot = nudged(values.spot, random);
      break;
    default:
      values.is_inverted = !values.is_inverted;
  }
}

void mutate_amount(FieldPattern& part, Random& random) {
  const std::uint64_t way = random.below(8);
  if (way == 0) part.is_logarithmic = !part.is_logarithmic;
  part.amount = way == 1 ? 0 : way == 2 ? 1 : nudged(part.amount, random);
}

}  // namespace

Patterns::Patterns(std::shared_ptr<const Plan> plan, Convert convert)
    : plan_(std::move(plan)), convert_(std::move(convert)) {
  if (plan_->contradiction) return;
  sizes_ = dimensions(*plan_);
  varying_ = plan_->leaves;
  for (const auto& [id, field] : plan_->fields.entries()) {
    if (field.kind == Kind::Call) varying_.push_back(id);
    if (field.is_leaf() && field.variable == id && !field.is_size && !field.range.is_single()) {
      scalars_.push_back(id);
    }
    has_branching_ = has_branching_ || field.kind == Kind::Tree;
  }
  for (const StatedShape& stated : plan_->model.shapes) {
    has_branching_ = has_branching_ || stated.shape->uses_branching();
  }
}

/// Whether a field holds integers that are not lengths, so that a Snap means something.
bool Patterns::is_number(FieldId field) const { return (*plan_)[field].kind == Kind::Integer; }

void Patterns::mutate_number(Pattern& pattern, FieldId field, Random& random) const {
  FieldPattern& part = pattern.fields[field];
  if (!is_number(field) || random.chance(change_odds.amount)) return mutate_amount(part, random);
  if ((*plan_)[field].is_size && (*plan_)[field].range.low < 0 && random.chance(0.5)) {
    part.values.is_inverted = !part.values.is_inverted;
  } else {
    part.values.snap = random_snap(random);
  }
}

std::vector<Pattern> Patterns::starts() const {
  Pattern plain{.fields = PerField<FieldPattern>(plan_->fields.size()), .is_orderly = false};
  for (const FieldId id : scalars_) plain.fields[id].amount = 0.5;
  std::vector<Pattern> patterns;
  const auto add = [&](const Pattern& pattern) {
    if (std::ranges::count(patterns, pattern) == 0) patterns.push_back(pattern);
  };
  const auto add_with_amounts = [&](const Pattern& pattern) {
    add(pattern);
    for (const auto* ids : {&scalars_, &sizes_}) {
      for (const FieldId id : *ids) {
        Pattern other = pattern;
        for (const double amount : {1.0, 0.5, 0.0}) {
          other.fields[id].amount = amount;
          if (ids == &scalars_ || sizes_.size() > 1) add(other);
        }
      }
    }
  };
  add_with_amounts(plain);
  for (const Distribution& values :
       varying_.empty() ? std::vector<Distribution>{} : starting_distributions()) {
    Pattern pattern = plain;
    for (const FieldId id : varying_) {
      pattern.fields[id].values = values;
      if (!is_number(id)) pattern.fields[id].values.snap = Snap::None;
    }
    pattern.is_orderly = values.is_orderly();
    add(pattern);
    if (values.form != Form::OddOneOut || values.spot != 1 || varying_.size() < 2) continue;
    // One argument matches the others up to its very end: the text or the word searched for.
    for (const FieldId odd : {varying_.back(), varying_.front()}) {
      for (const FieldId id : varying_) {
        pattern.fields[id].values = id == odd ? values : Distribution{.window = {.width = 1}};
      }
      add_with_amounts(pattern);
    }
  }
  for (const Snap kind : {Snap::Prime, Snap::Composite, Snap::AllOnes}) {
    Pattern pattern = plain;
    for (const FieldId id : plan_->variables) {
      if (is_number(id)) pattern.fields[id] = {.values = {.snap = kind}};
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
    for (const Distribution& values :
         {Distribution{.form = Form::Snake}, Distribution{.form = Form::Snake, .is_inverted = true},
          Distribution{.window = {.width = 1, .near_zero = true}}}) {
      for (const FieldId id : varying_) pattern.fields[id].values = values;
      add(pattern);
    }
  }
  return patterns;
}

Pattern Patterns::random(Random& random) const {
  Pattern pattern{.fields = PerField<FieldPattern>(plan_->fields.size()),
                  .is_orderly = random.chance(pattern_odds.orderly),
                  .shares_values = varying_.size() + scalars_.size() > 1 &&
                                   random.chance(pattern_odds.shares_values),
                  .seed = random.next()};
  if (has_branching_) pattern.branching = static_cast<Branching>(random.below(branching_count));
  for (const FieldId id : sizes_) {
    if (!plan_->has_lengths) mutate_number(pattern, id, random);
    if (sizes_.size() > 1 && random.chance(pattern_odds.smaller_size))
      pattern.fields[id].amount = random.unit();
  }
  for (const FieldId id : scalars_) mutate_number(pattern, id, random);
  for (const FieldId id : varying_) {
    Distribution& values = pattern.fields[id].values = random_distribution(random);
    if (random.chance(pattern_odds.any_form)) continue;
    values = {.form = Form::Smooth, .noise = random.unit() * random.unit() / 2};
    for (double& weight : values.weights) weight = random_step(random);
  }
  return pattern;
}

Pattern Patterns::mutate(const Pattern& pattern, Random& random) const {
  Pattern child = pattern;
  for (std::int64_t changes = random.between(1, most_changes); changes > 0; --changes) {
    const std::uint64_t way = random.below(change_rolls.all);
    if (way < (scalars_.empty() ? change_rolls.scalar : change_rolls.values) && !varying_.empty()) {
      const FieldId id = pick(varying_, random);
      Distribution& values = child.fields[id].values;
      if (way == 0 && varying_.size() > 1) {
        values = child.fields[pick(varying_, random)].values;
        if (!is_number(id)) values.snap = Snap::None;
      } else if (way == 1 && is_number(id) && random.chance(0.5)) {
        values.snap = random_snap(random);
      } else {
        mutate_distribution(values, random);
      }
    } else if (way < change_rolls.scalar && !scalars_.empty()) {
      mutate_number(child, pick(scalars_, random), random);
    } else if (way < change_rolls.size && !sizes_.empty()) {
      mutate_number(child, pick(sizes_, random), random);
    } else if (has_branching_ && random.chance(change_odds.branching)) {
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
  auto input = gen::build(*plan_, recipe, random);
  return input && convert_ ? convert_(std::move(*input)) : input;
}

Patterns Patterns::followed_by(Convert change) const {
  Patterns changed = *this;
  changed.convert_ = [first = convert_, change = std::move(change)](Input input) {
    auto converted = first ? first(std::move(input)) : std::optional(std::move(input));
    return converted ? change(std::move(*converted)) : std::nullopt;
  };
  return changed;
}

}  // namespace judge::gen
