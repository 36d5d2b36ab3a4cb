#include "judge/import/constraints.h"

#include <algorithm>
#include <memory>
#include <set>
#include <utility>

#include "generators/domain.h"
#include "judge/base/text.h"
#include "judge/base/vectors.h"
#include "judge/import/nodes.h"
#include "judge/import/powers.h"
#include "judge/import/prose.h"
#include "judge/import/regex.h"
#include "judge/import/suggestions/suggestions.h"

namespace judge::import {
namespace {

struct PastedLine {
  std::string pasted;
  std::vector<PossiblePower> powers;
  bool inferred = false;  ///< From the prose.
  bool contradicted = false;
  std::vector<Guess> renamed;
  std::string restates;

  std::string text() const { return respell(pasted, powers); }
};

/// How a set of lines fares against the examples.
struct ExampleCheck {
  std::shared_ptr<const gen::Domain> domain;
  std::ptrdiff_t rejected = 0;  ///< Examples that break a line.
  std::ptrdiff_t unread = 0;    ///< Lines that are not understood.
};

/// Changes the lines one at a time, and keeps each change that the examples support.
class ConstraintCorrector {
 public:
  ConstraintCorrector(const Statement& statement, const Binding& binding)
      : statement_(statement), binding_(binding) {
    for (const std::string& line : statement.constraints) {
      lines_.push_back({line, find_possible_powers(line, statement, binding.signature)});
    }
    current_ = check();
  }

  Constraints correct() {
    const std::vector<Inference> inferences = infer_constraints(statement_, binding_.signature) +
                                              infer_node_constraints(statement_, binding_);
    reconsider_powers();
    correct_names();
    for (const Inference& inference : inferences) consider(inference);
    restate_unread_lines();
    std::vector<std::string> promises = find_open_promises();
    std::erase_if(promises, [&](const std::string& promise) {
      return restate(promise, lines_.size(), true);
    });
    set_aside_contradicted();
    return {report_lines(), std::move(promises), current_.domain->why_cannot_generate};
  }

 private:
  ExampleCheck check() const {
    std::vector<std::string> texts;
    for (const PastedLine& line : lines_) {
      if (!line.contradicted) texts.push_back(line.text());
    }
    return check(texts);
  }

  ExampleCheck check(const std::vector<std::string>& texts) const {
    ExampleCheck result{gen::describe(binding_.signature, texts)};
    result.rejected = std::ranges::count_if(binding_.examples, [&](const problem::Case& example) {
      return result.domain->validate(example.input).has_value();
    });
    result.unread = std::ranges::count_if(result.domain->readings,
                                          [](const gen::Reading& line) { return !line.read_as; });
    return result;
  }

  /// Checks the lines with `flag` negated, and then restores it.
  ExampleCheck check_negated(bool& flag) const {
    flag = !flag;
    ExampleCheck result = check();
    flag = !flag;
    return result;
  }

  void reconsider_powers() {
    for (PastedLine& line : lines_) {
      for (PossiblePower& power : line.powers) {
        if (current_.rejected == 0) return;
        ExampleCheck other = check_negated(power.is_power);
        if (other.rejected >= current_.rejected || other.unread > current_.unread) continue;
        power.is_power = !power.is_power;
        current_ = std::move(other);
      }
    }
  }

  /// Statements sometimes misspell a parameter, or call it by an older name: `mat` for `matrix`.
  void correct_names() {
    std::vector<std::string> names;
    for (const gen::Parameter& parameter : binding_.signature.method().parameters) {
      if (parameter.type.is_sequence()) names.push_back(parameter.name);
    }
    const Regex sequence(R"(\b([a-z]\w\w+)(\[|\.length))");
    for (std::size_t i = 0; i < lines_.size(); ++i) {
      const auto match = sequence.first(lines_[i].pasted);
      if (current_.domain->readings[i].read_as || !match) continue;
      const std::string word((*match)[1]);
      const auto meant = names.size() == 1 ? names[0] : nearest(word, names);
      if (!meant || *meant == word || Regex(whole_word(word)).occurs_in(statement_.prose)) continue;
      PastedLine corrected{.pasted = Regex(whole_word(word)).rewrite(lines_[i].pasted, *meant),
                           .renamed = {{word, *meant}}};
      corrected.powers = find_possible_powers(corrected.pasted, statement_, binding_.signature);
      std::swap(lines_[i], corrected);
      if (ExampleCheck result = check();
          result.unread < current_.unread && result.rejected <= current_.rejected) {
        current_ = std::move(result);
      } else {
        std::swap(lines_[i], corrected);
      }
    }
  }

  void consider(const Inference& inference) {
    const std::vector<PastedLine> before = lines_;
    const ExampleCheck previous = current_;
    const std::size_t index = inference.is_definition ? definitions_ : lines_.size();
    lines_.insert(lines_.begin() + static_cast<std::ptrdiff_t>(index),
                  {.pasted = inference.line, .inferred = true});
    current_ = check();
    // A definition lets other lines be read, so a wrong guess may show only now.
    if (inference.is_definition) reconsider_powers();
    // A line that names columns is reliable: if the examples now fail, another line is at fault.
    const bool fits = current_.rejected <= previous.rejected ||
                      (inference.line.ends_with(']') && check({inference.line}).rejected == 0);
    const bool is_usable =
        current_.domain->readings[index].read_as && current_.unread <= previous.unread &&
        (!current_.domain->why_cannot_generate || previous.domain->why_cannot_generate ||
         current_.unread < previous.unread);
    if (fits && is_usable) {
      if (inference.is_definition) ++definitions_;
      covered_.insert(inference.topic);
      return;
    }
    // Though an example breaks it, something similar may hold: only a part is sorted, say.
    if (!inference.is_definition) dropped_.push_back(inference);
    lines_ = before;
    current_ = previous;
  }

  /// Puts at `index` the first restatement that is read and that the examples allow. It takes the
  /// place of the line there, unless the sentence is from the prose.
  bool restate(const std::string& sentence, std::size_t index, bool is_prose) {
    const std::vector<PastedLine> before = lines_;
    for (const Restatement& restatement : suggest_restatements(sentence, binding_.signature)) {
      auto place = lines_.begin() + static_cast<std::ptrdiff_t>(index);
      if (!is_prose) place = lines_.erase(place);
      for (const std::string& line : restatement) {
        place =
            lines_.insert(place, {.pasted = line, .inferred = is_prose, .restates = sentence}) + 1;
      }
      ExampleCheck result = check();
      const auto readings = std::span(result.domain->readings).subspan(index, restatement.size());
      const auto is_read = [](const gen::Reading& line) { return line.read_as.has_value(); };
      if (std::ranges::all_of(readings, is_read) && result.rejected <= current_.rejected &&
          (!result.domain->why_cannot_generate || current_.domain->why_cannot_generate)) {
        current_ = std::move(result);
        return true;
      }
      lines_ = before;
    }
    return false;
  }

  void restate_unread_lines() {
    for (std::size_t i = 0; i < lines_.size(); ++i) {
      if (!current_.domain->readings[i].read_as) restate(lines_[i].text(), i, false);
    }
  }

  /// Disables all lines, then enables them one by one unless that rejects an example.
  void set_aside_contradicted() {
    if (current_.rejected == 0) return;
    for (PastedLine& line : lines_) line.contradicted = true;
    current_ = check();
    for (PastedLine& line : lines_) {
      ExampleCheck with_it = check_negated(line.contradicted);
      if (with_it.rejected > current_.rejected) continue;
      line.contradicted = false;
      current_ = std::move(with_it);
    }
  }

  std::vector<Constraint> report_lines() {
    std::vector<Constraint> report;
    auto reading = current_.domain->readings.begin();
    for (PastedLine& line : lines_) {
      Constraint constraint{.text = line.text(),
                            .guesses = line.renamed,
                            .inferred = line.inferred,
                            .contradicted = line.contradicted,
                            .restates = line.restates};
      if (!line.contradicted) constraint.read_as = (reading++)->read_as;
      for (PossiblePower& power : line.powers) {
        const std::string restored = power.is_power ? power.as_power : power.as_plain;
        if (restored == power.pasted) continue;
        const bool confirmed = check_negated(power.is_power).rejected > current_.rejected;
        constraint.guesses.push_back({power.pasted, restored, confirmed});
      }
      report.push_back(std::move(constraint));
    }
    return report;
  }

  std::vector<std::string> find_open_promises() const {
    std::string stated;
    for (const PastedLine& line : lines_) stated += line.pasted + "\n";
    std::vector<std::string> sentences = find_promises(statement_, stated);
    for (const Inference& inference : dropped_) {
      if (!covered_.contains(inference.topic)) sentences.push_back(inference.sentence);
    }
    constexpr std::size_t most = 50;
    std::vector<std::string> promises;
    for (const std::string& sentence : sentences) {
      if (promises.size() == most) break;
      std::string text =
          respell(sentence, find_possible_powers(sentence, statement_, binding_.signature));
      if (std::ranges::count(promises, text) == 0) promises.push_back(std::move(text));
    }
    return promises;
  }

  const Statement& statement_;
  const Binding& binding_;
  std::vector<PastedLine> lines_;
  std::size_t definitions_ = 0;     ///< How many of the first lines are inferred.
  std::vector<Inference> dropped_;  ///< What the prose says but cannot be enforced.
  std::set<std::string> covered_;   ///< The topics of the inferences that were kept.
  ExampleCheck current_;
};

}  // namespace

Constraints correct_constraints(const Statement& statement, const Binding& binding) {
  return ConstraintCorrector(statement, binding).correct();
}

}  // namespace judge::import
