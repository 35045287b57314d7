// The scenes that are set over the sea: a fight, the Titan, and a passing banner.

import { fill, html, icon, set } from "../../kit/dom.js";
import { animate, pause } from "../../kit/motion.js";
import { capital } from "../../kit/words.js";
import { amount, art } from "../pieces.js";

/** @import { Child } from "../../kit/dom.js" */
/** @import { GameEvent } from "../delphi.js" */
/** @import { Play } from "../move/play.js" */

const TUMBLE = { transform: ["translate(-60%, -70%) rotate(-420deg) scale(.5)", "rotate(14deg) scale(1.12)", "none"] };
const ENTER = { opacity: [0, 1], scale: [0.88, 1] };
// biome-ignore format: the places of a die's pips, in a grid of nine
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export class Scenes {
  #scene = html("div", { class: "d-scenes" });
  #banners = html("div", { class: "d-banners", "aria-hidden": true });
  /** It stays on the sea, while the stage follows a page that scrolls. */
  ribbon = html("p", { class: "d-ribbon d-across", hidden: true }, art("zeus"), "Final round");
  element = html("div", { class: "d-stage" }, this.#banners, this.#scene);

  /**
   * Clears all but what lasts: the final round, and a fight that waits for a decision.
   * @param {Play} play
   * @param {boolean} jumped whether a banner would now be out of date, or another seat's secret
   */
  rest(play, jumped) {
    if (jumped) fill(this.#banners);
    const { view, aids, log, over } = play.frame;
    const final = aids.last_round && !over;
    set(this.ribbon, { hidden: !final });
    this.element.classList.toggle("final", final);
    if (!view.fight || !aids.fight) return fill(this.#scene);
    const roll = log.findLast((event) => event.kind === "battle")?.facts?.roll ?? "";
    const again = play.move("persist")?.meaning;
    const verdict = again ? `Too low. ${capital(again)}.` : "Too low.";
    fill(this.#scene, duel(play, view.turn, view.fight.monster, aids.fight.needed, `${roll}`, verdict).element);
  }

  /**
   * @param {Play} play
   * @param {string} monster
   * @param {GameEvent} battle
   * @param {GameEvent[]} events all that the roll led to
   */
  async fight(play, monster, { seat, facts = {} }, events) {
    const won = events.some((event) => event.kind === "slay");
    const scene = duel(play, seat ?? 0, monster, Number(facts.needed), "", "The die is cast…");
    const fresh = !this.#scene.hasChildNodes();
    fill(this.#scene, scene.element);
    if (fresh) animate(scene.element, ENTER, 150);
    await Promise.all([animate(scene.die, TUMBLE, 550, { easing: "ease-out" }), pause(550)]);
    const hurt = events.some((event) => event.kind === "injury") ? ", and wounded" : "";
    const ended = events.some((event) => event.kind === "retreat");
    fill(scene.roll, `${facts.roll}`);
    fill(scene.verdict, won ? "Victory!" : `Too low${hurt}.${ended ? " The fight is over." : ""}`);
    scene.element.classList.add(won ? "won" : "missed");
    if (won) animate(scene.beast, { rotate: ["0deg", "-14deg"], opacity: [1, 0.45] }, 350);
    else animate(scene.beast, { scale: [1, 1.18, 1] }, 300);
    await pause(won || ended || hurt ? 950 : 300);
  }

  /**
   * @param {Play} play
   * @param {GameEvent} attack
   * @param {GameEvent[]} blows the injuries that it dealt
   * @param {() => void} landed
   */
  async titan({ frame, legend }, attack, blows, landed) {
    const pips = PIPS[Number(attack.facts?.roll) - 1];
    const cells = Array.from({ length: 9 }, () => html("i"));
    const die = html("div", { class: "d-titan-die" }, cells);
    const fates = frame.players.map(({ title }, seat) => {
      const own = blows.filter((blow) => blow.seat === seat);
      const wounds = own.flatMap(({ kind, facts }) => (kind === "injury" ? art("wound", `${facts?.colour}`) : []));
      return html(
        "li",
        { class: wounds.length ? "hurt" : "safe" },
        art("ship", legend.seats[seat]),
        html("b", {}, title),
        amount("shield", frame.view.players[seat].shield),
        html(
          "span",
          { class: "d-fate d-across" },
          wounds,
          wounds.length ? "Hurt" : own.length ? "Hero wards" : "Shielded",
        ),
      );
    });
    // It has its full size from the start, so that the die does not jump as it lands.
    const outcome = [html("p", {}, attack.text), html("ul", {}, fates)];
    for (const part of outcome) part.style.visibility = "hidden";
    const giant = html("div", { class: "d-giant d-across" }, icon("d-titan"), die);
    const scene = html("div", { class: "d-scene d-titan" }, giant, outcome);
    fill(this.#scene, scene);
    animate(scene, ENTER, 180);
    await Promise.all([animate(die, TUMBLE, 550, { easing: "ease-out" }), pause(550)]);
    for (const pip of pips) cells[pip].classList.add("on");
    for (const part of outcome) {
      part.style.visibility = "";
      animate(part, { opacity: [0, 1] }, 200);
    }
    landed();
    await pause(1800);
    scene.remove();
  }

  /**
   * @param {Child} picture
   * @param {string} title
   * @param {string} text
   * @param {number} milliseconds
   */
  async banner(picture, title, text, milliseconds, className = "") {
    const words = html("div", {}, html("strong", {}, title), text && html("p", {}, text));
    const banner = html("div", { class: `d-banner d-across ${className}` }, picture, words);
    this.#banners.append(banner);
    animate(banner, ENTER, 160);
    await pause(milliseconds);
    await animate(banner, { opacity: [1, 0] }, 160);
    banner.remove();
  }
}

/**
 * @param {Play} play
 * @param {number} seat
 * @param {string} monster
 * @param {number} needed
 * @param {string} rolled
 * @param {string} words
 */
function duel({ frame, legend }, seat, monster, needed, rolled, words) {
  const beast = html("div", { class: "d-beast" }, art(`monster-${monster}`));
  const roll = html("b", {}, rolled);
  const die = html("div", { class: "d-battle-die" }, art("battle-die"), roll);
  const verdict = html("p", {}, words);
  const element = html(
    "div",
    { class: "d-scene d-fight", "data-colour": monster },
    html("strong", {}, `${frame.players[seat].title} against the ${legend.monsters[monster]} `, art("pip", monster)),
    beast,
    html("div", { class: "d-needed" }, "Needs", html("b", {}, needed), "or more"),
    die,
    verdict,
  );
  return { element, beast, die, roll, verdict };
}
