'use strict';
// Runs a problem's hidden API beside a solution. See docs/hidden-apis.md.

const fs = require('fs');
const path = require('path');
const vm = require('vm');
const { rejectAnswer } = require('./exchange.js');

/** It ends the process, since a solution could catch an exception. */
function reject(...words) {
  rejectAnswer(words.join(' '));
}

class HiddenApi {
  /** What the API's file exports becomes global. */
  constructor({ file, budgets }) {
    this.stated = Object.entries(budgets);
    const given = {
      module: {},
      hidden: {},
      reject,
      count_call: (name) => this.countCall(name),
      limit_calls: (name, most) => this.limitCalls(name, most),
      len: (items) => items.length,
      item: (items, index) => items[index],
      equal: (first, second) => first === second,
      copy_of: (items) => [...items],
      letters: () => [],
    };
    const text = fs.readFileSync(file, 'utf8');
    const options = { filename: path.resolve(file) };
    vm.compileFunction(text, Object.keys(given), options)(...Object.values(given));
    const { call_solution: callSolution, ...offered } = given.module.exports;
    this.callSolution = callSolution;
    this.offered = Object.values(offered);
    Object.assign(globalThis, offered);
    /** The names of the solution's that it may call. */
    this.names = [...new Set(['solution', ...(text.match(/(?<=\.)[A-Za-z_]\w*/g) ?? [])])].filter(
      (name) => !(name in globalThis) && isIdentifier(name));
  }

  call(definitions, given) {
    this.budgets = new Map(this.stated);
    this.calls = new Map();
    return this.callSolution(this.functionsOf(definitions), ...given);
  }

  /** A function may also be a method of a class Solution, or what `solution(api)` returns. */
  functionsOf({ solution: outer, Solution, ...plain }) {
    const instance = Solution && new Solution();
    const inner = outer?.(...this.offered);
    const functions = { solution: inner };
    for (const name of this.names.filter((one) => one !== 'solution')) {
      functions[name] = plain[name] ?? instance?.[name]?.bind(instance) ?? inner;
    }
    return functions;
  }

  limitCalls(name, most) {
    this.budgets.set(name, Math.min(most, this.budgets.get(name) ?? most));
  }

  countCall(name) {
    if (!this.budgets.has(name)) return;
    const calls = (this.calls.get(name) ?? 0) + 1;
    this.calls.set(name, calls);
    if (calls > this.budgets.get(name)) {
      reject('stopped at call', calls, 'to', `${name}: the budget is`, calls - 1);
    }
  }
}

function isIdentifier(word) {
  try {
    vm.compileFunction(`let ${word};`);
    return true;
  } catch {
    return false;
  }
}

module.exports = { HiddenApi };
