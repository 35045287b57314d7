"""Finds the words on a page that bypass the catalogue."""

import json

from tests.pseudo import with_plain_words

# Hidden elements count too, so that a closed dialog is checked without opening it, and so do styles that nothing wears.
_TEXTS = """async ([tipped, skipped]) => {
  const aria = ["label", "description", "valuetext", "roledescription"].map((name) => `aria-${name}`);
  const names = [...aria, "title", "alt", "placeholder"];
  const found = new Set([document.title]);
  const read = (node) => {
    if (node.nodeType === Node.TEXT_NODE) found.add(node.data);
    if (node.nodeType === Node.DOCUMENT_FRAGMENT_NODE) node.childNodes.forEach(read);
    if (node.nodeType !== Node.ELEMENT_NODE || node.matches(skipped)) return;
    for (const name of names) found.add(node.getAttribute(name) ?? "");
    node.childNodes.forEach(read);
  };
  const readStyles = (rule) => {
    for (const quoted of rule.style?.content?.match(/"[^"]*"/g) ?? []) found.add(quoted);
    [...(rule.styleSheet?.cssRules ?? rule.cssRules ?? [])].forEach(readStyles);
  };
  read(document.body);
  for (const element of tipped ? document.querySelectorAll(`${tipped} [data-tip]`) : []) {
    const { tipOf } = await import(new URL("kit/tooltip.js", document.querySelector("script[src]").src));
    for (const part of [tipOf(element)].flat()) read(part instanceof Node ? part : new Text(part || ""));
  }
  [...document.styleSheets].forEach(readStyles);
  return JSON.stringify([...found]); // Playwright is slow to hand over a long list
}"""


def texts(page, tooltips_in=None, skipped="script, style, noscript"):
    """All that the page says or could say, outside the skipped elements."""
    return json.loads(page.evaluate(_TEXTS, [tooltips_in, skipped]))


def bypassing(page, *data, tooltips_in=None):
    """The page's texts with plain words in them, apart from `data`, such as what the test typed."""
    return with_plain_words(texts(page, tooltips_in, "[translate=no], script, style, noscript"), *data)
