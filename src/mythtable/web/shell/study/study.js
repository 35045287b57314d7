// The page of a study: a game's board, with the coach and the variations beside it.

import { load } from "../../kit/assets.js";
import { fill, html, pushButton, set } from "../../kit/dom.js";
import { tr } from "../../kit/words.js";
import { request } from "../api.js";
import { gameNamed } from "../games.js";
import { button } from "../page.js";
import { stillFrame } from "../table/frames.js";
import { showScreen } from "../table/screen.js";
import { botName } from "../words.js";
import { Analysis } from "./analysis.js";
import { botButton, KEYS, listenForKeys, switches, transport } from "./controls.js";
import { copyStudy, openOptions, shareStudy } from "./options.js";
import { Question } from "./question.js";
import { StudyBoard } from "./study-board.js";
import { branchOf, lineTo } from "./tree.js";
import { isHidden, Variations, wordsFor } from "./variations.js";

const ADDRESS_DELAY = 300; // browsers refuse very frequent changes to the address
const wide = matchMedia("(min-width: 1200px)");

/**
 * @param {Api.ServerInfo} server
 * @param {string} id
 */
export async function showStudy(server, id) {
  const path = `studies/${id}`;
  /** @type {[Api.Study, unknown]} */
  const [study] = await Promise.all([request("GET", path), load(import.meta.url, "../coach/coach.css", "study.css")]);
  const game = gameNamed(server, study.game);
  const at = Number(new URLSearchParams(location.search).get("at"));
  const board = new StudyBoard(study, at, { treeChanged: drawTree, leave, arrive, ask });
  /** @type {Kit.Frame | undefined} */
  let frame;
  let addressTimer = 0;

  const question = new Question((piece) => screen.picture(piece));
  const variations = new Variations((node) => board.goTo(node));
  const analysis = new Analysis(path, {
    play,
    point,
    badge,
    tint: (seat, on) => frame && screen.module.tint(frame, seat, on),
  });
  const note = html("textarea", { rows: 2, "aria-label": tr("Note on this step") });
  set(note, { placeholder: tr("Note on this step"), oninput: () => board.setNote(note.value) });
  const promote = button("", tr("Promote"), () => board.promote(), "quiet");
  const remove = button("bin", tr("Delete from here"), () => board.remove(), "quiet");
  const tools = html(
    "div",
    { class: "study-tools" },
    note,
    html("div", { class: "row wrap" }, promote, remove, board.saving.element),
  );
  const pane = html(
    "section",
    { class: "study-pane column", "aria-label": tr("Study") },
    analysis.element,
    variations.element,
    tools,
  );
  const latest = pushButton({ class: "latest-step", onclick: () => screen.side.open() });
  const forks = html("div", { class: "forks row", role: "group", "aria-label": tr("Lines from here") });
  const [settings, bot] = [switches(board), botButton(board)];
  const bar = html("section", { class: "study-bar panel", "aria-label": tr("Study controls") });
  fill(bar, forks, analysis.bar, transport(board), latest, bot);

  const screen = await showScreen({ ...game, orders: {} }, path, {
    controller: {
      play: ({ text }) => board.play(text),
      undo: async () => board.back(),
      hint() {},
      setOrder: async () => {},
      remember() {},
      recall: () => null,
    },
    buttons: [
      !study.yours && button("copy", tr("Make a copy"), () => copyStudy(board), "quiet"),
      button("link", tr("Share"), () => shareStudy(board), "quiet"),
      button("more", tr("More"), () => openOptions(board, game), "quiet"),
    ],
    below: html("div", {}, question.element, bar),
    keys: KEYS,
    settled() {},
  });
  const page = document.getElementById("page");
  page?.classList.add("study");
  screen.side.lead(tr("Study"), "quill", pane);
  const placeSettings = () => (wide.matches ? bar.append(settings) : pane.prepend(settings));
  wide.addEventListener("change", placeSettings);
  placeSettings();
  listenForKeys(board, analysis);
  await board.goTo(board.node);

  /** @param {string} step */
  function play(step) {
    screen.side.giveWay();
    return board.play(step);
  }

  /** Marks would move a small screen about at every step, so there they wait until the column is opened. @param {Kit.Pointing | null} pointing */
  function point(pointing) {
    if (!pointing || (board.scene && !screen.side.element.hidden)) screen.point(pointing);
  }

  /** @param {number} seat */
  function badge(seat) {
    const name = html("span", { class: "unseen" }, study.titles[seat]);
    return html(
      "span",
      { class: "seat-badge", title: study.titles[seat] },
      frame && screen.module.emblem(frame, seat),
      name,
    );
  }

  function drawTree() {
    const focused = variations.draw(board.tree.root, board.onlooker, badge);
    variations.mark(board.node, focused);
    const { name, rules } = study;
    screen.label(/** @type {Api.Table} */ (/** @type {unknown} */ ({ name, stage: "record", options: { rules } })));
    screen.listKeys(screen.module.keys);
    drawNode();
  }

  function drawNode() {
    const { node, onlooker } = board;
    if (note.value !== node.note) note.value = node.note;
    promote.disabled = !branchOf(node);
    remove.disabled = !node.parent;
    const line = lineTo(node);
    const since = line.slice(
      Math.max(
        0,
        line.findLastIndex(({ label }) => label?.kind === "move"),
      ),
    );
    const mover = since[0].label?.seat;
    const seen = since.filter(({ label }, place) => !place || !label || label.told || !isHidden(label, onlooker));
    const words = seen.flatMap((one, place) => [place > 0 && " · ", wordsFor(one, onlooker)]);
    const noted = node.note && html("em", { translate: "no" }, node.note);
    fill(latest, html("span", {}, typeof mover === "number" && badge(mover), words), noted, analysis.best);
    const ways = node.children.length > 1 ? node.children : [];
    forks.hidden = !ways.length;
    fill(
      forks,
      ways.map((child) =>
        pushButton({ class: "button", onclick: () => board.enter(child) }, wordsFor(child, onlooker)),
      ),
    );
  }

  async function leave() {
    analysis.leave();
    variations.mark(board.node);
    drawNode();
    clearTimeout(addressTimer);
    addressTimer = setTimeout(() => history.replaceState(null, "", `?at=${board.node.id}`), ADDRESS_DELAY);
    if (!board.node.children.length) await analysis.anticipate(board.look); // as after a new move
  }

  /** @type {import("./study-board.js").Page["ask"]} */
  function ask(asked, answer) {
    question.show(asked, answer);
    page?.classList.add("asking");
  }

  /** @param {Api.StudyScene} scene */
  function arrive(scene) {
    const { node, look, settings } = board;
    const first = !frame;
    const players = study.titles.map((title, seat) => {
      const level = settings.bots[seat];
      return { title, name: level ? botName(level) : "", bot: Boolean(level), away: false };
    });
    const { to_move: mover, moves } = scene;
    const waiting = mover === null ? tr("Chance decides.") : tr("{title} decides.", { title: study.titles[mover] });
    const prompt = scene.over ? null : (scene.prompt ?? waiting);
    frame = { ...stillFrame(scene, scene.seat, players, scene.log), moves, question: prompt, replay: false };
    if (first) drawTree();
    if (scene.question) ask(scene.question, (step) => board.play(step));
    else question.hide();
    page?.classList.toggle("asking", Boolean(scene.question));
    bot.disabled = mover === null;
    const tried = node.children.flatMap(({ step, label }) => (label?.kind === "move" && step) || []);
    const addNote = (/** @type {string} */ text) => board.setNote([node.note, text].filter(Boolean).join("\n"), node);
    const end = () => void (board.scene === scene && analysis.follow({ look, tried, scene, addNote }));
    screen.staging.add({ frame, events: [], round: scene.round, number: node.id, begin: screen.putBack, end });
  }
}
