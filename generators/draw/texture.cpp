#include "generators/draw/texture.h"

#include <algorithm>
#include <bit>

namespace judge::gen {
namespace {

/// The bucket counts through which a libstdc++ hash table grows, one insertion at a time.
constexpr auto bucket_counts =
    std::to_array<std::int64_t>({13, 29, 59, 127, 257, 541, 1109, 2357, 5087, 10273, 20753, 42043,
                                 85229, 172933, 351061, 712697, 1447153, 2938679});

std::uint64_t span_of(const Palette& palette) {
  return static_cast<std::uint64_t>(palette.last) - static_cast<std::uint64_t>(palette.first);
}

/// The number at a level from 0, the first, to 1, the last.
std::int64_t at_level(const Palette& palette, double level) {
  const auto span = static_cast<double>(span_of(palette));
  const double offset = std::max(level, 0.0) * span + 0.5;
  if (offset >= span) return palette.last;
  return static_cast<std::int64_t>(static_cast<std::uint64_t>(palette.first) +
                                   static_cast<std::uint64_t>(offset));
}

double fraction(std::size_t index, std::size_t count) {
  return count > 1 ? static_cast<double>(index) / static_cast<double>(count - 1) : 0;
}

/// Each of its methods lays out palette numbers in one form.
struct Painter {
  const Texture& texture;
  const Palette& window;
  std::size_t columns;
  Random& random;
  std::span<std::int64_t> values;

  std::int64_t any() const { return random.between(window.first, window.last); }
  std::size_t count() const { return std::max(texture.count, 1); }
  std::size_t rows() const { return values.size() / columns; }

  template <typename Number>
  void fill(const Number& number) const {
    for (std::size_t i = 0; i < values.size(); ++i) values[i] = number(i);
  }

  /// One of the texture's own few values.
  std::int64_t chosen(std::uint64_t which) const {
    return Random(texture.seed, which).between(window.first, window.last);
  }

  std::int64_t extreme() const {
    const std::int64_t inset = window.first < window.last && random.below(4) == 0 ? 1 : 0;
    return random.below(2) == 0 ? window.first + inset : window.last - inset;
  }

  std::int64_t smooth(std::size_t i) const {
    const bool is_flat = rows() == 1 || columns == 1;
    const double y = 2 * (is_flat ? fraction(i, values.size()) : fraction(i / columns, rows())) - 1;
    const double x = is_flat ? y : 2 * fraction(i % columns, columns) - 1;
    const double chequer = (i / columns + i % columns) % 2 == 0 ? 1 : -1;
    const auto& w = texture.weights;
    const double sum = w[0] + w[1] * y + w[2] * x + w[3] * x * y + w[4] * y * y + w[5] * x * x +
                       w[6] * chequer + texture.noise * (2 * random.unit() - 1);
    return at_level(window, (sum + 1) / 2);
  }

  void ordered() const {
    fill([&](std::size_t) { return any(); });
    std::ranges::sort(values);
    if (texture.form == Form::Reversed) std::ranges::reverse(values);
    if (texture.form != Form::Peak && texture.form != Form::Valley) return;
    if (texture.form == Form::Valley) std::ranges::reverse(values);
    const std::vector<std::int64_t> line(values.begin(), values.end());
    for (std::size_t i = 0; i < line.size(); ++i) {
      values[i % 2 == 0 ? i / 2 : line.size() - 1 - i / 2] = line[i];
    }
  }

  /// In a list of strings, each string has its own odd letter.
  void odd_one_out() const {
    const std::size_t period = count() > 2 ? columns : values.size();
    const auto odd = static_cast<std::size_t>(texture.spot * static_cast<double>(period - 1));
    fill([&](std::size_t i) { return i % period == odd ? window.last : window.first; });
  }

  std::int64_t snake(std::size_t i) const {
    const std::size_t row = i / columns;
    const std::size_t along = row % 2 == 0 ? i : (2 * row + 1) * columns - 1 - i;
    return at_level(window, fraction(along, values.size()));
  }

  std::int64_t maze(std::size_t i) const {
    const std::size_t row = i / columns;
    const bool is_open = row % 2 == 0 || i % columns == (row % 4 == 1 ? columns - 1 : 0);
    return is_open ? window.first : window.last;
  }

  /// Where the range holds too few multiples to grow the table that far, other keys do it first.
  void colliding() const {
    const auto* table = std::ranges::lower_bound(bucket_counts, std::ssize(values));
    table = std::max(bucket_counts.begin(), std::min(table, bucket_counts.end() - 1) - count() % 3);
    const Number start = Range{window.first, window.last}.clamp(0);
    const Number multiples = (window.last - start) / *table + 1;
    const Number needed = table == bucket_counts.begin() ? 0 : table[-1] + 1;
    const Number fillers = std::max<Number>(0, needed - multiples);
    const Number cycle = std::min<Number>(multiples, *table - fillers);
    fill([&](Number i) {
      const Number key = i < fillers ? i + 1 : (i - fillers) % cycle * *table;
      return static_cast<std::int64_t>(std::min<Number>(start + key, window.last));
    });
  }

  void run() const {
    const std::size_t last = values.size() - 1;
    switch (texture.form) {
      case Form::Noise:
        return fill([&](std::size_t) { return any(); });
      case Form::Few:
        return fill([&](std::size_t) { return chosen(random.below(count())); });
      case Form::Extremes:
        return fill([&](std::size_t) { return extreme(); });
      case Form::Smooth:
        return fill([&](std::size_t i) { return smooth(i); });
      case Form::Periodic:
        return fill([&](std::size_t i) { return chosen(i % count()); });
      case Form::Runs:
        return fill([&](std::size_t i) {
          return i > 0 && random.below(count()) > 0 ? values[i - 1] : any();
        });
      case Form::Palindrome:
        return fill([&](std::size_t i) { return i > last - i ? values[last - i] : any(); });
      case Form::OddOneOut:
        return odd_one_out();
      case Form::Snake:
        return fill([&](std::size_t i) { return snake(i); });
      case Form::Maze:
        return fill([&](std::size_t i) { return maze(i); });
      case Form::Colliding:
        return colliding();
      default:
        return ordered();
    }
  }
};

void snap_all(Snap snap, const Palette& palette, std::span<std::int64_t> values) {
  // Primes are dear to find, so equal neighbours share one.
  std::int64_t before = 0;
  std::int64_t after = 0;
  for (std::int64_t& value : values) {
    if (value != before) after = snapped(before = value, snap);
    if (palette.contains(after)) value = after;
  }
}

}  // namespace

Palette narrowed(const Palette& palette, const Window& window, std::size_t cells) {
  Palette part = palette;
  const bool has_both_signs = palette.at(palette.first) < 0 && palette.at(palette.last) > 0;
  if (has_both_signs && window.sign == Sign::NonNegative) part.first = palette.locate(0);
  if (has_both_signs && window.sign == Sign::NonPositive) part.last = palette.locate(1) - 1;
  const std::int64_t width =
      window.breadth > 0
          ? 1 + static_cast<std::int64_t>(window.breadth * static_cast<double>(cells))
          : window.width;
  if (width <= 0 || static_cast<std::uint64_t>(width) > span_of(part)) return part;

  const Palette starts{part.first, part.last - (width - 1)};
  const auto below_zero = static_cast<std::int64_t>(window.place * static_cast<double>(width));
  part.first = window.near_zero
                   ? starts.locate(Number{part.locate(0)} - std::min(below_zero, width - 1))
                   : at_level(starts, window.place);
  part.last = part.first + (width - 1);
  return part;
}

void paint(const Texture& texture, const Palette& palette, std::size_t columns, Random& random,
           std::span<std::int64_t> values) {
  if (values.empty()) return;
  const Palette window = narrowed(palette, texture.window, values.size());
  if (columns == 0 || values.size() % columns != 0) columns = values.size();
  const Painter painter{texture, window, columns, random, values};
  painter.run();
  const bool has_strays = texture.noise > 0 && texture.form != Form::Smooth;
  for (std::int64_t& value : values) {
    if (has_strays && random.chance(texture.noise)) value = painter.any();
    if (texture.is_inverted)
      value = static_cast<std::int64_t>(Number{window.first} + window.last - value);
    value = palette.at(value);
  }
  if (texture.snap != Snap::None) snap_all(texture.snap, palette, values);
}

Window random_window(Random& random) {
  Window window;
  const std::uint64_t sign = random.below(8);
  if (sign < 2) window.sign = sign == 0 ? Sign::NonNegative : Sign::NonPositive;

  const std::uint64_t width = random.below(16);
  if (width < 3) return window;
  if (width < 10) {
    window.width = random.between(width == 3 ? 1 : 2, width < 8 ? 4 : 9);
  } else if (width < 12) {
    window.breadth = 2 * random.unit();
  } else {
    window.width = random.between(2, std::int64_t{4} << random.below(width < 15 ? 10 : 40));
  }

  const std::uint64_t place = random.below(8);
  window.near_zero = place < 4;
  window.place = place == 4 ? 0 : place == 5 ? 1 : random.unit();
  return window;
}

Texture random_texture(Random& random) {
  Texture texture{.window = random_window(random)};
  if (random.chance(0.5)) return texture;
  texture.form =
      random.chance(0.25) ? Form::Few : static_cast<Form>(random.between(1, form_count - 2));
  texture.count = static_cast<int>(random.between(2, random.chance(0.8) ? 4 : 30));
  texture.noise = random.chance(0.7) ? 0 : random.unit() / 4;
  texture.spot = random.chance(0.5) ? 1 : random.unit();
  texture.is_inverted = random.chance(0.3);
  texture.seed = random.next();
  if (texture.form == Form::Smooth) {
    for (double& weight : texture.weights) weight = random.chance(0.5) ? 2 * random.unit() - 1 : 0;
  }
  return texture;
}

}  // namespace judge::gen
