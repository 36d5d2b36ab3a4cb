#include "judge/import/contest/contest_constraints.h"

#include <algorithm>
#include <array>
#include <ranges>

#include <fmt/core.h>

#include "generators/layout/seen.h"
#include "judge/base/vectors.h"
#include "judge/import/contest/claims.h"
#include "judge/import/contest/letters.h"
#include "judge/import/contest/phrases.h"
#include "judge/import/draft.h"
#include "judge/import/restate.h"

namespace judge::import::contest {
namespace {

constexpr std::size_t most_claims = 150;
constexpr std::size_t longest_claim = 600;
/// With no more different letters than this, each stands for a kind of thing, such as a wall.
constexpr std::size_t most_kinds_of_letter = 8;

/// The kind of query that a sentence is on: "For each query of the second kind".
std::optional<Scope> scope_of_kind(std::string_view sentence, const Proposal& proposal) {
  constexpr auto ordinals =
      std::to_array<std::string_view>({"first", "second", "third", "fourth", "fifth"});
  const auto match =
      Regex(
          R"(\b(?:(first|second|third|fourth|fifth) (?:kind|type|format|form)|(?:type|query|kind)[- ]`?(\d)`?(?:,| [^a])))")
          .first(sentence);
  if (!match) return std::nullopt;
  const std::string tag =
      (*match)[1].empty()
          ? std::string((*match)[2])
          : std::to_string(std::ranges::find(ordinals, (*match)[1]) - ordinals.begin() + 1);
  const auto found = proposal.kind_scopes.find(tag);
  return found == proposal.kind_scopes.end() ? std::nullopt : std::optional(found->second);
}

std::vector<Claim> all_claims(const Sections& sections, const Proposal& proposal) {
  std::vector<Claim> claims;
  Scope heading = any_scope;
  for (const std::string& sentence : sentences_of(sections.constraints)) {
    const auto scope = scope_of_kind(sentence, proposal);
    const bool is_heading = Regex(R"(\A[^<=]*[,:]\z)").occurs_in(sentence);
    if (is_heading) heading = scope.value_or(any_scope);
    // A sentence that starts so says the last one again.
    const bool repeats =
        Regex(R"(\A(that is|in other words|here|more formally|namely)\b)").occurs_in(sentence);
    if (!is_heading && !repeats)
      claims.push_back({sentence, Claim::Source::Listed, scope.value_or(heading)});
  }
  claims = claims + proposal.claims;
  for (const std::string& sentence : sentences_of(sections.story + sections.output)) {
    const bool is_proved =
        Regex(
            R"(\b(?:can|could) (?:be )?(?:prove|show)|\b(?:to|can|that|which) guarantee|\bassum\w+ (?:that )?(?:both|all|\w+) (?:\w+ )?(?:play|act)|optimal|\bassume\b)")
            .occurs_in(sentence);
    if (!is_proved) claims.push_back({sentence, Claim::Source::Story});
  }
  std::erase_if(claims, [](const Claim& claim) {
    return claim.text.size() > longest_claim && claim.source == Claim::Source::Story;
  });
  claims.resize(std::min(claims.size(), most_claims));
  return claims;
}

class ConstraintFinder {
 public:
  ConstraintFinder(const Sections& sections, const Proposal& proposal, const ChosenLayout& chosen,
                   const Statement& statement, const Binding& binding)
      : sections_(sections),
        proposal_(proposal),
        chosen_(chosen),
        variables_(chosen.lines, proposal),
        draft_(statement, binding) {
    for (const problem::Case& example : binding.examples)
      samples_.emplace_back(example.input[0].string());
  }

  Constraints run() {
    std::vector<Finding> findings;
    for (const Claim& claim : all_claims(sections_, proposal_))
      findings = findings + read_claim(claim, variables_);
    // Bounds come first, since a graph's nodes are known from them.
    for (const bool of_formulas : {true, false}) {
      for (const Finding& finding : findings) {
        if (finding.is_formula == of_formulas) add_finding(finding);
      }
    }
    add_evident_properties();
    restate_unread_lines(draft_);
    promises_ = enforce_promises(draft_, promises_);
    keep_the_rest_to_samples();
    if (chosen_.is_guessed)
      promises_.emplace_back("The layout is partly a guess from the samples.");
    Constraints constraints{.promises = promises_};
    report_lines(draft_, constraints);
    return constraints;
  }

 private:
  /// Adds the lines, unless one is not read or a sample breaks it.
  bool add(const Words& texts, const DraftLine& like) {
    DraftLines lines = draft_.lines();
    Words fresh;
    for (const std::string& text : texts) {
      if (std::ranges::count(lines, text, &DraftLine::pasted) > 0) continue;
      DraftLine& line = lines.emplace_back(like);
      line.pasted = text;
      line.powers = find_possible_powers(text, draft_.statement(), draft_.signature());
      fresh.push_back(line.text());
    }
    if (fresh.empty()) return true;
    if (!draft_.try_reading(fresh)) return false;
    ConstraintDraft longer = reconsider_powers(draft_.with(std::move(lines)));
    is_contradicted_ = longer.rejected() > draft_.rejected();
    // Until all bounds are in, the assumed ones may leave no input.
    const bool is_bound = !like.inferred && like.restates.empty();
    if (is_contradicted_ || (!is_bound && !longer.does_no_harm(draft_))) return false;
    draft_ = std::move(longer);
    return true;
  }

  bool add_any(const Readings& readings, const DraftLine& like) {
    return std::ranges::any_of(readings, [&](const Words& lines) { return add(lines, like); });
  }

  void add_finding(const Finding& finding) {
    const bool is_listed = finding.source == Claim::Source::Listed;
    const DraftLine like{.inferred = !is_listed,
                         .restates = is_listed && !finding.is_formula ? finding.text : ""};
    bool is_whole = finding.is_whole;
    is_contradicted_ = false;
    for (const Readings& readings : finding.stated) is_whole = add_any(readings, like) && is_whole;
    if (is_whole || (finding.source == Claim::Source::Story && finding.is_whole) ||
        is_implied(finding))
      return;
    if (!is_listed) return promises_.push_back(finding.text);
    // The grammar may know a sentence that the phrases do not. It must not read a formula whose
    // names mean something else in the layout.
    DraftLines lines = draft_.lines();
    lines.push_back({.pasted = finding.text, .contradicted = is_contradicted_});
    ConstraintDraft longer = draft_.with(lines);
    const bool is_misread = longer.read_as(lines.size() - 1) &&
                            (has_comparison(finding.text) || !longer.does_no_harm(draft_));
    is_misread ? promises_.push_back(finding.text) : void(draft_ = std::move(longer));
  }

  /// Parents that come before their nodes always make a tree.
  bool is_implied(const Finding& finding) const {
    return Regex(R"(\btree\b)").occurs_in(finding.text) &&
           !Regex(R"(\b(binary|and|each|every)\b)").occurs_in(finding.text) &&
           Regex(R"(\w\[i\] (< i|<= i( - 1)?)( |$))").occurs_in(draft_.all_words());
  }

  bool is_bounded_by_count(const Variable& variable) const {
    return Regex(whole_word(variable.name) + R"(\[i\][^\n]* <=? [A-Za-z]\w*( - 1)?$)")
        .occurs_in(join(draft_.enforced(), "\n"));
  }

  /// What the story says in passing, where every sample bears it out.
  void add_evident_properties() {
    const std::string text = sections_.story + sections_.input;
    const DraftLine like{.inferred = true};
    for (const Subjects& columns : variables_.row_lists()) {
      if (!columns[0]->ranges[0].ends_with(" - 1") || !is_bounded_by_count(*columns[0])) continue;
      if (Regex(R"(\b(tree|connect|road|edge))").occurs_in(text))
        add({columns[0]->rows + " form a tree"}, like);
    }
    for (const Variable& variable : variables_.all()) {
      const std::string name = whole_word(variable.declared.stem);
      if (!variable.is_list() && !variable.is_text()) continue;
      for (
          const Match& match :
          Regex(
              fmt::format(
                  R"(^.*\b(?:given|have|has|is|there are|let)\b.*(?:permutations?(?: of \S+ \S+| of \S+)? \(?{0}|{0} (?:is|be) a permutation|distinct (?:\w+ ){{1,2}}\(?{0}).*)",
                  name))
              .all(text)) {
        const bool is_permutation = contains(match[0], "permutation");
        Sentence sentence(
            variable.declared.stem + (is_permutation ? " is a permutation" : "[i] are distinct"),
            {variables_}, false);
        take_number_phrases(sentence);
        for (const Readings& readings : sentence.stated()) add_any(readings, like);
        break;
      }
    }
  }

  /// Adds a line only if it takes the place of an assumption.
  bool add_instead_of_assumption(const std::string& line, const DraftLine& like) {
    const ConstraintDraft before = draft_;
    if (draft_.assumed() > 0 && add({line}, like) && draft_.assumed() < before.assumed())
      return true;
    draft_ = before;
    return false;
  }

  /// A length that an earlier number gives in every sample.
  void add_evident_length(const Variable& word) {
    const std::string length = "|" + word.element() + "|";
    if (word.has_length || contains(draft_.all_words(), length + " == ")) return;
    const bool is_said =
        Regex(R"(\b(length|size|characters|letters|symbols|digits|columns|width|string))")
            .occurs_in(sections_.input);
    for (const Variable& count : variables_.all() | std::views::reverse) {
      const bool is_count = count.type == Variable::Type::Integer && !count.is_list() &&
                            !count.counts_tests && !count.is_operand && count.line <= word.line;
      if (!is_count || word.is_operand) continue;
      const std::string line = length + " == " + count.name;
      const bool says_so =
          is_said && Regex(whole_word(count.declared.spelling) + R"([^\n]*\b(length|size) of)")
                         .occurs_in(sections_.input);
      if (says_so ? add({line}, {.inferred = true})
                  : add_instead_of_assumption(line, {.inferred = true}))
        return;
    }
  }

  /// Letters that the statement explains one by one, or a class of them that it names anywhere.
  void add_evident_alphabet(const gen::SeenValues& seen) {
    const std::string text = sections_.input + sections_.constraints + sections_.story;
    const DraftLine like{.inferred = true};
    const auto is_mentioned = [&](char letter) {
      return Regex(fmt::format(R"((?:^|[ (`'"=])(?-i:\x{:02x})(?:[ ,.)`'"]|$))", letter))
          .occurs_in(text);
    };
    for (const Match& match :
         Regex(R"(\b(?:lower|upper|small|capital)[\w -]*\b(?:letters|characters|alphabet).*)")
             .all(text)) {
      const auto listed = read_letters(Regex(R"(\.$)").rewrite(match[0], ""));
      if (listed &&
          add_instead_of_assumption(gen::alphabet_line(seen.element, listed->letters), like))
        return;
    }
    if (seen.letters.size() > most_kinds_of_letter ||
        !std::ranges::all_of(seen.letters, is_mentioned))
      return;
    std::string letters = seen.letters;
    const auto has_text = [](const Variable& variable) { return variable.is_text(); };
    if (std::ranges::count_if(variables_.all(), has_text) == 1 && variables_.tags().empty()) {
      const std::string quoted = quoted_letters(sections_.input + sections_.constraints);
      if (std::ranges::includes(quoted, letters)) letters = quoted;
    }
    add_instead_of_assumption(gen::alphabet_line(seen.element, letters), like);
  }

  void keep_the_rest_to_samples() {
    const std::string text = sections_.input + sections_.constraints;
    const std::vector<gen::SeenValues> all_seen = gen::seen_values(chosen_.lines, samples_);
    for (const Variable& variable : variables_.all()) {
      if (variable.type == Variable::Type::Word) add_evident_length(variable);
      const bool has_floor =
          Regex(R"((?:<=? (?:[\w\[\]]+, )*|^))" + whole_word(variable.name) +
                R"((?:[^\n]* (?:is|==|>=?|consists) |(?:\[\w\])*(?:,| <|$)))")
              .occurs_in(Regex(R"(^[A-Za-z].*<.*)").rewrite(draft_.all_words(), ""));
      if (variable.is_text() || has_floor) continue;
      const auto sign =
          Regex(R"(\b(positive|non-?negative|natural)\b.*)" + whole_word(variable.declared.stem) +
                "|" + whole_word(variable.declared.stem) + R"(.*\b(positive|non-?negative)\b)")
              .first(text);
      const bool may_be_zero = sign && contains(sign->front(), "negative");
      if (sign || variable.counts_tests)
        add({(may_be_zero ? "0 <= " : "1 <= ") + variable.element()}, {.inferred = true});
    }
    Words unbounded;
    for (const gen::SeenValues& seen : all_seen) {
      if (seen.is_text) add_evident_alphabet(seen);
      for (const std::string& line : {seen.range, seen.alphabet}) {
        if (line.empty() ||
            !add_instead_of_assumption(line, {.restates = "What the samples show of " + seen.name}))
          continue;
        if (std::ranges::count(unbounded, seen.name) == 0) unbounded.push_back(seen.name);
      }
    }
    if (!unbounded.empty()) {
      promises_.push_back("The statement's bounds on " + join(unbounded, ", ") +
                          " were not found.");
    }
  }

  const Sections& sections_;
  const Proposal& proposal_;
  const ChosenLayout& chosen_;
  Variables variables_;
  gen::Samples samples_;
  ConstraintDraft draft_;
  Words promises_;
  bool is_contradicted_ = false;  ///< A sample broke the last lines that were tried.
};

}  // namespace

Constraints find_constraints(const Sections& sections, const Proposal& proposal,
                             const ChosenLayout& chosen, const Statement& statement,
                             const Binding& binding) {
  return ConstraintFinder(sections, proposal, chosen, statement, binding).run();
}

}  // namespace judge::import::contest
