// The tab says when it is your turn: in its title, in its icon and, if you are elsewhere, with a chime.

import { tr } from "../kit/words.js";
import { read } from "./storage.js";

let wasYours = true; // a page that opens on your turn need not chime
/** @type {AudioContext | undefined} */
let audio;

for (const gesture of ["pointerup", "keydown", "change"]) addEventListener(gesture, unlockSound);

/**
 * @param {string} title
 * @param {boolean} yours
 */
export function signal(title, yours) {
  document.title = yours ? `● ${tr("Your turn")} · ${title}` : title;
  const link = document.querySelector("link[rel=icon]");
  const href = new URL(`art/favicon${yours ? "-turn" : ""}.svg`, import.meta.url).pathname;
  if (link?.getAttribute("href") !== href) link?.setAttribute("href", href);
  if (yours && !wasYours && !document.hasFocus()) chime();
  wasYours = yours;
}

function chimeWanted() {
  return read("chime", "on") === "on";
}

/** Safari starts sound only within a gesture, and stops it again when the screen locks or a call comes. */
function unlockSound() {
  if (!chimeWanted()) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {}); // with no sound device, the title and icon remain
}

export function chime() {
  if (!chimeWanted() || audio?.state !== "running") return; // the notes would wait, and sound at the next click
  for (const [index, frequency] of [587, 880].entries()) {
    const start = audio.currentTime + 0.14 * index;
    const string = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0.12 });
    volume.gain.setTargetAtTime(0, start, 0.18);
    string.connect(volume).connect(audio.destination);
    string.start(start);
    string.stop(start + 1.2);
  }
}
