// Picks the page for the address. Going to another page is an ordinary page load.

import { load } from "./kit/assets.js";
import { guardDoubleTaps } from "./kit/taps.js";
import { request } from "./shell/api.js";
import { storedKeys } from "./shell/decks/local-copies.js";
import { followProfile } from "./shell/language.js";
import { showTrouble } from "./shell/page.js";
import { pathParts } from "./shell/paths.js";
import { loadProfile } from "./shell/profile/current.js";

async function start() {
  const [section, name, part] = pathParts();
  const icons = load(import.meta.url, "shell/art/icons.svg");
  const [server] = await Promise.all([request("GET", "server"), icons, loadProfile()]);
  if (followProfile()) return location.reload();
  if (section === "profile") return (await import("./shell/profile/profile-page.js")).showProfile();
  if (section === "clubs" && name) return (await import("./shell/clubs/club-page.js")).showClub(server, name);
  if (section === "clubs") return (await import("./shell/clubs/your-clubs.js")).showClubs();
  if (section === "studies" && name) return (await import("./shell/study/study.js")).showStudy(server, name);
  if (section === "studies") return (await import("./shell/study/list.js")).showStudies(server);
  if (section === "new") return (await import("./shell/room/setup.js")).showSetup(server, name);
  if (section === "editor") return (await import("./shell/editor/editor-page.js")).showEditor(server, name);
  if (section === "workshop") return (await import("./workshop/workshop.js")).showWorkshop(server, name);
  if (section === "learn") return (await import("./shell/practice/learn.js")).showLearn(server, name);
  if (section === "puzzles") return (await import("./shell/practice/puzzle.js")).showPuzzle(server, name, part);
  if (section !== "t") return (await import("./shell/home/home.js")).showHome(server);
  if (part === "mistakes") return (await import("./shell/practice/mistakes.js")).showMistakes(server, name);
  if (part === "replay") return (await import("./shell/replay/replay.js")).showReplay(server, name);
  return (await import("./shell/visit/visit.js")).visit(server, name);
}

/** Last, since two first requests at once would each be given a profile of their own. */
async function keepDecks() {
  if (storedKeys().length) await (await import("./shell/decks/sync.js")).syncDecks();
}

// A page restored by the Back button would show a table as it was.
addEventListener("pageshow", (event) => event.persisted && location.reload());

guardDoubleTaps();
if (document.getElementById("page")) start().then(keepDecks).catch(showTrouble); // see shell/browser-check.js
