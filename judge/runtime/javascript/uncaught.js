'use strict';
// Reports an uncaught error after a fixed word, by which the judge finds it, and without the
// judge's own calls. Node loads this before a program.

function describe(error) {
  if (error?.stack === undefined) return require('util').inspect(error);
  const isOwn = (line) => line.includes(__dirname) || /^\s+at .*\bnode:internal/.test(line);
  const lines = String(error.stack).split('\n').filter((line) => !isOwn(line));
  return lines.join('\n').replaceAll('file://', '').replaceAll(`${process.cwd()}/`, './');
}

process.on('uncaughtException', (error) => {
  if (process.listenerCount('uncaughtException') > 1) return; // The program handles it.
  require('fs').writeSync(2, `Uncaught ${describe(error)}\n`);
  process.exit(1);
});
