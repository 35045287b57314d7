"""Finds the text on a page that a reader cannot see whole."""

# Each line of text is measured against the boxes round it. What scrolls can be reached, and ends the search that way.
_CLIPPED = """() => {
  const found = new Set();
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  for (let node; (node = walker.nextNode()); ) {
    const parent = node.parentElement, words = node.data.trim();
    if (!words || parent.closest("svg, option, textarea")) continue;
    if (!parent.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
    range.selectNodeContents(node);
    const text = range.getBoundingClientRect();
    if (!text.width) continue;
    const slack = parseFloat(getComputedStyle(parent).fontSize) / 2; // a line's box is taller than its letters
    let [across, down, fault] = [true, true, null];
    for (let box = parent; box !== document.body && (across || down); box = box.parentElement) {
      const style = getComputedStyle(box), edge = box.getBoundingClientRect();
      if (style.display === "contents") continue;
      if (style.clipPath === "inset(50%)") [across, down, fault] = [false, false, null]; // for screen readers
      across &&= !/auto|scroll/.test(style.overflowX);
      down &&= !/auto|scroll/.test(style.overflowY);
      const wide = across && (text.left < edge.left - 1 || text.right > edge.right + 1);
      const tall = down && (text.top < edge.top - slack || text.bottom > edge.bottom + slack);
      if ((wide && style.overflowX !== "visible") || (tall && style.overflowY !== "visible")) fault ??= box;
      if (wide && box.matches(".button, .badge")) fault ??= box;
      if (style.position === "fixed") break;
    }
    if (across && (text.left < -1 || text.right > document.documentElement.clientWidth + 1)) fault ??= document.body;
    if (fault) found.add(`${words} (in ${[fault.localName, ...fault.classList].join(".")})`);
  }
  const pen = document.createElement("canvas").getContext("2d");
  for (const field of document.querySelectorAll("select, input[placeholder]")) {
    if (!field.checkVisibility()) continue;
    const style = getComputedStyle(field);
    const words = field.selectedOptions?.[0]?.text ?? (field.value ? "" : field.placeholder);
    pen.font = style.font;
    const room = field.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
    if (words && pen.measureText(words).width > room + 1) found.add(`${words} (in ${field.localName})`);
  }
  return [...found];
}"""


def clipped(page):
    """The texts that are cut short, spill out of a button or run off the screen, each with the box at fault."""
    return page.evaluate(_CLIPPED)
