"""Finds the words on a page that bypass the catalogue."""

from tests.pseudo import with_plain_words

# Hidden elements count too, so that a closed dialog is checked without opening it.
_TEXTS = """() => {
  const aria = ["label", "description", "valuetext", "roledescription"].map((name) => `aria-${name}`);
  const names = [...aria, "title", "alt", "placeholder"];
  const found = [document.title];
  for (const element of document.body.querySelectorAll("*")) {
    if (element.closest("[translate=no], script, style, noscript")) continue;
    const own = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data);
    const drawn = ["::before", "::after"].map((at) => getComputedStyle(element, at).content.match(/"[^"]*"/g) ?? []);
    found.push(...own, ...names.map((name) => element.getAttribute(name) ?? ""), ...drawn.flat());
  }
  return found;
}"""


def bypassing(page, *data):
    """The page's texts with plain words in them, apart from `data`, such as what the test typed."""
    return with_plain_words(page.evaluate(_TEXTS), *data)
