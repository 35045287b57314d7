// The addresses of this server's pages.

const ROOT = "/";

/**
 * For example, `pathTo("t", id)` is a table's, and `pathTo()` the first page's.
 * @param {string[]} parts
 */
export function pathTo(...parts) {
  return ROOT + parts.map(encodeURIComponent).join("/");
}
