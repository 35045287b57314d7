// The position editor. The server describes the fields and checks the rules, and the game's folder draws the pieces.

import { load } from "../../kit/assets.js";
import { notify, openDialog } from "../../kit/dialogs.js";
import { html, icon, pushButton, set } from "../../kit/dom.js";
import { patch } from "../../kit/reconcile.js";
import { tr, trn } from "../../kit/words.js";
import { leaveFor, Refusal, request } from "../api.js";
import { DECKS, offers } from "../decks/seat-choices.js";
import { fileChooser, meaning } from "../fields.js";
import { gameNamed } from "../games.js";
import { button, linkButton, roundButton, showPage, topBar } from "../page.js";
import { pathTo } from "../paths.js";
import { saveFile } from "../records.js";
import { read, write } from "../storage.js";
import { entryField } from "./entries.js";
import { Sketch } from "./sketch.js";

/** Where another page leaves a position to start from. */
const HANDED = "handed-position";

/**
 * @param {Api.ServerInfo} server
 * @param {string} name
 */
export async function showEditor(server, name) {
  const game = gameNamed(server, name);
  const editor = new Editor(server, game);
  /** @type {[Editing.Module, unknown]} */
  const [module] = await Promise.all([
    import(`../../${game.name}/editor/index.js`),
    load(import.meta.url, "editor.css"),
  ]);
  await editor.start(await module.createPicture(editor));
}

/** @implements {Editing.Host} */
class Editor {
  spot = "";
  #server;
  #game;
  #sketch;
  #picture = /** @type {Editing.Picture} */ ({});
  /** @type {Api.SketchForm | undefined} */
  #form;
  /** Why the form is older than the sketch, if the server has refused that or cannot be reached. */
  #trouble = "";
  #asking = false;
  #section = location.hash.slice(1);
  #showRare = false;
  #tabs = html("nav", { class: "editor-tabs row", "aria-label": tr("Parts of the position") });
  #fields = html("section", { class: "editor-fields stack paper" });
  #verdict = html("div", { class: "editor-verdict", role: "status" });
  #main = html("main");
  #undo = roundButton("undo", tr("Undo"), () => {
    this.#sketch.undo();
    this.#changed();
  });

  /** @param {Api.ServerInfo} server @param {Api.GameInfo} game */
  constructor(server, game) {
    this.#server = server;
    this.#game = game;
    this.#sketch = new Sketch(game.name);
  }

  get sketch() {
    return this.#sketch.data;
  }

  /** @param {Editing.Picture} picture */
  async start(picture) {
    this.#picture = picture;
    const handed = read(HANDED, /** @type {{position: unknown, seat: number | null} | null} */ (null));
    write(HANDED, null); // so that a reload keeps the changes
    const source = handed ? { file: handed.position, seat: handed.seat } : this.sketch ? null : {};
    const caveat = source && (await this.#begin(source));
    const title = tr("Position editor");
    const more = roundButton("more", tr("Start afresh, open or download"), () => this.#openMenu());
    const go = [
      button("chart", tr("Study"), () => this.#study(), "primary"),
      button("play", tr("Play on"), () => this.#playOn()),
    ];
    this.#main.append(picture.element, this.#fields);
    const foot = html(
      "footer",
      { class: "editor-foot row wrap" },
      this.#verdict,
      html("div", { class: "actions" }, go),
    );
    const bar = topBar(html("h1", { class: "clipped" }, title), this.#undo, more);
    await this.#ask();
    showPage("position-editor column", title, bar, this.#tabs, this.#main, foot);
    this.#sketch.watch(() => this.#changed());
    addEventListener("online", () => this.#ask());
    if (caveat) notify(caveat);
  }

  /** @param {Editing.Path} path @param {unknown} value */
  change(path, value) {
    const kept = this.#sketch.kept;
    this.#sketch.change(path, value);
    if (kept && !this.#sketch.kept) notify(tr("This browser cannot keep the position, so do not reload."), "trouble");
    this.#changed();
  }

  /** @param {string} spot */
  choose(spot) {
    this.spot = spot;
    this.#draw();
  }

  /** @param {string} section */
  open(section) {
    [this.#section, this.spot] = [section, ""];
    history.replaceState(null, "", `#${section}`);
    this.#draw();
    scrollTo(0, 0);
    this.#fields.scrollTo(0, 0);
  }

  /**
   * Takes a new sketch, which undo can take back. One of another game goes to that game's editor.
   * @param {object} source
   */
  async #begin(source) {
    /** @type {Api.Sketched} */
    const made = await request("POST", "sketches", { body: { game: this.#game.name, ...source } });
    (made.game === this.#game.name ? this.#sketch : new Sketch(made.game)).change([], made.sketch);
    if (made.game !== this.#game.name) await leaveFor(pathTo("editor", made.game));
    return made.caveat;
  }

  #changed() {
    this.#draw();
    this.#ask();
  }

  /** One request at a time, until the form is that of the latest sketch. */
  async #ask() {
    if (this.#asking) return;
    this.#asking = true;
    set(this.#main, { "aria-busy": true });
    for (let asked; asked !== this.sketch; ) {
      asked = this.sketch;
      try {
        [this.#form, this.#trouble] = [await this.#sketch.form(), ""];
      } catch (trouble) {
        if (!(trouble instanceof Refusal)) throw trouble;
        this.#trouble = trouble.message;
      }
    }
    this.#asking = false;
    this.#draw();
    set(this.#main, { "aria-busy": null });
  }

  #draw() {
    set(this.#undo, { disabled: !this.#sketch.canUndo });
    this.#drawVerdict();
    if (!this.#form) return void patch(this.#fields, html("p", {}, this.#trouble), this.#afresh());
    const { sections, picture } = this.#form;
    const section = sections.find(({ name }) => name === this.#section) ?? sections[0];
    const tab = (/** @type {Api.FormSection} */ { name, title }) =>
      pushButton({ class: "clipped", "aria-current": name === section.name, onclick: () => this.open(name) }, title);
    patch(this.#tabs, sections.map(tab));
    this.#picture.draw(picture, section);
    const shown = section.entries.filter(({ spot }) => !spot || spot === this.spot);
    const [usual, rare] = [false, true].map((folded) => shown.filter((entry) => entry.rare === folded));
    const unfold = () => {
      this.#showRare = !this.#showRare;
      this.#draw();
    };
    const folder = { class: "button quiet", "aria-expanded": this.#showRare, onclick: unfold };
    this.#fields.hidden = !section.entries.length;
    patch(
      this.#fields,
      section.meaning && !this.spot ? meaning(section.meaning) : null,
      usual.map((entry) => this.#field(entry)),
      rare.length > 0 && pushButton(folder, icon(this.#showRare ? "minus" : "plus"), tr("More")),
      this.#showRare ? rare.map((entry) => this.#field(entry)) : null,
    );
  }

  /** @param {Api.FormEntry} entry */
  #field(entry) {
    const own = () => offers().map(({ deck, label }) => ({ value: deck, label, art: [] }));
    return entryField(entry, {
      at: (path) => this.#sketch.at(path),
      change: (path, value) => this.change(path, value),
      items: (list) => [...(this.#form?.lists[list] ?? []), ...(list === DECKS ? own() : [])],
      art: (piece, large) => this.#picture.art(piece, large),
    });
  }

  /** It has a fixed height, so that no field moves under a finger. A tap shows all of it. */
  #drawVerdict() {
    const faults = this.#trouble ? [this.#trouble] : (this.#form?.faults ?? []);
    const lines = faults.length ? faults : [tr("This position is possible."), this.#form?.unknown ?? ""];
    const title = faults.length ? trn("{count} thing to mend", "{count} things to mend", faults.length) : lines[0];
    const onclick = () => {
      this.#ask();
      openDialog(
        title,
        (faults.length ? lines : lines.slice(1)).map((line) => html("p", {}, line)),
      );
    };
    const sign =
      faults.length > 1 ? html("b", { class: "disc" }, faults.length) : icon(faults[0] ? "warning" : "check");
    const words = html("span", {}, faults[0] ?? lines.join(" "));
    patch(this.#verdict, pushButton({ class: `row ${faults.length ? "impossible" : ""}`, onclick }, sign, words));
  }

  /** @param {object} source */
  async #replace(source) {
    const caveat = await this.#begin(source);
    /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog[open]"))?.close();
    await this.#ask();
    notify(caveat || tr("Undo brings back the position that was here."));
  }

  #afresh() {
    return button("again", tr("Start afresh"), () => this.#replace({}));
  }

  #openMenu() {
    const chooser = fileChooser(".json,application/json", async (file) => this.#replace({ file: await dataIn(file) }));
    const others = this.#server.games.filter((game) => game !== this.#game);
    const choices = [
      this.#afresh(),
      button("upload", tr("Open a position or a record"), () => chooser.click()),
      button("download", tr("Download the position"), () => this.#download()),
      meaning(tr("The file has a sample of all that you left unknown.")),
      ...others.map((game) => linkButton("next", game.title, pathTo("editor", game.name), "quiet")),
    ];
    openDialog(this.#game.title, [...choices, chooser], "narrow");
  }

  async #download() {
    const { position } = await this.#sketch.completed();
    const file = new Blob([JSON.stringify(position), "\n"], { type: "application/json" });
    saveFile(file, `mythtable-${this.#game.name}-position.json`);
  }

  async #study() {
    const { position, seat } = await this.#sketch.completed();
    const { openStudy } = await import("../study/opening.js");
    await openStudy({ position, seat }, { choose: true });
  }

  async #playOn() {
    await this.#sketch.completed(); // so that a refusal is told here, where it can be mended
    await leaveFor(`${pathTo("new", this.#game.name)}?sketch`);
  }
}

/** @param {File} file */
async function dataIn(file) {
  const data = await new Response(file).json().catch(() => null);
  if (data?.constructor !== Object) throw new Refusal(tr("That file is not a position or a record."), 422);
  return data;
}
