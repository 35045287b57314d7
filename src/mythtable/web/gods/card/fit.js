// Sizes of type that fit a box. Measuring on a canvas costs no layout, and holds for any script and font.

const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
ruler.font = `700 100px ${getComputedStyle(document.documentElement).getPropertyValue("--display") || "serif"}`;
/** @type {Map<string, number>} */
const widths = new Map();

// A line can break almost anywhere in the scripts that put no spaces between words.
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
const SPARE = 0.85; // the share of a line that those can be trusted to fill

/** In em, as if bold, which leaves room for the keywords. @param {string} text */
function width(text) {
  const found = widths.get(text) ?? ruler.measureText(text).width / 100 / (UNSPACED.test(text) ? SPARE : 1);
  widths.set(text, found);
  return found;
}

/** @param {string} paragraph @param {number} room in em */
function lines(paragraph, room) {
  let count = 1;
  let used = -width(" ");
  for (const word of paragraph.split(" ")) {
    used += width(" ") + width(word);
    if (used <= room) continue;
    count += Math.ceil(width(word) / room) - Number(used <= width(word) + 1e-6);
    used = width(word) % room;
  }
  return count;
}

/**
 * The largest size at which the paragraphs fit. All lengths are in one unit.
 * @param {string[]} paragraphs
 * @param {{width: number, height: number, largest: number, leading: number}} box
 */
export function fitted(paragraphs, box) {
  const gaps = 0.25 * (paragraphs.length - 1);
  const unbroken = paragraphs.flatMap((text) => text.split("\n"));
  const longest = Math.max(
    0,
    ...unbroken.flatMap((text) => text.split(" ").map((word) => (UNSPACED.test(word) ? 0 : width(word)))),
  );
  // A word is broken only if keeping it whole would make the type tiny.
  let size = Math.min(box.largest, Math.max(box.width / longest, box.largest * 0.65));
  for (; size > 0.3; size -= 0.03) {
    const count = unbroken.reduce((sum, text) => sum + lines(text, box.width / size + 1e-6), 0);
    if ((count * box.leading + gaps) * size <= box.height) break;
  }
  return Math.floor(size * 100) / 100;
}
