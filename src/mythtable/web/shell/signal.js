// The tab says when it is your turn: in its title, in its icon and, if you are elsewhere, with a chime.

import { read } from "./storage.js";

let wasYours = true; // a page that opens on your turn need not chime
/** @type {AudioContext | undefined} */
let audio;

/**
 * @param {string} title
 * @param {boolean} yours
 */
export function signal(title, yours) {
  document.title = yours ? `● Your turn · ${title}` : title;
  const link = document.querySelector("link[rel=icon]");
  const href = new URL(`art/favicon${yours ? "-turn" : ""}.svg`, import.meta.url).pathname;
  if (link?.getAttribute("href") !== href) link?.setAttribute("href", href);
  if (yours && !wasYours && !document.hasFocus() && read("chime", "on") === "on") chime();
  wasYours = yours;
}

function chime() {
  if (!navigator.userActivation?.hasBeenActive) return; // the browser would refuse
  audio ??= new AudioContext();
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
