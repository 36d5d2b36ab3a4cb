#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "generators/random.h"
#include "generators/signature.h"
#include "generators/value.h"

namespace judge::gen {

/// One constraint line, and what was made of it.
struct Reading {
  std::string text;
  std::optional<std::string> read_as;  ///< Nothing for a line that is not understood.
};

/// How large an input to make. Every length stays within its bounds. Where a problem has no
/// lengths, its scalars stand in for them.
struct Size {
  std::int64_t length = 0;
  bool exact = false;       ///< Every length is `length`; otherwise each is drawn up to it.
  std::int64_t spread = 0;  ///< If not 0, values keep to about so many of those nearest to zero.

  static Size exactly(std::int64_t length) { return {length, true}; }
  static Size up_to(std::int64_t length) { return {length, false}; }
};

/// A generated case of the standard suite.
struct Boundary {
  std::string name;   ///< Unique in the suite, such as "one-row-all-minimum".
  std::string group;  ///< "small", "medium" or "full".
  Input input;
};

/// How large an input is: its elements plus its characters or, where the problem has no lengths,
/// its largest scalar.
struct Extent {
  std::int64_t amount = 0;
  bool is_scalar = false;
  std::string description;     ///< "200×200", "n = 100000, k = 3".
  std::int64_t magnitude = 0;  ///< Of its largest integer.
};

/// A place in the order in which simpler inputs are tried. The default is its start.
struct Bookmark {
  std::size_t phase = 0;
  std::size_t kind = 0;
  std::size_t move = 0;
  int doublings = 0;  ///< How often in a row the move has been stretched to twice its length.

  friend auto operator<=>(const Bookmark&, const Bookmark&) = default;
};

struct Candidate {
  Input input;
  Bookmark made_at;
};

/// Candidates made one at a time, on demand, until there is nothing. Copies go on independently.
using Candidates = std::function<std::optional<Candidate>()>;
using Condition = std::function<bool(const Input&)>;

class Patterns;

/// The legal inputs of a problem. Immutable, and safe to share between threads. Every input that
/// it makes passes `validate`, and depends on the arguments alone.
class Domain {
 public:
  virtual ~Domain() = default;

  /// One for each constraint line, in order.
  virtual std::span<const Reading> readings() const = 0;
  /// Why inputs cannot be generated, if they cannot. Validation works all the same.
  virtual std::optional<std::string> obstacle() const = 0;
  /// Bounds that no line states and that generation keeps to, such as "1 <= s.length <= 100".
  virtual std::vector<std::string> assumptions() const { return {}; }

  /// Which constraint an input of the right types breaks, and where; nothing if it is legal.
  virtual std::optional<std::string> validate(const Input& input) const = 0;
  /// A test such as "m + n <= 14", in the constraints' names. Throws a UserError without a place.
  virtual Condition condition(std::string_view text) const = 0;

  /// The least length at which `Size::exactly` gives full size.
  virtual std::int64_t longest() const = 0;
  virtual Extent extent(const Input& input) const = 0;

  /// An input from a distribution that is itself drawn anew each time. Nothing if this draw found
  /// no legal input.
  virtual std::optional<Input> sample(Random& random, Size size) const = 0;
  /// The same with values spread evenly over their ranges: what people mean by a random test.
  virtual std::optional<Input> uniform(Random& random, Size size) const = 0;
  /// The generated suite, from small to large.
  virtual void boundaries(const std::function<void(Boundary)>& emit) const = 0;

  /// Legal inputs that are strictly simpler than `input`, boldest first. Given where `input` itself
  /// was made, they may start there and wrap round: the moves that failed a step
  /// ago mostly fail again, and trying them first would make shrinking quadratic.
  virtual Candidates simpler(const Input& input, Bookmark from) const = 0;
  /// A legal input that differs from `input` in one block.
  virtual std::optional<Input> mutate(const Input& input, Random& random) const = 0;
  /// Families of inputs that keep their character at any size.
  virtual const Patterns& patterns() const = 0;
};

/// Reads constraint lines against a signature. A line that is not understood shows in `readings`.
/// Lines that contradict each other are an `obstacle`.
std::shared_ptr<const Domain> describe(const Signature& signature,
                                       std::span<const std::string> constraints);

/// The same for a problem that reads standard input, whose inputs are one string each. Throws a
/// UserError whose line counts within `layout` if that cannot be read.
std::shared_ptr<const Domain> describe_text(std::span<const std::string> layout,
                                            std::span<const std::string> constraints);

}  // namespace judge::gen
