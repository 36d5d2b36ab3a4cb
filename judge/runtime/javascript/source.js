'use strict';
// How the source of a function problem is compiled, by the build and by the driver alike.

const fs = require('fs');
const path = require('path');
const vm = require('vm');

const EXPORT = /^export\s+(default\s+)?(?=async|class|const|function|let|var)/gm;

/** The text of the file without the word `export`, with all else where it was. */
function readPasted(file) {
  return fs.readFileSync(file, 'utf8').replace(EXPORT, (words) => words.replace(/\S/g, ' '));
}

/** A function that runs the text as the body of a CommonJS module. */
function compileModule(text, file) {
  const parameters = ['exports', 'require', 'module', '__filename', '__dirname'];
  return vm.compileFunction(text, parameters, { filename: path.resolve(file) });
}

module.exports = { compileModule, readPasted };
