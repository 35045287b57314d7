// The addresses of this server's pages.

// The server may be under a path of its host. This file is three folders below that.
const ROOT = new URL("../../../", import.meta.url).pathname;

/**
 * For example, `pathTo("t", id)` is a table's, and `pathTo()` the first page's.
 * @param {string[]} parts
 */
export function pathTo(...parts) {
  return ROOT + parts.map(encodeURIComponent).join("/");
}

/** This page's path, in the parts that follow the server's own. */
export function pathParts() {
  const { pathname } = location;
  return pathname.slice(`${pathname}/`.startsWith(ROOT) ? ROOT.length : 1).split("/");
}
