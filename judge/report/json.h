#pragma once

// The JSON documents and their pieces. Field names are a promise: add, and never rename or remove.

#include <functional>
#include <optional>
#include <span>
#include <string>

#include <nlohmann/json.hpp>

#include "judge/base/vectors.h"
#include "judge/grade/verify.h"
#include "judge/report/json_stream.h"
#include "judge/report/overview.h"

namespace judge::report {

template <typename T, typename Convert = std::identity>
Json or_null(const std::optional<T>& value, Convert convert = {}) {
  return value ? Json(convert(*value)) : Json();
}

/// A real that JSON cannot hold becomes the string "nan", "inf" or "-inf".
Json value_json(const gen::Value& value);
/// The array of the arguments, or the text of standard input.
Json input_json(const problem::Problem& problem, const gen::Input& input);
/// With a stream, the inputs and answers are its placeholders, here and in `add_notes_json`.
Json failure_json(const problem::Problem& problem, const grade::Failure& failure,
                  JsonStream* stream = nullptr);

/// Adds "inconclusive", "inconclusive_kinds", "differences" and "notes".
void add_notes_json(Json& fields, const problem::Problem& problem, Verdict verdict,
                    const grade::Notes& notes, JsonStream* stream = nullptr);

/// The fields with which the documents of submit, run, stress and hunt start.
Json opening_fields(const problem::Problem& problem, Verdict verdict, const auto& result) {
  return {{"verdict", to_string(verdict)},
          {"answers_checked", result.answers_checked},
          {"problem", problem.name},
          {"file", result.source.file.string()},
          {"compiler", result.compiler}};
}

/// One line: "format" and then the fields of an object.
std::string document(Json fields);

// What the commands print under --json: each a line.
void write_judgement_json(const run::Task& task, const grade::Judgement& judgement,
                          const TextSink& out);
void write_run_json(const run::Task& task, const grade::Judgement& judgement, const TextSink& out);
std::string verification_json(std::span<const grade::Verification> all);

void write_generated_json(const problem::Problem& problem,
                          std::span<const grade::EncodedInput> inputs, const TextSink& out);
std::string validation_json(const problem::Problem& problem, std::span<const CheckedCase> cases);
std::string listing_json(std::span<const ListedProblem> problems);
std::string problem_json(const problem::Problem& problem, std::string_view statement);
std::string health_json(const Health& health);

std::string error_json(std::string_view message, const Place& place);
/// As text on standard error and, `with_json`, as a document on standard output too.
void print_error(std::string_view message, const Place& place, bool with_json);

}  // namespace judge::report
