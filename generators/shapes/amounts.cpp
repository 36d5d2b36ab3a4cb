/// Formulas that can follow a subject, so that they can share a sentence with other phrases.

#include <utility>

#include "generators/formula/grammar.h"
#include "generators/shapes/shapes.h"

namespace judge::gen {
namespace {

using FormulaPhrase = logic::Parsed (*)(logic::FormulaReader&, const logic::Formula& subject);

template <FormulaPhrase Read>
bool read_formula_phrase(LineParser& line, const Term& subject) {
  const logic::Parsed term = logic::formula_of_term(line.model, subject);
  if (!term || line.unknowns || subject.has_noun) return false;
  logic::FormulaReader reader{line};
  logic::Parsed said = Read(reader, *term);
  return said && logic::state_formula(line, std::move(*said));
}

}  // namespace

Phrases amount_phrases() {
  return {{Slot::AfterHas, read_formula_phrase<logic::read_amounts>},
          {Slot::Predicate, read_formula_phrase<logic::read_appearances>}};
}

}  // namespace judge::gen
