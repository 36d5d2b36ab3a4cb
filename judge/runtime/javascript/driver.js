'use strict';
// Answers cases with a function or a design class.
//
// Usage: driver.js FILE SIGNATURE

require('./uncaught.js');

const path = require('path');
const { Exchange } = require('./exchange.js');
const { watchGlobals } = require('./globals.js');
const { defineSiteNames } = require('./libraries.js');
const { tableClass } = require('./node_table.js');
const { compileModule, readPasted } = require('./source.js');
const { Rejected, nodeClass, reject, toArgument, writeResult } = require('./values.js');

/** Code that returns what each of the names stands for at the end of the source. */
function returnDefinitions(names) {
  const members = names.map((name) => `${name}: typeof ${name} === 'function' ? ${name} : null`);
  return `\n;return {${members.join(', ')}};`;
}

class Solution {
  constructor(file, signature, resetsCases) {
    this.file = path.resolve(file);
    this.signature = signature;
    this.hasLoadedModule = false;
    for (const node of signature.nodes) globalThis[node.name] = nodeClass(node);
    const { table } = signature;
    // The site now calls its class _Node.
    if (table) globalThis[table.name] = globalThis[`_${table.name}`] = tableClass(table);
    defineSiteNames((name) => this.load(name));
    const text = readPasted(file);
    const names = [signature.class, ...signature.names, ...signature.nodes.map(({ name }) => name)];
    this.api = signature.api && new (require('./hidden_api.js').HiddenApi)(signature.api);
    if (this.api) names.push(...this.api.names);
    if (table) names.push(table.name);
    this.runSource = compileModule(text + returnDefinitions(names), file);
    this.restoreGlobals = resetsCases ? watchGlobals(text) : null;
    this.definitions = null;
  }

  answer(values, out) {
    if (this.definitions === null) {
      const module = { exports: {} };
      this.definitions = this.runSource.call(
        module.exports, module.exports, (name) => this.load(name), module, this.file,
        path.dirname(this.file));
    }
    if (this.signature.design) this.answerDesign(values, out);
    else this.answerFunction(values, out);
  }

  /** The source runs again, which makes its own variables new. A module would keep its state. */
  reset() {
    this.definitions = null;
    return !this.hasLoadedModule && this.restoreGlobals();
  }

  load(name) {
    this.hasLoadedModule = true;
    return require('module').createRequire(this.file)(name);
  }

  answerFunction(values, out) {
    const { methods, names, in_place: changed } = this.signature;
    const method = methods[names[0]];
    const given = this.toArguments(values, method);
    const result = this.api ? this.api.call(this.definitions, given) : this.callFunction(given);
    if (changed === null) {
      writeResult(out, result, ...method.result);
    } else if (method.result[0] === 'void') {
      writeResult(out, given[changed], ...method.parameters[changed]);
    } else if (!Number.isInteger(result)) {
      reject(result, 'a length');
    } else if (result >= 0 && result <= given[changed].length) {
      writeResult(out, given[changed].slice(0, result), ...method.parameters[changed]);
    } else {
      throw new Rejected('the returned length lies outside the array');
    }
  }

  /** It may also be a method of a class Solution, as in other languages. */
  callFunction(given) {
    const { names, class: className } = this.signature;
    const found = this.definitions[names.find((name) => this.definitions[name])];
    if (found) return found(...given);
    const instance = this.definitions[className] && new this.definitions[className]();
    const name = names.find((other) => instance?.[other]);
    if (name === undefined) throw new TypeError(`${names[0]} is not a function`);
    return instance[name](...given);
  }

  answerDesign([calls, given], out) {
    const { methods, class: className } = this.signature;
    const Class = this.definitions[className];
    const first = this.toArguments(given[0], methods[calls[0]]);
    const instance = this.api ? this.api.call(this.definitions, first) : new Class(...first);
    out.list(calls.length);
    out.nothing();
    for (let i = 1; i < calls.length; i++) {
      const method = methods[calls[i]];
      if (typeof instance[calls[i]] !== 'function') {
        throw new TypeError(`class ${className} has no method ${calls[i]}`);
      }
      writeResult(out, instance[calls[i]](...this.toArguments(given[i], method)), ...method.result);
    }
  }

  toArguments(values, method) {
    return values.map((value, i) => toArgument(value, method.parameters[i], this.definitions));
  }
}

const exchange = new Exchange();
const [file, signature] = process.argv.slice(2);
exchange.serve(new Solution(file, JSON.parse(signature), exchange.isSet('resetCases')));
