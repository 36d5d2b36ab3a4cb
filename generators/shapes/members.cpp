#include <algorithm>
#include <utility>

#include "generators/shapes/shapes.h"
#include "judge/base/text.h"

namespace judge::gen {
namespace {

Value::List sorted_values(const Field& field, const Input& input) {
  Value::List values;
  all_values(field, input, [&](const Value& value) {
    values.push_back(value);
    return true;
  });
  std::sort(values.begin(), values.end());
  return values;
}

/// Gives one cell of the field a value from its palette, at random.
void disturb(Draft& draft, int leaf, const std::vector<Cell>& cells) {
  const Palette palette = palette_of(draft.model[leaf], draft.box);
  if (cells.empty() || palette.empty()) return;
  const Cell& cell = cells[draft.random.below(cells.size())];
  cell.set(palette.at(draft.random.between(palette.first, palette.last)));
}

/// Keeps a field, and those below it, to the values of another.
void borrow_ranges(Model& model, int to, int from) {
  Field& field = model.fields[to];
  field.range = field.range & model[from].range;
  if (field.options.empty()) field.options = model[from].options;
  if (field.item != none && model[from].item != none)
    borrow_ranges(model, field.item, model[from].item);
}

class Membership final : public Shape {
 public:
  Membership(int member, int source, bool is_present)
      : member_(member), source_(source), is_present_(is_present) {}

  std::optional<std::string> breach(const Model& model, const Input& input) const override {
    const Value::List source = sorted_values(model[source_], input);
    std::optional<std::string> found;
    all_values(model[member_], input, [&](const Value& member) {
      if (std::binary_search(source.begin(), source.end(), member) != is_present_) {
        found = model[member_].name + " is " + abridge(to_json(member), longest_quotation);
      }
      return !found;
    });
    return found;
  }

  /// Members are dealt from the source without repeats, in case they must be distinct as well. A
  /// source with too few values for that takes the members' instead.
  void impose(Draft& draft) const override {
    const Model& model = draft.model;
    Value::List source = sorted_values(model[source_], draft.input);
    source.erase(std::unique(source.begin(), source.end()), source.end());
    const std::vector<Value*> members = values_of(model[member_], draft.input);
    std::vector<Value*> places = values_of(model[source_], draft.input);
    if (is_present_ && source.size() < members.size() && members.size() <= places.size()) {
      shuffle(places, draft.random);
      for (std::size_t i = 0; i < members.size(); ++i) *places[i] = *members[i];
      return;
    }
    if (is_present_) shuffle(source, draft.random);
    std::size_t dealt = 0;
    for (Value* member : members) {
      if (is_present_ && !source.empty()) {
        *member = source[dealt++ % source.size()];
      } else if (std::binary_search(source.begin(), source.end(), *member)) {
        std::vector<Cell> cells;
        add_cells(model, leaf_of(model, member_), member_, *member, cells);
        disturb(draft, leaf_of(model, member_), cells);
      }
    }
  }

  void refine(Model& model) const override {
    if (is_present_) borrow_ranges(model, member_, source_);
  }

 private:
  int member_;
  int source_;
  bool is_present_;
};

class Occurrences final : public Shape {
 public:
  Occurrences(int leaf, std::int64_t value, Range times)
      : leaf_(leaf), value_(value), times_(times) {}

  std::optional<std::string> breach(const Model& model, const Input& input) const override {
    const auto count = std::ranges::count(quantities(model, leaf_, input), value_);
    if (times_.contains(count)) return std::nullopt;
    return spell(model[leaf_].kind, value_) + " occurs " + counted(count, "time");
  }

  void impose(Draft& draft) const override {
    std::vector<Cell> cells = cells_of(draft.model, leaf_, draft.input);
    shuffle(cells, draft.random);
    const std::int64_t filler = find_filler(draft);
    auto count = std::ranges::count(cells, value_, &Cell::get);
    for (const Cell& cell : cells) {
      if (count < times_.low && cell.get() != value_) {
        cell.set(value_);
        ++count;
      } else if (count > times_.high && cell.get() == value_) {
        cell.set(filler);
        --count;
      }
    }
  }

  std::vector<Relation> needs(const Model& model) const override {
    const Field& list = model[model[leaf_].parent];
    if (!list.is_global) return {};
    return {{constant(times_.low), Comparison::AtMost, count_of(model, leaf_)}};
  }

 private:
  /// A value whose count nothing limits, if there is one near the start of the palette.
  std::int64_t find_filler(const Draft& draft) const {
    const Palette palette = palette_of(draft.model[leaf_], draft.box);
    for (std::int64_t number = palette.first; number <= palette.last; ++number) {
      const auto limits_it = [&](const StatedShape& stated) {
        const auto* other = dynamic_cast<const Occurrences*>(stated.shape.get());
        return other != nullptr && other->leaf_ == leaf_ && other->value_ == palette.at(number) &&
               other->times_.high < infinity;
      };
      if (std::ranges::none_of(draft.model.shapes, limits_it)) return palette.at(number);
    }
    return value_;
  }

  int leaf_;
  std::int64_t value_;
  Range times_;
};

/// A property of one whole argument against another.
class Pairing : public Shape {
 public:
  Pairing(int first, int second) : first_(first), second_(second) {}

  std::optional<std::string> breach(const Model& model, const Input& input) const final {
    const Value& first = input[model[first_].argument];
    if (holds(first, input[model[second_].argument])) return std::nullopt;
    return model[first_].name + " is " + abridge(to_json(first), longest_quotation);
  }

  void impose(Draft& draft) const final {
    derive(draft, draft.input[draft.model[first_].argument],
           draft.input[draft.model[second_].argument]);
  }

 protected:
  virtual bool holds(const Value& first, const Value& second) const = 0;
  virtual void derive(Draft& draft, Value& first, const Value& second) const = 0;

  int first_;
  int second_;
};

class Rearrangement final : public Pairing {
  using Pairing::Pairing;

  void refine(Model& model) const override { borrow_ranges(model, first_, second_); }

  static Value in_order(Value value) {
    if (value.is_string()) {
      std::ranges::sort(value.string());
    } else {
      std::sort(value.list().begin(), value.list().end());
    }
    return value;
  }

  bool holds(const Value& first, const Value& second) const override {
    return in_order(first) == in_order(second);
  }

  void derive(Draft& draft, Value& first, const Value& second) const override {
    first = second;
    if (first.is_string()) {
      shuffle(first.string(), draft.random);
    } else {
      shuffle(first.list(), draft.random);
    }
  }
};

class Subsequence final : public Pairing {
  using Pairing::Pairing;

  void refine(Model& model) const override {
    borrow_ranges(model, model[first_].item, model[second_].item);
  }

  bool holds(const Value& first, const Value& second) const override {
    std::string_view rest = first.string();
    for (const char letter : second.string()) {
      if (rest.starts_with(letter)) rest.remove_prefix(1);
    }
    return rest.empty();
  }

  /// Knuth's selection sampling.
  void derive(Draft& draft, Value& first, const Value& second) const override {
    std::size_t taken = 0;
    std::size_t left = second.string().size();
    for (const char letter : second.string()) {
      if (draft.random.below(left--) < first.string().size() - taken)
        first.string()[taken++] = letter;
    }
  }
};

class Different final : public Pairing {
  using Pairing::Pairing;

  bool holds(const Value& first, const Value& second) const override { return first != second; }

  void derive(Draft& draft, Value& /*first*/, const Value& /*second*/) const override {
    const int leaf = leaf_of(draft.model, first_);
    disturb(draft, leaf, cells_of(draft.model, leaf, draft.input));
  }
};

}  // namespace

SharedShape membership(int member, int source, bool is_present) {
  return std::make_shared<Membership>(member, source, is_present);
}

SharedShape occurrences(int leaf, std::int64_t value, Range times) {
  return std::make_shared<Occurrences>(leaf, value, times);
}

SharedShape rearrangement(int copy, int source) {
  return std::make_shared<Rearrangement>(copy, source);
}

SharedShape subsequence(int part, int source) {
  return std::make_shared<Subsequence>(part, source);
}
SharedShape different(int first, int second) { return std::make_shared<Different>(first, second); }

}  // namespace judge::gen
