#include "judge/report/scale_plot.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "judge/report/hunt_report.h"

namespace judge::report {
namespace {

constexpr int plot_columns = 60;
constexpr int plot_rows = 15;
constexpr int label_columns = 10;
constexpr int tick_spacing = 7;

struct TerminalAxis {
  int cells = 0;
  double low = HUGE_VAL;  ///< Both are logarithms to base 10.
  double high = -HUGE_VAL;

  void include(double value) {
    low = std::min(low, std::log10(value));
    high = std::max(high, std::log10(value));
  }
  int cell(double value) const {
    return static_cast<int>(std::lround((std::log10(value) - low) / (high - low) * (cells - 1)));
  }
  /// The powers of ten on the axis or, if there are too few, its ends.
  std::vector<double> ticks() const {
    std::vector<double> values;
    for (int power = static_cast<int>(std::ceil(low)); power <= high; ++power) {
      values.push_back(std::pow(10, power));
    }
    if (values.size() < 2) values = {std::pow(10, low), std::pow(10, high)};
    return values;
  }
};

std::string bottom_axis(const TerminalAxis& axis) {
  std::vector<const char*> rule(plot_columns, "─");
  std::string labels;
  for (const double tick : axis.ticks()) {
    const auto cell = static_cast<std::size_t>(axis.cell(tick));
    if (!labels.empty() && cell + 1 < labels.rfind(' ') + 1 + tick_spacing) continue;
    rule[cell] = "┬";
    labels.resize(cell + 1, ' ');
    labels += brief_count(tick);
  }
  std::string text = fmt::format("{:>{}} └", "", label_columns);
  for (const char* piece : rule) text += piece;
  return fmt::format("{}\n{:>{}} {}\n", text, "", label_columns, labels);
}

}  // namespace

std::string log_log_plot(std::span<const Curve> curves, std::string (*cost_label)(double)) {
  TerminalAxis across{plot_columns};
  TerminalAxis up{plot_rows};
  for (const Curve& curve : curves) {
    for (const hunt::Sample& sample : curve.samples) {
      across.include(sample.size);
      up.include(sample.cost);
    }
  }
  if (across.low >= across.high) return "";
  up.high = std::max(up.high, up.low + 1);

  std::vector<std::vector<std::string>> rows(plot_rows);
  for (const Curve& curve : curves) {
    for (const hunt::Sample& sample : curve.samples) {
      std::vector<std::string>& row = rows[up.cell(sample.cost)];
      const auto cell = static_cast<std::size_t>(across.cell(sample.size));
      row.resize(std::max(row.size(), cell + 1), " ");
      row[cell] = curve.mark;
    }
  }
  std::vector<std::string> labels(plot_rows);
  for (const double tick : up.ticks()) labels[up.cell(tick)] = cost_label(tick);

  std::string text;
  for (int y = plot_rows - 1; y >= 0; --y) {
    text += fmt::format("{:>{}} {}", labels[y], label_columns, labels[y].empty() ? "│" : "┤");
    for (const std::string& cell : rows[y]) text += cell;
    text += '\n';
  }
  return text + bottom_axis(across);
}

}  // namespace judge::report
