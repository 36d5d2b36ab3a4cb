'use strict';
// Between a table of nodes and a solution's objects. docs/drivers.md has the form of a table.

const NO_NODE = -1;
const BLANKS = { integer: () => 0, bool: () => false, link: () => null, links: () => [], integers: () => [] };

/** The site's interface. */
class NestedInteger {
  constructor(value) {
    this.heldInteger = value ?? 0;
    this.holdsInteger = value !== undefined;
    this.heldList = [];
  }

  isInteger() {
    return this.holdsInteger;
  }

  getInteger() {
    return this.holdsInteger ? this.heldInteger : null;
  }

  setInteger(value) {
    Object.assign(this, new NestedInteger(value));
  }

  add(item) {
    this.holdsInteger = false;
    this.heldList.push(item);
  }

  getList() {
    return this.holdsInteger ? null : this.heldList;
  }
}

/** The class that the site defines. Each of its constructors takes the first few fields. */
function tableClass({ name, fields, has_methods: hasMethods }) {
  if (hasMethods) return { NestedInteger }[name];
  function Node(...values) {
    fields.forEach((field, i) => (this[field.name] = values[i] ?? BLANKS[field.holds]()));
  }
  return Object.defineProperty(Node, 'name', { value: name });
}

// The nodes of the present case.
let given = [];
let watched = [];

function readNode([table, row], { fields }, Node) {
  const nodeAt = (at) => given[at] ?? null;
  if (table !== null) {
    const [rows, watchedRows] = table;
    given = rows.map(() => new Node());
    fields.forEach(({ name, holds }, column) => {
      rows.forEach((values, i) => {
        const value = values[column];
        given[i][name] = holds === 'link' ? nodeAt(value) : holds === 'links' ? value.map(nodeAt) : value;
      });
    });
    watched = watchedRows.map(nodeAt);
  }
  return nodeAt(row);
}

/** Calls `reject` if something is linked that is no node. */
function writeNodes(out, result, { name, fields }, writePlain, reject) {
  const rows = new Map();
  const rowOf = (node) => {
    if (node === null || node === undefined) return NO_NODE;
    if (node[fields[0].name] === undefined) reject(node, `a ${name}`);
    if (!rows.has(node)) rows.set(node, rows.size);
    return rows.get(node);
  };
  out.list(2);
  out.integer(rowOf(result));
  watched.forEach(rowOf);
  const written = [];
  for (const node of rows.keys()) {
    written.push(fields.map(({ name: field, holds }) => {
      if (holds === 'links') return Array.from(node[field] ?? [], rowOf);
      return holds === 'link' ? rowOf(node[field]) : node[field];
    }));
  }
  const origins = new Map(given.map((node, row) => [node, row]));
  out.list(written.length);
  for (const [node, row] of rows) {
    out.list(fields.length + 1);
    fields.forEach(({ holds }, column) => {
      const depth = holds === 'links' || holds === 'integers' ? 1 : 0;
      writePlain(out, written[row][column], holds === 'bool' ? holds : 'integer', depth);
    });
    out.integer(origins.get(node) ?? NO_NODE);
  }
}

module.exports = { readNode, tableClass, writeNodes };
