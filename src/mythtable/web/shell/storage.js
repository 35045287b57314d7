// What this browser keeps. Where storage is forbidden or full, it lasts only as long as the page.

import { pathTo } from "./paths.js";

// Servers under two paths of one host have the same storage.
const PREFIX = `mythtable${pathTo().slice(0, -1)}:`;
/** @type {Map<string, string>} */
const unsaved = new Map();

/**
 * @template T
 * @param {string} name
 * @param {T} otherwise
 * @returns {T}
 */
export function read(name, otherwise) {
  try {
    return JSON.parse(unsaved.get(name) ?? localStorage.getItem(PREFIX + name) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * @param {string} name
 * @param {unknown} value null removes it
 * @returns {boolean} whether it will outlast the page
 */
export function write(name, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
    unsaved.delete(name);
    return true;
  } catch {
    unsaved.set(name, JSON.stringify(value));
    return false;
  }
}

/**
 * The rest of each stored name that starts this way.
 * @param {string} start
 */
export function namesAfter(start) {
  try {
    const names = Object.keys(localStorage).filter((name) => name.startsWith(PREFIX + start));
    return names.map((name) => name.slice(PREFIX.length + start.length));
  } catch {
    return [];
  }
}

/**
 * @param {string} start
 * @param {() => unknown} changed called when another tab writes any name that starts this way
 */
export function watch(start, changed) {
  addEventListener("storage", ({ key }) => key?.startsWith(PREFIX + start) && changed());
}
