// The table's dialog: who sits where, what can be done about it, and how the page behaves.

import { openDialog } from "../../kit/dialogs.js";
import { html } from "../../kit/dom.js";
import { setTempo } from "../../kit/motion.js";
import { patch } from "../../kit/reconcile.js";
import { tr } from "../../kit/words.js";
import { attempt, request } from "../api.js";
import { clockName } from "../clocks/clock-field.js";
import { field, meaning, menu, switcher } from "../fields.js";
import { gameNamed } from "../games.js";
import { languageSwitch } from "../language.js";
import { noticesButton } from "../notices/offer.js";
import { button, linkButton } from "../page.js";
import { pathTo } from "../paths.js";
import { keepSetting, profile } from "../profile/current.js";
import { download } from "../records.js";
import { paceField } from "../room/options.js";
import { nameField } from "../room/table-fields.js";
import { invitationPath, share } from "../sharing.js";
import { read, write } from "../storage.js";
import { botChoices, isPerson, valueName, warnings } from "../words.js";
import { chosenTempo, TEMPOS } from "./frame-queue.js";
import { nameplate } from "./frames.js";
import { proposeEnd, voters } from "./notices/early-end.js";
import { resign } from "./resigning.js";

/** @typedef {{table: Api.Table, frame: Kit.Frame, module: Kit.GameModule}} Latest */

const MOVE = tr("Open this on your other device. It works once, and this one then stops holding the seat.");
const AGAIN = tr(
  "For a friend whose browser has lost the seat. It works once, and shows them a code, with which another friend at the table lets them in.",
);
const ON_OFF = [
  { value: "on", label: tr("On") },
  { value: "off", label: tr("Off") },
];

export class Settings {
  #visit;
  #ahead;
  #body = html("div", { class: "table-settings" });
  /** @type {Latest | undefined} */
  #latest;

  /**
   * @param {Live.Visit} visit
   * @param {import("../ahead/ahead.js").Ahead} ahead
   */
  constructor(visit, ahead) {
    this.#ahead = ahead;
    this.#visit = visit;
  }

  open() {
    openDialog(tr("This table"), this.#body, "wide");
    this.#draw();
  }

  /**
   * @param {Api.Table} table
   * @param {Latest["frame"]} frame
   * @param {Latest["module"]} module
   */
  update(table, frame, module) {
    this.#latest = { table, frame, module };
    this.#draw();
  }

  #draw() {
    const latest = this.#latest;
    if (!latest || !this.#body.isConnected) return;
    const { table } = latest;
    const seats = table.seats.map((_, seat) => this.#seatRow(latest, seat));
    const players = [html("h3", {}, tr("Players")), html("ul", {}, seats), this.#links(table)];
    const left = html("section", { class: "stack" }, players, html("h3", {}, tr("Options")), this.#options(table));
    const right = html("section", { class: "stack" }, html("h3", {}, tr("Pace and sound")), this.#preferences(table));
    patch(this.#body, left, right);
  }

  /**
   * @param {string} path
   * @param {unknown} body
   * @param {string | null} token
   */
  async #change(path, body, token) {
    if (!(await attempt(() => request("PATCH", `tables/${this.#visit.keys.id}${path}`, { body, token })))) this.#draw();
  }

  /**
   * @param {Latest} latest
   * @param {number} index
   */
  #seatRow({ table, frame, module }, index) {
    const { keys, server } = this.#visit;
    const seat = table.seats[index];
    const { name, title, away } = frame.players[index];
    const own = keys.seats.get(index);
    const token = own ?? keys.any;
    const live = isPerson(seat) && !table.over && !seat.resigned;
    const chooser = (!table.rated || seat.stand_in) && (table.clock ? own : token);
    const players = [
      { value: "", label: tr("Plays in person") },
      ...botChoices(gameNamed(server, table.game), seat.stand_in)
        .filter(({ value }) => !table.rated || value === seat.stand_in)
        .map(({ value, label }) => ({ value, label: tr("{bot} stands in", { bot: label }) })),
    ];
    const standIn = (/** @type {string} */ level) =>
      this.#change(`/seats/${index}`, { stand_in: level || null }, token);
    const invite = (/** @type {string} */ heading, /** @type {string} */ about) => async () => {
      const { invitation } = await request("POST", `tables/${keys.id}/seats/${index}/invitation`, { token });
      await share(heading, about, invitationPath(keys.id, invitation));
    };
    const settled = seat.resigned || (live && table.clock && !seat.stand_in);
    const giveUp = async () => (await resign(keys, table, index)) && this.#body.closest("dialog")?.close();
    const plan = () => {
      this.#body.closest("dialog")?.close();
      return this.#ahead.open();
    };
    const lost = keys.host && !own && seat.player === "friend" && !seat.present && !table.rematch && !settled;
    const approver = table.seats.some((other, number) => number !== index && other.player === "friend");
    const plate = nameplate(module.emblem(frame, index), frame.players[index]);
    const label = tr("Who plays for {title}", { title });
    return html(
      "li",
      { class: "row wrap" },
      html("p", {}, plate, away && [" ", html("em", {}, tr("away"))]),
      live && chooser && menu(players, seat.stand_in ?? "", standIn, { "aria-label": label }),
      live &&
        own &&
        !table.you.club &&
        button("device", tr("Move seat"), invite(tr("Move {title}'s seat", { title }), MOVE)),
      index === this.#ahead.seat && button("quill", tr("Answer ahead"), plan),
      live && own && button("flag", tr("Resign"), giveUp),
      lost && approver && button("link", tr("Invite again"), invite(tr("Invite {name} again", { name }), AGAIN)),
    );
  }

  /** @param {Api.Table} table */
  #links(table) {
    const about = tr("Anybody with this link can watch. They see no hand and no secret until the game is over.");
    const { keys } = this.#visit;
    const watch = button("eye", tr("Link for spectators"), () =>
      share(tr("Invite spectators"), about, pathTo("t", table.id)),
    );
    const save = button("download", tr("Download the record"), () => download(table, keys.of(table.you.seat)));
    save.disabled = !table.you.can_download;
    const why = save.disabled && meaning(tr("The record shows everybody's secrets, so it waits for the end."));
    const end = async () => (await proposeEnd(keys, table)) && this.#body.closest("dialog")?.close();
    const ender = voters(keys, table).length > 0 && button("close", tr("End the game"), end);
    const devices =
      profile && keys.seats.size > 0 && linkButton("person", tr("Play on another device"), pathTo("profile"));
    return html("div", { class: "table-links wrap" }, watch, devices, ender, save, why);
  }

  /** @param {Api.Table} table */
  #options(table) {
    const rows = this.#visit.game.options
      .filter((option) => !option.per_seat)
      .map((option) => [option.label, valueName(option, table.options[option.name])])
      .concat([
        [tr("Clock"), clockName(table.clock)],
        [tr("Hints"), table.hints ? tr("Allowed") : tr("Off")],
      ])
      .map(([label, value]) => html("div", {}, html("dt", {}, label), html("dd", {}, value)));
    const { host } = this.#visit.keys;
    const name = host && nameField(table.name, (given) => this.#change("", { name: given }, host));
    const warned = warnings(table).map((warning) => html("p", { class: "advice" }, warning.meaning));
    return [name, html("dl", { class: "wrap" }, rows), ...warned];
  }

  /** @param {Api.Table} table */
  #preferences(table) {
    const token = this.#visit.keys.toRun(table.seats);
    const tempo = switcher("tempo", TEMPOS, String(chosenTempo()), (value) => {
      write("tempo", value);
      setTempo(chosenTempo());
    });
    const chime = switcher("chime", ON_OFF, read("chime", "on"), (value) => keepSetting("chime", value));
    return [
      paceField(table.pace, token ? (pace) => this.#change("", { pace }, token) : undefined),
      field(tr("Animations"), tempo, tr("How moves are acted out on this device.")),
      field(tr("Chime"), chime, tr("Sounds when your turn comes and you are in another window.")),
      this.#visit.keys.seats.size > 0 && noticesButton(),
      languageSwitch(),
    ];
  }
}
