#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "generators/domain.h"
#include "judge/import/constraints.h"
#include "judge/import/powers.h"

namespace judge::import {

struct DraftLine {
  std::string pasted;
  std::vector<PossiblePower> powers;
  bool inferred = false;  ///< From the prose.
  bool contradicted = false;
  std::vector<Guess> renamed;
  std::string restates;
  std::string nearest;  ///< What it may mean, if the examples could not decide.

  std::string text() const { return respell(pasted, powers); }
};
using DraftLines = std::vector<DraftLine>;

/// Constraint lines, and how they fare against the examples. The importer changes the lines one at
/// a time, and keeps each new draft that the examples support.
class ConstraintDraft {
 public:
  /// Of the statement's list of constraints. Both arguments must outlive it and its copies.
  ConstraintDraft(const Statement& statement, const Binding& binding);

  /// A draft of other lines for the same statement.
  ConstraintDraft with(DraftLines lines) const;
  /// With lines put before the one at `index`. Nothing unless they are read and do no harm.
  std::optional<ConstraintDraft> with_inserted(std::size_t index, const DraftLines& more) const;
  /// With a guess in place of the line at `index`, on the same terms.
  std::optional<ConstraintDraft> with_restated(std::size_t index, std::string guess) const;
  /// How each text would be read beside these lines, which is far quicker to find than a draft.
  /// Nothing if one is not understood, or if the statement has used up its share of trials.
  std::optional<std::vector<std::string>> try_reading(std::span<const std::string> texts) const;
  /// Whether it rejects no more examples than `before`, and can generate if that could.
  bool does_no_harm(const ConstraintDraft& before) const;

  const Statement& statement() const { return *statement_; }
  const Binding& binding() const { return *binding_; }
  const gen::Signature& signature() const { return binding_->signature; }
  const gen::Domain& domain() const { return *domain_; }
  const DraftLines& lines() const { return lines_; }
  /// Nothing for a line that is not understood, or is contradicted.
  const std::optional<std::string>& read_as(std::size_t line) const { return read_as_[line]; }
  /// The texts of the lines that are read.
  std::vector<std::string> enforced() const;
  /// Every line, with how it was read and what it restates, one to a line.
  std::string all_words() const;

  std::size_t rejected() const { return rejected_; }  ///< Examples that break a line.
  std::size_t unread() const { return unread_; }      ///< Lines that are not understood.
  std::size_t assumed() const { return domain_->assumptions.size(); }

 private:
  void check();

  const Statement* statement_;
  const Binding* binding_;
  DraftLines lines_;
  std::shared_ptr<const gen::Domain> domain_;
  std::vector<std::optional<std::string>> read_as_;
  std::size_t rejected_ = 0;
  std::size_t unread_ = 0;
  std::shared_ptr<std::size_t> work_ = std::make_shared<std::size_t>();  ///< Of all the copies.
};

/// With each possible power read the other way, if fewer examples are rejected then.
ConstraintDraft reconsider_powers(ConstraintDraft draft);

}  // namespace judge::import
