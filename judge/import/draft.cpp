#include "judge/import/draft.h"

#include <algorithm>
#include <utility>

#include "generators/answers/promises.h"
#include "generators/layout/tests.h"
#include "generators/nodes/modelled.h"
#include "judge/base/text.h"
#include "judge/base/vectors.h"

namespace judge::import {
namespace {

// Work is counted in bytes of lines read, so that no statement can make guessing slow.
constexpr std::size_t most_draft_work = 1'000'000;
constexpr std::size_t work_of_a_check = 4'000;  ///< Planning, drawing, and validating the examples.

std::vector<gen::Reading> read_beside(const Binding& binding, std::span<const std::string> lines) {
  if (!binding.layout.empty()) return gen::read_text_constraints(binding.layout, lines);
  gen::Description description = gen::describe_parts(binding.signature);
  description.read(lines);
  gen::read_answer_promises(description.readings, &binding.signature);
  return std::move(description.readings);
}

}  // namespace

ConstraintDraft::ConstraintDraft(const Statement& statement, const Binding& binding)
    : statement_(&statement), binding_(&binding) {
  for (const std::string& line : statement.constraints) {
    lines_.push_back({line, find_possible_powers(line, statement, binding.signature)});
  }
  check();
}

void ConstraintDraft::check() {
  std::vector<std::string> texts;
  for (const DraftLine& line : lines_) {
    if (!line.contradicted) texts.push_back(line.text());
    *work_ += line.pasted.size();
  }
  *work_ += work_of_a_check;
  domain_ = binding_->layout.empty() ? gen::describe(signature(), texts)
                                     : gen::describe_text(binding_->layout, texts);
  rejected_ = std::ranges::count_if(binding_->examples, [&](const problem::Case& example) {
    return domain_->validate(example.input) ||
           (example.expected &&
            gen::find_broken_promise(*domain_, example.input, *example.expected) != nullptr);
  });
  unread_ = std::ranges::count_if(domain_->readings,
                                  [](const gen::Reading& line) { return !line.read_as; });
  auto reading = domain_->readings.begin();
  read_as_ = transformed(lines_, [&](const DraftLine& line) {
    return line.contradicted ? std::nullopt : (reading++)->read_as;
  });
}

ConstraintDraft ConstraintDraft::with(DraftLines lines) const {
  ConstraintDraft draft = *this;
  draft.lines_ = std::move(lines);
  draft.check();
  return draft;
}

std::optional<ConstraintDraft> ConstraintDraft::with_inserted(std::size_t index,
                                                              const DraftLines& more) const {
  if (!try_reading(transformed(more, &DraftLine::text))) return std::nullopt;
  DraftLines lines = lines_;
  lines.insert(lines.begin() + static_cast<std::ptrdiff_t>(index), more.begin(), more.end());
  ConstraintDraft draft = with(std::move(lines));
  if (draft.unread_ > unread_ || !draft.does_no_harm(*this)) return std::nullopt;
  return draft;
}

std::optional<ConstraintDraft> ConstraintDraft::with_restated(std::size_t index,
                                                              std::string guess) const {
  DraftLines lines = lines_;
  lines[index] = {.pasted = std::move(guess), .restates = lines_[index].text()};
  ConstraintDraft draft = with(std::move(lines));
  if (!draft.read_as(index) || !draft.does_no_harm(*this)) return std::nullopt;
  return draft;
}

std::optional<std::vector<std::string>> ConstraintDraft::try_reading(
    std::span<const std::string> texts) const {
  if (*work_ > most_draft_work) return std::nullopt;
  std::vector<std::string> lines = enforced();
  lines.insert(lines.end(), texts.begin(), texts.end());
  for (const std::string& line : lines) *work_ += line.size();
  const std::vector<gen::Reading> readings = read_beside(*binding_, lines);
  std::vector<std::string> meanings;
  for (const gen::Reading& reading : std::span(readings).last(texts.size())) {
    if (!reading.read_as) return std::nullopt;
    meanings.push_back(*reading.read_as);
  }
  return meanings;
}

bool ConstraintDraft::does_no_harm(const ConstraintDraft& before) const {
  return rejected_ <= before.rejected_ &&
         (!domain_->why_cannot_generate || before.domain_->why_cannot_generate);
}

std::vector<std::string> ConstraintDraft::enforced() const {
  std::vector<std::string> texts;
  for (std::size_t i = 0; i < lines_.size(); ++i) {
    if (read_as_[i]) texts.push_back(lines_[i].text());
  }
  return texts;
}

std::string ConstraintDraft::all_words() const {
  std::string words;
  for (std::size_t i = 0; i < lines_.size(); ++i) {
    words += lines_[i].text() + "\n" + read_as_[i].value_or("") + "\n";
    if (!lines_[i].inferred) words += lines_[i].restates + "\n";
  }
  return words;
}

ConstraintDraft reconsider_powers(ConstraintDraft draft) {
  for (std::size_t line = 0; line < draft.lines().size(); ++line) {
    for (std::size_t power = 0; power < draft.lines()[line].powers.size(); ++power) {
      if (draft.rejected() == 0) return draft;
      DraftLines lines = draft.lines();
      bool& is_power = lines[line].powers[power].is_power;
      is_power = !is_power;
      ConstraintDraft other = draft.with(std::move(lines));
      if (other.rejected() < draft.rejected() && other.unread() <= draft.unread()) {
        draft = std::move(other);
      }
    }
  }
  return draft;
}

}  // namespace judge::import
