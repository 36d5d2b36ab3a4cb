'use strict';
// Checks the syntax of a file and, given a signature, that it defines what the problem calls.
//
// Usage: build.js FILE [SIGNATURE]

const { spawnSync } = require('child_process');
const fs = require('fs');
const { compileModule, readPasted } = require('./source.js');

const [file, signatureText] = process.argv.slice(2);

function refuse(line, message) {
  console.error(`${file}:${line}: error: ${message}`);
  process.exit(1);
}

/** Node reports the place, the line's text, a pointer into it, and then the error. */
function refuseSyntax(report) {
  const parts = report.match(/:(\d+)\n([^]*?)\n*^SyntaxError: (.*)/m);
  if (parts) refuse(parts[1], `${parts[3]}\n${parts[2]}`.trimEnd());
  refuse(1, report);
}

function syntaxErrorIn(text) {
  try {
    compileModule(text, file);
    return null;
  } catch (error) {
    return error;
  }
}

/** Only a new process can say where the error in an ECMAScript module is. */
function checkModule(text) {
  const options = [...process.execArgv, '--check', '--input-type=module'];
  const { status, stderr } = spawnSync(process.execPath, options, { input: text });
  if (status !== 0) refuseSyntax(String(stderr));
}

function buildProgram() {
  const text = fs.readFileSync(file, 'utf8');
  const error = syntaxErrorIn(text);
  const needsModule = error !== null && /^\s*(import|export)\b|\bawait\b/m.test(text);
  const isModule = file.endsWith('.mjs') || (needsModule && !file.endsWith('.cjs'));
  if (isModule) checkModule(text);
  else if (error) refuseSyntax(error.stack);
  // Without this file, Node would look for one in the folders above.
  if (!fs.existsSync('package.json')) {
    fs.writeFileSync('package.json', JSON.stringify({ type: isModule ? 'module' : 'commonjs' }));
  }
}

function buildSolution(signature) {
  const text = readPasted(file);
  const error = syntaxErrorIn(text);
  if (error) refuseSyntax(error.stack);
  // None of it may run here. But to declare a name twice is an error of syntax.
  const defines = (name) =>
    syntaxErrorIn(`${text}\nlet ${name};`) || new RegExp(`^\\s*${name}\\s*=`, 'm').test(text);
  const isMethod = (name) => defines(signature.class) && text.includes(name);
  if (signature.design) {
    if (!defines(signature.class)) refuse(1, `there is no class ${signature.class}`);
  } else if (!signature.api && !signature.names.some((name) => defines(name) || isMethod(name))) {
    refuse(1, `there is no function ${signature.names[0]}`);
  }
}

if (signatureText) buildSolution(JSON.parse(signatureText));
else buildProgram();
