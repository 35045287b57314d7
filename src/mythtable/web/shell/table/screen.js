// What a live table and a replay share: the top bar, the board, the log, and the staging that feeds them.

import { load } from "../../kit/assets.js";
import { fill, html, icon, set } from "../../kit/dom.js";
import { patch } from "../../kit/reconcile.js";
import { showTip, tip } from "../../kit/tooltip.js";
import { action, request } from "../api.js";
import { moduleOf } from "../games.js";
import { button, focusPrompt, shortcuts, showPage, topBar } from "../page.js";
import { warnings } from "../words.js";
import { FrameQueue } from "./frame-queue.js";
import { Log } from "./log.js";
import { SidePanel } from "./side-panel.js";

/** @typedef {import("../../kit/board.js").Frame} Frame */
/** @typedef {import("../../kit/dom.js").Child} Child */
/**
 * @typedef {object} Scene
 * @property {Frame} frame
 * @property {import("../../kit/board.js").GameEvent[]} events
 * @property {number} round
 * @property {number} number its version, or its moment
 * @property {() => void} [begin] called when its turn comes
 * @property {() => unknown} [end] called once it is on the board
 */
/**
 * @typedef {object} Parts
 * @property {Omit<import("../../kit/board.js").Controller, "legend" | "orders">} controller
 * @property {Child[]} buttons for the top bar
 * @property {Child | Child[]} [above] the board
 * @property {Child} [below]
 * @property {import("../live/chat.js").Chat} [chat]
 * @property {Record<string, string>} [keys] in place of those for playing
 * @property {() => void} settled called when everything so far has been shown
 */
/** @typedef {Awaited<ReturnType<typeof showScreen>>} Screen */

const KEYS = { Esc: "Cancel, or skip an animation", L: "The log", "?": "These rules" };
const WATCHING =
  "This browser holds no seat here. If you have lost yours, open your spare key, or ask the host to invite you again.";

/**
 * @param {import("../routes.js").GameInfo} game
 * @param {string} id
 * @param {Parts} parts
 */
export async function showScreen(game, id, { controller, buttons, above, below, chat, keys, settled }) {
  /** @type {[import("../../kit/board.js").GameModule, import("../routes.js").Legend, unknown]} */
  const [module, { legend }] = await Promise.all([
    moduleOf(game),
    request("GET", `tables/${id}/legend`),
    load(import.meta.url, "table.css", "dialogs.css"),
  ]);
  const board = await module.createBoard({ ...controller, legend, orders: game.orders });
  const log = new Log(module);
  const foot = html("div", { class: "foot" }, below);
  const side = new SidePanel(log, chat, foot);
  const round = html("p", { class: "round-count" });
  const badges = html("div", { class: "badges" });
  const skip = button("skip", "Skip", () => staging.skip(), "quiet skip");
  const main = html("main", {}, above, html("div", { class: "board-cell" }, board.element), foot, log.herald);
  // On a page that scrolls, whatever a board keeps in sight must stand clear of the foot.
  new ResizeObserver(() => main.style.setProperty("--foot", `${foot.offsetHeight}px`)).observe(foot);

  /** @type {FrameQueue<Scene>} */
  const staging = new FrameQueue(
    async (scene) => {
      scene.begin?.();
      await board.show(scene.frame, scene.events);
      log.show(scene.frame, scene.events);
      await scene.end?.();
      fill(round, `Round ${scene.round}`);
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
  /** @type {{chapters: import("../routes.js").Chapter[]} | undefined} */
  let reference;
  const rules = action(async () => {
    reference ??= await request("GET", `tables/${id}/reference`); // first, since it can say that the server is away
    const { openReference } = await import("../reference/reference.js");
    await openReference(game.title, reference?.chapters ?? [], board.picture.bind(board), lists);
  });
  const tools = html(
    "nav",
    { "aria-label": "Table" },
    skip,
    buttons,
    button("book", "Rules", rules, "quiet"),
    side.toggle,
  );
  showPage("table", game.title, topBar(html("h1", {}, game.title), round, badges, tools), main, side.element);
  shortcuts({ "?": rules, l: () => side.flip(), escape: () => staging.skip() });

  /**
   * Shows the rule set, and whatever every seat must be told.
   * @param {import("../routes.js").Table} table
   */
  function label(table, watching = false) {
    const ruleSets = game.options.find((option) => option.name === "rules")?.choices;
    const inUse = ruleSets?.find((choice) => choice.value === table.options.rules);
    const live = table.stage === "playing";
    const warned = table.stage === "record" ? [] : warnings(table);
    patch(
      badges,
      inUse && badge("book", `${inUse.label} rules`, inUse.meaning),
      live && table.hints && badge("lamp", "Hints", "Every player at this table may ask the coach for a hint."),
      live && watching && badge("eye", "Watching", WATCHING),
      [...new Set(warned.map(({ label }) => label))].map((label) => {
        const alike = warned.filter((warning) => warning.label === label);
        return badge(alike[0].symbol, label, alike.map(({ meaning }) => meaning).join(" "));
      }),
    );
    lists = {
      ...(inUse && { "Rule set": { [inUse.label]: inUse.meaning } }),
      Keys: {
        ...(keys ?? module.keys),
        ...(live && table.hints && { I: "A hint" }),
        ...(table.lesson && { G: "Go to the lesson's card" }),
        ...KEYS,
      },
    };
  }
  return { module, staging, label, side, point: board.point.bind(board), putBack: board.putBack.bind(board) };
}

/**
 * @param {string} symbol
 * @param {string} label
 * @param {string} meaning
 */
function badge(symbol, label, meaning) {
  const element = html(
    "button",
    { class: `badge badge-${symbol}`, type: "button" },
    icon(symbol),
    html("span", {}, label),
  );
  element.onclick = (event) => showTip(/** @type {Element} */ (event.currentTarget));
  return tip(element, meaning);
}
