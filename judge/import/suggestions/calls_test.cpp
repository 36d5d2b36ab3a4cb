#include "judge/import/suggestions/calls.h"

#include <memory>
#include <string>

#include <gmock/gmock.h>

#include "generators/domain.h"
#include "judge/problem/declarations.h"

namespace judge::import {
namespace {

gen::Signature class_with(const std::string& members) {
  return problem::to_signature(problem::parse_interface("class C { public: " + members + " };"));
}

struct CallSentence {
  const char* members;  ///< Of `class C`.
  const char* prose;
  const char* sentence;
  const char* lines;  ///< The likeliest restatement, or nothing if there must be none.
};

constexpr const char* queue_members =
    "C(); void offer(int x); int poll(); int peek(); bool idle();";
constexpr const char* job_members =
    "C(); void addJob(int jobId, int cost); void change(int jobId, int newCost); "
    "void cancel(int jobId);";
constexpr const char* clock_members = "C(); void log(int time, int x); int count(int time);";

const CallSentence call_sentences[] = {
    {queue_members, "", "All the calls to poll and peek are valid.",
     "before poll, peek: calls(offer) > calls(poll)"},
    {queue_members, "", "poll and peek will never be called when the queue is empty.",
     "before poll, peek: calls(offer) > calls(poll)"},
    {queue_members, "", "There will be at least one element in the queue before calling peek.",
     nullptr},
    {"C(); void addNum(int x); int middle();", "",
     "There will be at least one element in the data structure before calling middle.",
     "before middle: calls(addNum) > 0"},
    {"C(); void a(int x); int b();",
     "void a(int x) Appends x.\nint b() Finds the least and removes it.",
     "b is only called on a non-empty heap.", "before b: calls(a) > calls(b)"},
    {"C(); bool insert(int x); bool remove(int x); int draw();", "",
     "There is at least one element when draw is called.",
     "before draw: some x was given to insert and not since to remove"},
    {"C(TreeNode* root); int next(); bool hasNext();", "",
     "You may assume that next() calls will always be valid.",
     "before next: calls(next) < root.length"},
    {"C(vector<vector<int>>& rows); int next(); bool hasNext();", "",
     "Every call to next is valid.", "before next: calls(next) < sum(rows[i].length)"},
    {"C(); void add(int x); int mean(int k);",
     "int mean(int k) Gives the mean of the last k.\nAssume that the list has at least k numbers.",
     "Assume that the list has at least k numbers.", "before mean: k <= calls(add)"},
    {"C(); void mark(); int read(int id);", "", "0 <= id < the number of calls to mark",
     "before read: 0 <= id < calls(mark)"},
    {"C(int n); int book(); void unbook(int desk);", "",
     "For each call to book, there will be at least one free desk.",
     "before book: calls(book) - calls(unbook) < n"},
    {"C(int n); int book(); void unbook(int desk);", "int book() Takes the lowest free desk.",
     "For each call to unbook, desk will be booked.",
     "before unbook: desk was returned by book, which returns the least free number from 1, and "
     "not "
     "since given to unbook"},
    {clock_members, "", "The calls are made in chronological order.",
     "time never decreases over the calls to log, count"},
    {clock_members, "", "All the values of time for log are strictly increasing.",
     "time strictly increases over the calls to log"},
    {job_members, "", "All the jobs have unique IDs.", "before addJob: jobId is new"},
    {job_members, "", "For change and cancel, the job is guaranteed to exist.",
     "before change, cancel: jobId was given to addJob and not since to cancel"},
    {job_members, "", "jobId does not exist when addJob is called.",
     "before addJob: jobId was not given to addJob, unless since to cancel"},
    {"C(); void put(string w); void erase(string w);", "It keeps duplicates.",
     "For every call to erase, w exists.",
     "before erase: w was given to put more often than to erase"},
    {"C(vector<string>& dishs); int rate(string dish);", "",
     "dish will be in the system for all calls to rate.",
     "before rate: dish was given to dishs[i]"},
    {"C(); void add(string path); int get(string path);", "", "Each path is valid.", nullptr},
    {job_members, "", "The answer is unique.", nullptr},
    {job_members, "", "jobId is unique, except for 0.", nullptr},
};

TEST(CallSuggestions, TheLikeliestIsRightAndIsRead) {
  for (const auto& [members, prose, sentence, lines] : call_sentences) {
    const gen::Signature signature = class_with(members);
    const auto found = suggest_preconditions(sentence, sentence, {.prose = prose}, signature);
    EXPECT_EQ(found.empty() ? "none" : join(found.front(), "\n"), lines ? lines : "none")
        << sentence;
    if (found.empty()) continue;
    const auto domain = gen::describe(signature, found.front());
    for (const gen::Reading& reading : domain->readings)
      EXPECT_TRUE(reading.read_as) << reading.text;
  }
}

TEST(CallSuggestions, AParameterBorrowsTheBoundsOfALikeName) {
  const gen::Signature signature = class_with(job_members);
  const auto found = borrow_bounds({"1 <= jobId, cost <= 10^6"}, signature);
  ASSERT_EQ(found.size(), 1);
  EXPECT_EQ(found[0].line, "1 <= newCost <= 10^6");
  EXPECT_THAT(borrow_bounds({"1 <= cost <= 9", "0 <= newCost <= 5"}, signature),
              testing::IsEmpty());
}

}  // namespace
}  // namespace judge::import
