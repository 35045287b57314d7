// A game's styles and art load only when it is played.

import { html, set } from "./dom.js";

/** @type {Map<string, Promise<unknown>>} */
const loading = new Map();

/**
 * Adds stylesheets (.css) and sheets of symbols (.svg) to the page, each once.
 * @param {string} base the caller's `import.meta.url`
 * @param {string[]} paths
 */
export async function load(base, ...paths) {
  const urls = paths.map((path) => new URL(path, base).href);
  for (const url of urls) if (!loading.has(url)) loading.set(url, url.endsWith(".css") ? styles(url) : symbols(url));
  await Promise.all(urls.map((url) => loading.get(url)));
}

/** @param {string} href */
function styles(href) {
  return new Promise((onload, reject) => {
    const onerror = () => reject(new Error(`${href} did not load.`));
    document.head.append(html("link", { rel: "stylesheet", href, onload, onerror }));
  });
}

/**
 * The sheet joins the page, because not every browser follows a gradient inside another file.
 * @param {string} url
 */
function symbols(url) {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest(); // unlike fetch, it gives a document without parsing a string
    request.open("GET", url);
    request.responseType = "document";
    request.onloadend = () => {
      const sheet = request.responseXML?.querySelector("svg");
      if (!sheet) return reject(new Error(`${url} did not load.`));
      resolve(document.body.appendChild(set(document.adoptNode(sheet), { class: "sheet", "aria-hidden": true })));
    };
    request.send();
  });
}
