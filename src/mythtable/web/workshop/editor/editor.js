// The page of one deck: its cards, the one that is being written, and all that can be done with it.

import { cardFace } from "../../gods/card/card.js";
import { notify } from "../../kit/dialogs.js";
import { fill, html, icon, set } from "../../kit/dom.js";
import { tr } from "../../kit/words.js";
import { action } from "../../shell/api.js";
import { button, roundButton, showPage, topBar } from "../../shell/page.js";
import { pathTo } from "../../shell/paths.js";
import { openBalance } from "../balance/balance.js";
import { openTuning } from "../balance/tune.js";
import { begin, deckOf, takeNews, UNNAMED } from "../drafts.js";
import { save, shareDeck } from "../saving.js";
import { loadSheet, openMore, playNow } from "./deck-actions.js";
import { openDownloads } from "./downloads.js";
import { cardForm } from "./form.js";
import { gallery } from "./gallery.js";
import { takePastes } from "./paste.js";
import { takeDrops } from "./picture-field.js";
import { reference } from "./reference.js";
import { summary } from "./summary.js";

/** @import { OpenDeck } from "../open-deck.js" */

/** @param {OpenDeck} work */
export function showEditor(work) {
  const bar = topBar(html("a", { class: "crumb", href: pathTo("workshop") }, tr("Workshop")), tools(work));
  const header = html("header", {}, heading(work), summary(work));
  const cards = html("section", { class: "cards column", "aria-label": tr("The deck") }, header, gallery(work));
  if (!work.own) return showPage("workshop visiting", work.draft.name, bar, html("main", {}, cards));
  const form = cardForm(work);
  const main = html("main", {}, cards, preview(work), form.element, reference(work.shop, form.addText));
  showPage("workshop", work.draft.name, bar, main);
  takeDrops(work, (files) => loadSheet(work, files));
  takePastes(work);
  const news = takeNews();
  if (news) notify(news);
  addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || document.querySelector("dialog[open]")) return;
    if (event.key === "s") action(() => save(work))(event);
    if (event.key === "z" && !event.shiftKey && !document.activeElement?.matches("input[type=text], textarea"))
      work.undo();
  });
}

/** @param {OpenDeck} work */
function heading(work) {
  if (!work.own) return html("h1", { translate: "no" }, work.draft.name);
  const name = html("input", {
    type: "text",
    "aria-label": tr("The deck's name"),
    maxlength: work.shop.longest.name,
    placeholder: UNNAMED,
    spellcheck: "false",
    oninput: ({ target }) => work.rename(target.value.trim() || UNNAMED),
  });
  work.listen((news) => {
    if (news === "changed") name.value = work.draft.name;
    document.title = `${work.draft.name} · Mythtable`;
  });
  return html("h1", {}, html("label", { class: "row" }, name, icon("quill")));
}

/** @param {OpenDeck} work */
function whereKept({ autosave, saved, inStorage }) {
  if (!autosave) return tr("Somebody else's deck");
  if (saved) return tr("Saved on the server");
  if (autosave.trouble) return inStorage ? tr("Your edits are only in this browser") : tr("Your edits are not kept");
  return autosave.done ? tr("Your edits are kept as a draft") : tr("Keeping your edits…");
}

/** @param {OpenDeck} work */
function tools(work) {
  const saver = button("check", tr("Save"), () => work.saved || save(work));
  const state = html("span", { class: "meaning state" });
  const undo = roundButton("undo", tr("Undo"), () => work.undo());
  work.listen(() => {
    fill(state, whereKept(work));
    fill(saver, icon(work.saved ? "check" : "upload"), html("span", {}, work.saved ? tr("Saved") : tr("Save")));
    set(saver, { "aria-disabled": work.saved });
    set(undo, { "aria-disabled": !work.past.length });
  });
  const nav = html(
    "nav",
    { class: "row", "aria-label": tr("Things to do with the deck") },
    work.own ? saver : button("copy", tr("Make a copy"), () => begin(work.draft)),
    button("link", tr("Share"), () => shareDeck(work)),
    button("download", tr("Download"), () => openDownloads(work)),
    button("scales", tr("Balance"), () => openBalance(work)),
    work.own && button("sliders", tr("Tune"), () => openTuning(work)),
    button("play", tr("Play"), () => playNow(work), "primary"),
  );
  const more = roundButton("more", tr("More"), () => openMore(work));
  return html("div", { class: "tools row" }, state, work.own && undo, nav, more);
}

/** @param {OpenDeck} work */
function preview(work) {
  const element = html("div", { class: "preview", "aria-hidden": true });
  let name = work.draft.name;
  work.listen((news) => {
    if (news === "sent") return;
    if (news !== "typed") name = work.draft.name; // its colours follow the name, and would flicker with each letter
    const deck = deckOf({ ...work.draft, name }, work.shop.keywords);
    fill(element, cardFace(deck.cards[work.chosen], deck));
  });
  return element;
}
