// What a live table and a replay share: the top bar, the board, the log, and the staging that feeds them.

import { load } from "../../kit/assets.js";
import { fill, html, icon, set } from "../../kit/dom.js";
import { patch } from "../../kit/reconcile.js";
import { showTip, tip } from "../../kit/tooltip.js";
import { learnPhrases, tr } from "../../kit/words.js";
import { action, request } from "../api.js";
import { moduleOf } from "../games.js";
import { button, focusPrompt, shortcuts, showPage, topBar } from "../page.js";
import { warnings } from "../words.js";
import { FrameQueue } from "./frame-queue.js";
import { Log } from "./log.js";
import { SidePanel } from "./side-panel.js";

/**
 * @typedef {object} Scene
 * @property {Kit.Frame} frame
 * @property {Kit.GameEvent[]} events
 * @property {number} round
 * @property {number} number its version, or its moment
 * @property {() => void} [begin] called when its turn comes
 * @property {() => unknown} [end] called once it is on the board
 */
/**
 * @typedef {object} Parts
 * @property {Omit<Kit.Controller, "legend" | "orders">} controller
 * @property {Kit.Child[]} buttons for the top bar
 * @property {Kit.Child | Kit.Child[]} [above] the board
 * @property {Kit.Child} [below]
 * @property {import("../live/chat.js").Chat} [chat]
 * @property {Record<string, string>} [keys] in place of those for playing
 * @property {() => void} settled called when everything so far has been shown
 */
/** @typedef {Awaited<ReturnType<typeof showScreen>>} Screen */

const KEYS = { [tr("Esc")]: tr("Cancel, or skip an animation"), L: tr("The log"), "?": tr("These rules") };
const WATCHING = tr(
  "This browser holds no seat here. If you have lost yours, sign in to your profile, or ask the host to invite you again.",
);

/**
 * @param {Api.GameInfo} game
 * @param {string} path of the routes that have its legend and reference, such as a table's
 * @param {Parts} parts
 */
export async function showScreen(game, path, { controller, buttons, above, below, chat, keys, settled }) {
  /** @type {[Kit.GameModule, Api.Legend, unknown]} */
  const [module, { legend }] = await Promise.all([
    moduleOf(game),
    request("GET", `${path}/legend`),
    load(import.meta.url, "table.css", "dialogs.css"),
  ]);
  learnPhrases(/** @type {any} */ (legend).phrases);
  const board = await module.createBoard({ ...controller, legend, orders: game.orders });
  const log = new Log(module);
  const foot = html("div", { class: "foot" }, below);
  const side = new SidePanel(log, chat, foot);
  const heading = html("h1", {}, game.title);
  const round = html("p", { class: "round-count" });
  const badges = html("div", { class: "badges" });
  const skip = button("skip", tr("Skip"), () => staging.skip(), "quiet skip");
  const cell = html("div", { class: "board-cell" }, board.element);
  const main = html("main", { class: "column" }, above, cell, foot, log.herald);
  // On a page that scrolls, whatever a board keeps in sight must stand clear of the foot.
  new ResizeObserver(() => main.style.setProperty("--foot", `${foot.offsetHeight}px`)).observe(foot);

  /** @type {FrameQueue<Scene>} */
  const staging = new FrameQueue(
    async (scene) => {
      scene.begin?.();
      await board.show(scene.frame, scene.events);
      log.show(scene.frame, scene.events);
      await scene.end?.();
      fill(round, tr("Round {round}", { round: scene.round }));
      set(main, { "data-shown": scene.number, "data-seat": scene.frame.seat ?? "none" });
    },
    (busy) => {
      set(main, { "data-staging": busy });
      if (!busy && document.activeElement === skip) focusPrompt();
      skip.classList.toggle("offered", busy);
      if (!busy) settled();
    },
  );

  /** @type {Record<string, Record<string, string>>} */
  let lists = {};
  /** @type {{chapters: Api.Chapter[]} | undefined} */
  let reference;
  const openRules = action(async () => {
    reference ??= await request("GET", `${path}/reference`); // first, since it can say that the server is away
    const { openReference } = await import("../reference/reference.js");
    await openReference(game.title, reference?.chapters ?? [], board.picture.bind(board), lists);
  });
  const rules = button("book", tr("Rules"), openRules, "quiet");
  const tools = html("nav", { "aria-label": tr("Table") }, skip, buttons, rules, side.toggle);
  showPage("table", game.title, topBar(heading, round, badges, tools), main, side.element);
  shortcuts({ "?": openRules, l: () => side.flip(), escape: () => staging.skip() });

  /**
   * Shows the rule set, and whatever every seat must be told.
   * @param {Api.Table} table
   */
  function label(table, watching = false) {
    fill(set(heading, { translate: table.name ? "no" : null }), table.name ?? game.title);
    const ruleSets = game.options.find((option) => option.name === "rules")?.choices;
    const inUse = ruleSets?.find((choice) => choice.value === table.options.rules);
    const live = table.stage === "playing";
    const warned = table.stage === "record" ? [] : warnings(table);
    patch(
      badges,
      inUse && badge("book", tr("{name} rules", { name: inUse.label }), inUse.meaning),
      table.rated && badge("cup", tr("Rated"), tr("This game counts towards its players' ratings.")),
      live && table.hints && badge("lamp", tr("Hints"), tr("Every player at this table may ask the coach for a hint.")),
      live && watching && badge("eye", tr("Watching"), WATCHING),
      [...new Set(warned.map(({ kind }) => kind))].map((kind) => {
        const alike = warned.filter((warning) => warning.kind === kind);
        return badge(alike[0].symbol, alike[0].label, alike.map(({ meaning }) => meaning).join(" "));
      }),
    );
    lists = {
      ...(inUse && { [tr("Rule set")]: { [inUse.label]: inUse.meaning } }),
      [tr("Keys")]: {
        ...(keys ?? module.keys),
        ...(live && table.hints && { I: tr("A hint") }),
        ...(table.lesson && { G: tr("Go to the lesson's card") }),
        ...KEYS,
      },
    };
  }

  /**
   * For a screen that has no table to label.
   * @param {Record<string, string>} [more]
   */
  function listKeys(more) {
    lists = { [tr("Keys")]: { ...(keys ?? module.keys), ...more, ...KEYS } };
  }
  const [point, putBack, picture] = [board.point.bind(board), board.putBack.bind(board), board.picture.bind(board)];
  return { module, staging, label, listKeys, side, point, putBack, picture };
}

/**
 * @param {string} symbol
 * @param {string} label
 * @param {string} meaning
 */
function badge(symbol, label, meaning) {
  const element = html("button", { class: `badge row badge-${symbol}`, type: "button" });
  fill(element, icon(symbol), html("span", {}, label));
  element.onclick = (event) => showTip(/** @type {Element} */ (event.currentTarget));
  return tip(element, meaning);
}
