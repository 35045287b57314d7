// The scenes that are set over the sea: a fight, the Titan, and a passing banner.

import { fill, html, icon, set } from "../../kit/dom.js";
import { animate, hurried, pause } from "../../kit/motion.js";
import { joined, tr, trNodes } from "../../kit/words.js";
import { art, shieldArt } from "../pieces.js";

const TUMBLE = { transform: ["translate(-60%, -70%) rotate(-420deg) scale(.5)", "rotate(14deg) scale(1.12)", "none"] };
const ENTER = { opacity: [0, 1], scale: [0.88, 1] };
// biome-ignore format: the places of a die's pips, in a grid of nine
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export class Scenes {
  #scene = html("div", { class: "d-scenes" });
  #banners = html("div", { class: "d-banners", "aria-hidden": true });
  /** It stays on the sea, while the stage follows a page that scrolls. */
  ribbon = html("p", { class: "d-ribbon row", hidden: true }, art("zeus"), tr("Final round"));
  element = html("div", { class: "d-stage" }, this.#banners, this.#scene);

  /**
   * Clears all but what lasts: the final round, and a fight that waits for a decision.
   * @param {Delphi.Play} play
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
    const verdict = joined(tr("Too low."), play.move("persist")?.meaning);
    fill(this.#scene, duel(play, view.turn, view.fight.monster, aids.fight.needed, `${roll}`, verdict).element);
  }

  /**
   * @param {Delphi.Play} play
   * @param {Delphi.Frame} frame the one that the roll leads to
   * @param {Kit.GameEvent[]} events all that the roll led to
   */
  async fight(play, { log }, events) {
    const { seat, facts = {} } = events.find((event) => event.kind === "battle") ?? {};
    const monster = play.frame.view.fight?.monster ?? log.findLast((event) => event.kind === "fight")?.facts?.colour;
    if (!monster) return;
    const [won, hurt, ended] = ["slay", "injury", "retreat"].map((kind) => events.some((event) => event.kind === kind));
    const scene = duel(play, seat ?? 0, `${monster}`, Number(facts.needed), "", tr("The die is cast…"));
    const fresh = !this.#scene.hasChildNodes();
    fill(this.#scene, scene.element);
    if (fresh) animate(scene.element, ENTER, 150);
    await Promise.all([animate(scene.die, TUMBLE, 550, { easing: "ease-out" }), pause(550)]);
    const miss = hurt ? tr("Too low, and wounded.") : tr("Too low.");
    fill(scene.roll, `${facts.roll}`);
    fill(scene.verdict, won ? tr("Victory!") : joined(miss, ended && tr("The fight is over.")));
    scene.element.classList.add(won ? "won" : "missed");
    if (won) animate(scene.beast, { rotate: ["0deg", "-14deg"], opacity: [1, 0.45] }, 350);
    else animate(scene.beast, { scale: [1, 1.18, 1] }, 300);
    await pause(won || ended || hurt ? 950 : 300);
  }

  /**
   * @param {Delphi.Play} play
   * @param {Kit.GameEvent[]} events
   * @param {() => void} landed draws what the roll did
   */
  async titan({ players }, events, landed) {
    if (hurried()) return landed();
    const [attack, ...after] = events.slice(events.findIndex((event) => event.kind === "titan"));
    const pips = PIPS[Number(attack.facts?.roll) - 1];
    const cells = Array.from({ length: 9 }, () => html("i"));
    const die = html("div", { class: "d-titan-die" }, cells);
    const fates = players.map(({ seat, colour, title, shield }) => {
      const own = after.filter((event) => event.seat === seat && ["injury", "ward"].includes(event.kind));
      const wounds = own.flatMap(({ kind, facts }) => (kind === "injury" ? art("wound", `${facts?.colour}`) : []));
      // Translators: what the Titan's attack did to a player.
      const word = wounds.length ? tr("Hurt") : own.length ? tr("Hero wards") : tr("Shielded");
      const fate = html("span", { class: "d-fate row" }, wounds, word);
      const ship = [art("ship", colour), html("b", {}, title), shieldArt(shield)];
      return html("li", { class: wounds.length ? "hurt" : null }, ship, fate);
    });
    // It has its full size from the start, so that the die does not jump as it lands.
    const outcome = [html("p", {}, attack.text), html("ul", {}, fates)];
    for (const part of outcome) part.style.visibility = "hidden";
    const giant = html("div", { class: "d-giant row" }, icon("d-titan"), die);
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
   * @param {Kit.Child} picture
   * @param {string} title
   * @param {string} text
   * @param {number} milliseconds
   */
  async banner(picture, title, text, milliseconds, className = "") {
    const words = html("div", {}, html("strong", {}, title), text && html("p", {}, text));
    const banner = html("div", { class: `d-banner row ${className}` }, picture, words);
    this.#banners.append(banner);
    animate(banner, ENTER, 160);
    await pause(milliseconds);
    await animate(banner, { opacity: [1, 0] }, 160);
    banner.remove();
  }
}

/**
 * @param {Delphi.Play} play
 * @param {number} seat
 * @param {string} monster
 * @param {number} needed
 * @param {string} rolled
 * @param {string} words
 */
function duel({ players, legend }, seat, monster, needed, rolled, words) {
  const title = tr("{who} against {monster}", { who: players[seat].title, monster: legend.names.foe[monster] });
  const beast = html("div", { class: "d-beast" }, art(`monster-${monster}`));
  const roll = html("b", {}, rolled);
  const die = html("div", { class: "d-battle-die centred" }, art("battle-die"), roll);
  const verdict = html("p", {}, words);
  const element = html(
    "div",
    { class: "d-scene d-fight centred", "data-colour": monster },
    html("strong", {}, title, " ", art("pip", monster)),
    beast,
    // Translators: {roll} is a large number, on a line of its own.
    html("div", { class: "d-needed" }, trNodes("Needs {roll} or more", { roll: html("b", {}, needed) })),
    die,
    verdict,
  );
  return { element, beast, die, roll, verdict };
}
