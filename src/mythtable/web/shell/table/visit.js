// Arriving at a table: taking an invitation, connecting, and showing the waiting room or the game.

import { notify } from "../../kit/dialogs.js";
import { html } from "../../kit/dom.js";
import { Refusal } from "../api.js";
import { Chat } from "../chat.js";
import { Connection } from "../connection.js";
import { gameNamed } from "../games.js";
import { Keys } from "../keyring.js";
import { showTrouble } from "../page.js";
import { showWaitingRoom } from "../room/waiting.js";
import { answerInvitation } from "./invitation.js";
import { showPlay } from "./play.js";

/** @typedef {import("../connection.js").Listener["table"]} Receiver */
/**
 * @typedef {object} Visit
 * @property {import("../routes.js").ServerInfo} server
 * @property {import("../routes.js").GameInfo} game
 * @property {Keys} keys
 * @property {Chat} chat
 * @property {Connection} connection
 */

// A line that comes back at once is not worth a word.
const PATIENCE = 700;

/**
 * @param {import("../routes.js").ServerInfo} server
 * @param {string} id
 */
export async function visit(server, id) {
  addEventListener("hashchange", () => location.reload()); // an invitation pasted over this table's own address
  const keys = new Keys(id);
  const summary = await keys.refresh();
  if (summary.stage === "record") return location.replace(`/t/${id}/replay`);
  const game = gameNamed(server, summary.game);
  await answerInvitation(game, summary, keys);

  const chat = new Chat(keys);
  /** @type {{waiting: boolean, receiver: Promise<Receiver>} | undefined} */
  let screen;
  const connection = new Connection(id, {
    async table(table, log, events) {
      const waiting = table.stage === "waiting";
      if (screen?.waiting !== waiting) screen = { waiting, receiver: openScreen(waiting, screen?.receiver) };
      chat.setTable(table);
      (await screen.receiver)(table, log, events);
    },
    chat: (messages) => chat.add(messages),
    line: lineNotice(),
    async refused() {
      try {
        await keys.refresh();
        notify("That seat is no longer on this device.");
        connect();
      } catch (trouble) {
        if (!(trouble instanceof Refusal)) throw trouble;
        showTrouble(trouble.message);
      }
    },
  });

  /**
   * @param {boolean} waiting
   * @param {Promise<Receiver>} [before]
   * @returns {Promise<Receiver>}
   */
  async function openScreen(waiting, before) {
    const here = { server, game, keys, chat, connection };
    if (waiting) return showWaitingRoom(here);
    if (before) await Promise.all([before, keys.refresh()]);
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    return showPlay(here);
  }

  // With several seats on this device, nobody's secrets show until that person asks.
  const connect = () => connection.open(keys.seats.size === 1 ? [...keys.seats.values()][0] : keys.onlooker);
  connect();
}

function lineNotice() {
  const notice = html("p", { class: "line-down", role: "alert" }, "The connection is lost. Trying again…");
  let timer = 0;
  return (/** @type {boolean} */ connected) => {
    if (!connected) timer ||= setTimeout(() => document.body.append(notice), PATIENCE);
    else if (timer) {
      clearTimeout(timer);
      timer = 0;
      notice.remove();
    }
  };
}
