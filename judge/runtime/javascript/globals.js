'use strict';
// Undoes what a case did to the objects that all code shares, as in `Array.prototype.last = ...`
// or an assignment to a name that was never declared.

/** The words by which a source reaches an object that is not watched. */
const INDIRECT =
  /__proto__|getPrototypeOf|\.constructor\b|\b(globalThis|global\.|process\.|eval\(|Function\()/;

const { defineProperty, deleteProperty, getOwnPropertyDescriptor, getPrototypeOf, isExtensible,
        ownKeys } = Reflect;
const { is, keys } = Object;

function isSame(now, before) {
  return now !== undefined && is(now.value, before.value) && now.get === before.get &&
         now.set === before.set && now.writable === before.writable;
}

/** Some properties of an object as they are now. `listKeys` finds those that are added later. */
class Snapshot {
  constructor(object, listKeys, watched = listKeys(object)) {
    this.object = object;
    this.listKeys = listKeys;
    this.prototype = getPrototypeOf(object);
    this.knownKeys = new Set(listKeys(object));
    this.properties = watched.map((key) => ({ key, was: getOwnPropertyDescriptor(object, key) }));
  }

  /** False if that cannot be done. */
  restore() {
    const { object, properties } = this;
    const present = this.listKeys(object);
    for (let i = 0; i < present.length; i++) {
      if (!this.knownKeys.has(present[i]) && !deleteProperty(object, present[i])) return false;
    }
    for (let i = 0; i < properties.length; i++) {
      const { key, was } = properties[i];
      if (isSame(getOwnPropertyDescriptor(object, key), was)) continue;
      if (!defineProperty(object, key, was)) return false;
    }
    return isExtensible(object) && getPrototypeOf(object) === this.prototype;
  }
}

/**
 * Returns a function that restores the globals, and is false if it cannot. Comparing them all
 * would cost more than most cases, so only those that the source names are watched.
 */
function watchGlobals(source) {
  if (INDIRECT.test(source)) return () => false;
  const words = new Set(source.match(/[\w$]+/g));
  const named = ownKeys(globalThis).filter((name) => words.has(name));
  const objects = named.map((name) => getOwnPropertyDescriptor(globalThis, name).value);
  if (words.has('prototype')) objects.push(...objects.map((object) => object?.prototype));
  const snapshots = objects
    .filter((object) => Object(object) === object && isExtensible(object))
    .map((object) => new Snapshot(object, ownKeys));
  snapshots.push(new Snapshot(globalThis, keys, named));
  return () => {
    for (let i = 0; i < snapshots.length; i++) if (!snapshots[i].restore()) return false;
    return true;
  };
}

module.exports = { watchGlobals };
