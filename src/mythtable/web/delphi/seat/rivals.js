// The other players at a glance. A click puts that player's whole board in the place of one's own.

import { html, pushButton, set } from "../../kit/dom.js";
import { keep, patch } from "../../kit/reconcile.js";
import { tip, tipText } from "../../kit/tooltip.js";
import { joined, series, tr, trn } from "../../kit/words.js";
import { amount, art, favorArt, godArt, shieldArt } from "../pieces.js";

export class Rivals {
  element = html("section", { class: "d-rivals", "aria-label": tr("Players") });
  #watch;

  /** @param {(seat: number) => void} watch */
  constructor(watch) {
    this.#watch = watch;
  }

  /**
   * @param {Delphi.Play} play
   * @param {number} shown the seat whose board is open
   */
  draw(play, shown) {
    const { frame, legend, players } = play;
    const first = frame.seat === null ? 0 : frame.seat + 1;
    const rivals = [...players.slice(first), ...players.slice(0, first)].filter((player) => !player.own);
    const create = (/** @type {Delphi.Player} */ { seat, colour }) =>
      pushButton({ "data-colour": colour, onclick: () => this.#watch(seat) });
    keep(this.element, rivals, (rival) => rival.colour, create).forEach((button, place) => {
      const rival = rivals[place];
      const { seat, title } = rival;
      set(button, { class: frame.toMove === seat ? "d-rival deciding" : "d-rival", "aria-pressed": seat === shown });
      tip(button, () => tipText(tr("See {player}'s whole board", { player: title }), summary(legend, rival)));
      patch(button, glance(legend, rival));
    });
  }
}

/**
 * @param {Delphi.Legend} legend
 * @param {Delphi.Player} player
 */
function glance(legend, player) {
  const { title, name, away, cards, tiles, home } = player;
  const [tasks, done] = [tiles.length, tiles.length - player.tasks_left];
  const [count, limit] = [player.injuries.length, player.injury_limit.in_all];
  const hurt = amount("wound", `${count}/${limit}`, tr("Injuries: {count} of {limit}", { count, limit }));
  hurt.classList.toggle("grave", player.must_recover);
  const held = amount("draw", cards.length, trn("{count} Oracle card", "{count} Oracle cards", cards.length));
  const sitter = html("span", { translate: "no" }, away ? tr("{name} (away)", { name }) : name);
  const who = html("span", { class: "d-who clipped" }, html("b", {}, title), " ", sitter);
  const gods = readyGods(legend, player).map((god) => godArt(legend, god));
  const dice = player.dice.map((colour) => art("die", colour));
  const cargo = player.cargo.map((item) => art(item.kind, item.colour));
  const freight = html("span", { class: "d-freight" }, cargo);
  const notches = tiles.map((_, n) => html("i", { class: n < done ? "done" : null }));
  const progress = trn("{done} of {count} task is done.", "{done} of {count} tasks are done.", tasks, { done });
  const line = { class: "d-line row" };
  return [
    art("ship", player.colour),
    html("span", line, who, gods, html("span", { class: "d-dice", "data-dice": player.seat }, dice)),
    html("span", line, favorArt(player.favor), shieldArt(player.shield), held, hurt, freight),
    html("span", { class: "d-notches" }, notches),
    html("span", { class: "d-score", "aria-hidden": true }, home && art("zeus"), html("b", {}, done), `/${tasks}`),
    html("span", { class: "unseen" }, joined(progress, summary(legend, player))),
  ];
}

/**
 * What the strip shows only in pictures.
 * @param {Delphi.Legend} legend
 * @param {Delphi.Player} player
 */
function summary(legend, player) {
  const { names } = legend;
  const colours = (/** @type {string[]} */ ids) => series(ids.map((id) => names.colour[id]));
  const [dice, cards, injuries] = [player.dice, player.cards, player.injuries].map(colours);
  const cargo = series(player.cargo.map(({ kind, colour }) => names[kind][colour]));
  const gods = series(readyGods(legend, player).map((god) => names.god[god]));
  return joined(
    player.home && tr("Back at Zeus."),
    dice && tr("Dice: {colours}.", { colours: dice }),
    cards && tr("Oracle cards: {colours}.", { colours: cards }),
    injuries && tr("Injuries: {colours}.", { colours: injuries }),
    cargo && tr("Cargo: {cargo}.", { cargo }),
    gods && tr("On the top row: {gods}.", { gods }),
  );
}

/**
 * @param {Delphi.Legend} legend
 * @param {Delphi.Player} player
 */
function readyGods({ top_row }, { gods }) {
  return Object.keys(gods).filter((god) => gods[god] === top_row);
}
