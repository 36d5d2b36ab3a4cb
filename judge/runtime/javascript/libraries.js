'use strict';
// The libraries that the site provides. They are served if the user has installed them.

const path = require('path');

const SITE_NAMES = {
  _: 'lodash',
  Deque: '@datastructures-js/deque',
  MaxPriorityQueue: '@datastructures-js/priority-queue',
  MinPriorityQueue: '@datastructures-js/priority-queue',
  PriorityQueue: '@datastructures-js/priority-queue',
  Queue: '@datastructures-js/queue',
};

/** Where `npm install -g` and Debian put packages. */
const FOLDERS = [
  path.resolve(process.execPath, '../../lib/node_modules'),
  '/usr/local/lib/node_modules',
  '/usr/share/nodejs',
];

function findLibrary(name) {
  const library = SITE_NAMES[name];
  const found = FOLDERS.map((folder) => path.join(folder, library)).find(require('fs').existsSync);
  if (found) return found;
  throw new ReferenceError(`${name} is not defined; to have it, run: npm install -g ${library}`);
}

/** Each name loads its library through `load` when it is first read, unless it was assigned. */
function defineSiteNames(load) {
  for (const name of Object.keys(SITE_NAMES)) {
    const define = (property) =>
      Object.defineProperty(globalThis, name, { configurable: true, ...property });
    const set = (value) => define({ value, writable: true });
    const get = () => {
      const library = load(findLibrary(name));
      set(name === '_' ? library : library[name]);
      return globalThis[name];
    };
    define({ get, set });
  }
}

module.exports = { defineSiteNames };
