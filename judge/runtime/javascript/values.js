'use strict';
// Turns decoded values into a solution's arguments, and its results into answers. A type is a
// scalar's name or a node type, and the number of lists around it.

const { readNode, writeNodes } = require('./node_table.js');

const LONGEST_QUOTE = 60;
const INTEGER_BOUND = 2 ** 63;
const DIGITS = /^(0|-?[1-9]\d*)$/;

/** The result cannot be an answer. */
class Rejected extends Error {}

function reject(value, wanted) {
  const quote = require('util').inspect(value, { depth: 1, breakLength: Infinity });
  throw new Rejected(`returned ${quote.slice(0, LONGEST_QUOTE)}, where ${wanted} is wanted`);
}

/** The class that the site defines, which may also be called as a function. */
function nodeClass({ name, links }) {
  function Node(value = 0, ...linked) {
    this.val = value;
    for (let i = 0; i < links.length; i++) this[links[i]] = linked[i] ?? null;
  }
  return Object.defineProperty(Node, 'name', { value: name });
}

/** A list is a tree with one link a node, so level order serves both. */
function linkNodes(values, links, Node) {
  const nodes = [];
  values.forEach((value, i) => {
    if (value === null) return;
    const node = new Node(value);
    if (i > 0) nodes[Math.floor((i - 1) / links.length)][links[(i - 1) % links.length]] = node;
    nodes.push(node);
  });
  return nodes[0] ?? null;
}

function toArgument(value, [base, depth], nodeClasses) {
  if (typeof base === 'string') return value;
  if (depth > 0) return value.map((item) => toArgument(item, [base, depth - 1], nodeClasses));
  if (base.fields) return readNode(value, base, nodeClasses[base.name]);
  return linkNodes(value, base.links, nodeClasses[base.name]);
}

function levelOrder(root, { name, noun, links }) {
  const order = [root ?? null];
  const distinct = new Set();
  for (let at = 0, depth = 1; at < order.length; depth++) {
    for (const levelEnd = order.length; at < levelEnd; at++) {
      const node = order[at];
      if (node === null) continue;
      if (node.val === undefined) reject(node, `a ${name}`);
      // A node may be shared. It may not lead back to itself.
      if (depth > distinct.add(node).size) throw new Rejected(`the returned ${noun} has a cycle`);
      for (const link of links) order.push(node[link] ?? null);
    }
  }
  while (order[order.length - 1] === null) order.pop();
  return order;
}

function isInteger(value) {
  const isWhole = typeof value === 'bigint' || Number.isInteger(value);
  return isWhole && value >= -INTEGER_BOUND && value < INTEGER_BOUND;
}

function writeScalar(out, value, base) {
  if (base === 'integer') {
    // The site takes the digits of an integer too.
    const number = typeof value === 'string' && DIGITS.test(value) ? BigInt(value) : value;
    if (!isInteger(number)) reject(value, 'an integer of 64 bits');
    out.integer(number);
  } else if (base === 'real') {
    if (typeof value !== 'number' && typeof value !== 'bigint') reject(value, 'a real');
    out.real(Number(value));
  } else if (base === 'bool') {
    out.bool(value); // The site takes any value for its truth.
  } else if (base === 'void') {
    out.nothing();
  } else {
    if (typeof value !== 'string' || (base === 'char' && value.length !== 1)) {
      reject(value, `a ${base}`);
    }
    out.bytes(Buffer.from(value));
  }
}

function writeResult(out, value, base, depth) {
  if (depth > 0) {
    if (typeof value !== 'object' || !value?.[Symbol.iterator]) reject(value, 'a list');
    const items = Array.isArray(value) ? value : Array.from(value);
    out.list(items.length);
    for (let i = 0; i < items.length; i++) writeResult(out, items[i], base, depth - 1);
  } else if (typeof base === 'string') {
    writeScalar(out, value, base);
  } else if (base.fields) {
    writeNodes(out, value, base, writeResult, reject);
  } else {
    const nodes = levelOrder(value, base);
    out.list(nodes.length);
    for (const node of nodes) writeScalar(out, node?.val, node === null ? 'void' : 'integer');
  }
}

module.exports = { Rejected, nodeClass, reject, toArgument, writeResult };
