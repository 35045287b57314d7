// The table's dialog: who sits where, what can be done about it, and how the page behaves.

import { openDialog } from "../../kit/dialogs.js";
import { html } from "../../kit/dom.js";
import { setTempo } from "../../kit/motion.js";
import { patch } from "../../kit/reconcile.js";
import { action, attempt, request } from "../api.js";
import { field, menu, switcher } from "../fields.js";
import { button } from "../page.js";
import { download } from "../records.js";
import { paceField } from "../room/options.js";
import { invitationPath, share } from "../sharing.js";
import { offerSpareKey } from "../spare-key.js";
import { read, write } from "../storage.js";
import { botName, isPerson, valueName, warnings } from "../words.js";
import { chosenTempo, TEMPOS } from "./frame-queue.js";
import { proposeEnd } from "./notices/early-end.js";

/** @typedef {import("../routes.js").Table} Table */
/** @typedef {{table: Table, frame: import("../../kit/board.js").Frame, module: import("../../kit/board.js").GameModule}} Latest */

const MOVE = "Open this on your other device. It works once, and this one then stops holding the seat.";
const AGAIN =
  "For a friend whose browser has lost the seat. It works once, and shows them a code, with which another friend at the table lets them in.";
const ON_OFF = [
  { value: "on", label: "On" },
  { value: "off", label: "Off" },
];

export class Settings {
  #visit;
  #body = html("div", { class: "table-settings" });
  /** @type {Latest | undefined} */
  #latest;

  /** @param {import("../live/types.js").Visit} visit */
  constructor(visit) {
    this.#visit = visit;
  }

  open() {
    openDialog("This table", this.#body, "wide");
    this.#draw();
  }

  /**
   * @param {Table} table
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
    const seats = html(
      "ul",
      {},
      table.seats.map((_, seat) => this.#seatRow(latest, seat)),
    );
    const left = html(
      "section",
      {},
      html("h3", {}, "Players"),
      seats,
      this.#links(table),
      html("h3", {}, "Options"),
      this.#options(table),
    );
    patch(this.#body, left, html("section", {}, html("h3", {}, "Pace and sound"), this.#preferences(table)));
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
    const live = isPerson(seat) && !table.over;
    const players = [
      { value: "", label: "Plays in person" },
      ...Object.keys(server.bots).map((level) => ({ value: level, label: `${botName(level)} stands in` })),
    ];
    const standIn = (/** @type {string} */ level) =>
      this.#change(`/seats/${index}`, { stand_in: level || null }, token);
    const invite = (/** @type {string} */ heading, /** @type {string} */ about) =>
      action(async () => {
        const { invitation } = await request("POST", `tables/${keys.id}/seats/${index}/invitation`, { token });
        await share(heading, about, invitationPath(keys.id, invitation));
      });
    const lost = keys.host && !own && seat.player === "friend" && !seat.present && !table.rematch;
    const approver = table.seats.some((other, number) => number !== index && other.player === "friend");
    const spareKey = action(() => offerSpareKey(keys, index, seat.has_spare_key));
    return html(
      "li",
      {},
      html(
        "p",
        {},
        module.emblem(frame, index),
        " ",
        html("strong", {}, title),
        " ",
        html("bdi", {}, name),
        away && html("em", {}, " away"),
      ),
      live && token && menu(players, seat.stand_in ?? "", standIn, { "aria-label": `Who plays for ${title}` }),
      live && own && button("device", "Move", invite(`Move ${title}'s seat`, MOVE)),
      live && own && button("link", "Spare key", spareKey),
      lost && approver && button("link", "Invite again", invite(`Invite ${name} again`, AGAIN)),
    );
  }

  /** @param {Table} table */
  #links(table) {
    const about = "Anybody with this link can watch. They see no hand and no secret until the game is over.";
    const watch = button(
      "eye",
      "Link for spectators",
      action(() => share("Invite spectators", about, `/t/${table.id}`)),
    );
    const save = button(
      "download",
      "Download the record",
      action(() => download(table, this.#visit.keys.seats.get(table.you.seat ?? -1) ?? null)),
    );
    save.disabled = !table.you.can_download;
    const why =
      save.disabled &&
      html("p", { class: "meaning" }, "The record shows everybody's secrets, so it waits for the end.");
    const { keys } = this.#visit;
    const end = action(async () => (await proposeEnd(keys, table)) && this.#body.closest("dialog")?.close());
    const ender = !table.over && keys.seats.size > 0 && button("close", "End the game", end);
    return html("div", { class: "table-links" }, watch, ender, save, why);
  }

  /** @param {Table} table */
  #options(table) {
    const rows = this.#visit.game.options
      .filter((option) => !option.per_seat)
      .map((option) =>
        html("div", {}, html("dt", {}, option.label), html("dd", {}, valueName(option, table.options[option.name]))),
      );
    const hints = html("div", {}, html("dt", {}, "Hints"), html("dd", {}, table.hints ? "Allowed" : "Off"));
    return [
      html("dl", {}, rows, hints),
      ...warnings(table).map(({ meaning }) => html("p", { class: "advice" }, meaning)),
    ];
  }

  /** @param {Table} table */
  #preferences(table) {
    const token = this.#visit.keys.toRun(table.seats);
    const tempo = switcher("tempo", TEMPOS, String(chosenTempo()), (value) => {
      write("tempo", value);
      setTempo(chosenTempo());
    });
    return [
      paceField(table.pace, token ? (pace) => this.#change("", { pace }, token) : undefined),
      field("Animations", tempo, "How moves are acted out on this device."),
      field(
        "Chime",
        switcher("chime", ON_OFF, read("chime", "on"), (value) => write("chime", value)),
        "Sounds when your turn comes and you are in another window.",
      ),
    ];
  }
}
