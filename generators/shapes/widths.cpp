// Numbers that fit in an integer type: a value, a sum, or the products of a list's stretches.

#include "generators/shapes/widths.h"

#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>

#include "generators/shapes/shapes.h"

namespace judge::gen {
namespace {

constexpr Number int_bits = 32;
constexpr Number long_bits = 64;
/// So often a value that is too much becomes 0, after which a product starts anew.
constexpr double product_restart_chance = 0.05;

/// The least and the greatest product of the stretches that end at one element.
Range extended_products(Range before, Number value, bool may_start_here) {
  if (may_start_here) before = {std::min<Number>(before.low, 1), std::max<Number>(before.high, 1)};
  const Number first = calculate(Op::Multiply, before.low, value);
  const Number second = calculate(Op::Multiply, before.high, value);
  return {std::min(first, second), std::max(first, second)};
}

class BoundedProducts final : public FieldShape {
 public:
  enum class Stretches { Any, Prefixes, Suffixes };

  BoundedProducts(FieldId list, Stretches stretches, Range range)
      : FieldShape(list), stretches_(stretches), range_(range) {}

 private:
  std::size_t position(std::size_t step, std::size_t size) const {
    return stretches_ == Stretches::Suffixes ? size - 1 - step : step;
  }
  Range extended(Range products, Number value) const {
    return extended_products(products, value, stretches_ == Stretches::Any);
  }
  bool fits(Range products) const { return (products & range_) == products; }

  Complaint check(const Plan& plan, const Value& value) const override {
    const Value::List& items = value.list();
    Range products = Range::only(1);
    for (std::size_t step = 0; step < items.size(); ++step) {
      const std::size_t at = position(step, items.size());
      products = extended(products, items[at].integer());
      if (fits(products)) continue;
      return "a product that reaches " + plan[field_].name + "[" + std::to_string(at) +
             "] does not fit";
    }
    return std::nullopt;
  }

  void repair(InputDraft& draft, Value& value) const override {
    const LegalValues legal = draft.legal(draft.plan[field_].item);
    if (legal.empty()) return;
    Value::List& items = value.list();
    Range products = Range::only(1);
    for (std::size_t step = 0; step < items.size(); ++step) {
      Value& item = items[position(step, items.size())];
      if (!fits(extended(products, item.integer()))) {
        const bool restarts = !draft.is_orderly && draft.random.chance(product_restart_chance);
        item = legal.nearest(restarts ? 0 : item.integer() < 0 ? -1 : 1);
      }
      if (!fits(extended(products, item.integer()))) item = legal.nearest(0);
      products = extended(products, item.integer());
    }
  }

  Stretches stretches_;
  Range range_;
};

/// "the product of any subarray of nums fits in a 32-bit integer", or "any prefix or suffix".
bool read_bounded_products(LineParser& line, const Term& /*subject*/) {
  using enum BoundedProducts::Stretches;
  if (!line.take("the? product/products of any/every/each/all contiguous?")) return false;
  std::vector<std::pair<BoundedProducts::Stretches, std::string>> kinds;
  do {
    if (line.take("subarray/subarrays")) {
      kinds.emplace_back(Any, "subarray");
    } else if (line.take("prefix/prefixes")) {
      kinds.emplace_back(Prefixes, "prefix");
    } else if (line.take("suffix/suffixes")) {
      kinds.emplace_back(Suffixes, "suffix");
    } else {
      return false;
    }
  } while (line.take("or/and"));
  const auto list = line.take("of/in") ? read_reference(line) : std::nullopt;
  const auto id = list && list->is_whole ? field_of(line, *list) : std::nullopt;
  const auto range = id ? read_width(line) : std::nullopt;
  if (!range) return false;
  const Field& field = line.model[*id];
  if (field.kind != Kind::List || line.model[field.item].kind != Kind::Integer) return false;
  for (const auto& [stretches, noun] : kinds) {
    line.add(BoundedProducts(*id, stretches, *range),
             spell(Kind::Integer, range->low) + " <= the product of any " + noun + " of " +
                 field.name + " <= " + spell(Kind::Integer, range->high));
  }
  return true;
}

bool read_fitting_number(LineParser& line, const Term& subject) {
  const auto number = number_of(line, subject);
  const auto range = number ? read_width(line) : std::nullopt;
  if (!range) return false;
  const bool is_field = number->is(Op::Field);
  if (is_field && line.model[number->field()].kind == Kind::Letter) return false;
  return relate_range(line, *number, std::pair(constant(range->low), constant(range->high)));
}

}  // namespace

std::optional<Range> read_width(LineParser& line) {
  line.take("is/are/will/must/should/can/does/do/always/all/guaranteed/to/be~");
  if (!line.take("fit/fits in/into/inside/within/on?") &&
      !line.take("represented/stored/held/expressed in/as/by/with/using") &&
      !line.take("not/never/wont/doesnt to? overflow/overflows/exceed") &&
      !line.take("lie/lies? in/within")) {
    return std::nullopt;
  }
  line.take("the range/limits/bounds of");
  line.take("a/an/the/one/single/standard/signed~");
  bool is_unsigned = line.take("unsigned");
  Number bits = 0;
  if (line.cursor.at(TokenKind::Numeral)) {
    const Expr& count = line.cursor.next().value;
    if (!count.is(Op::Constant) || !line.take("-? bit/bits signed?")) return std::nullopt;
    bits = count.number;
    is_unsigned = line.take("unsigned") || is_unsigned;
    line.take("integer/integers/int/number/numbers/value");
  } else if (line.take("long long? int/integer?")) {
    bits = long_bits;
  } else if (line.take("int")) {
    bits = int_bits;
  }
  if (bits < 1 || bits > long_bits) return std::nullopt;
  line.take("data? type/range");
  line.take("without overflow/overflowing");
  const Number half = Number{1} << (bits - 1);
  return is_unsigned ? Range{0, 2 * half - 1} : Range{-half, half - 1};
}

Phrases width_phrases() {
  return {{Slot::Clause, read_bounded_products}, {Slot::Predicate, read_fitting_number}};
}

}  // namespace judge::gen
