// Arriving at a table: taking an invitation, connecting, and showing the waiting room or the game.

import { notify } from "../../kit/dialogs.js";
import { tr } from "../../kit/words.js";
import { queue, Refusal } from "../api.js";
import { gameNamed } from "../games.js";
import { Keys, noteSeen, watchTokens } from "../keyring.js";
import { Chat } from "../live/chat.js";
import { Connection } from "../live/connection.js";
import { ConnectionNotice } from "../live/connection-notice.js";
import { reportLooking } from "../notices/looking.js";
import { showTrouble } from "../page.js";
import { pathTo } from "../paths.js";
import { showWaitingRoom } from "../room/waiting.js";
import { showPlay } from "../table/live-game.js";
import { answerInvitation } from "./invitation.js";

/**
 * @param {Api.ServerInfo} server
 * @param {string} id
 */
export async function visit(server, id) {
  addEventListener("hashchange", () => location.reload()); // an invitation pasted over this table's own address
  const keys = new Keys(id);
  const summary = await keys.refresh();
  if (summary.stage === "record") return location.replace(pathTo("t", id, "replay"));
  const game = gameNamed(server, summary.game);
  await answerInvitation(game, summary, keys);

  const chat = new Chat(keys);
  const line = new ConnectionNotice();
  const inTurn = queue();
  const looking = reportLooking(keys);
  /** @type {{waiting: boolean, receiver: Live.Receiver} | undefined} */
  let screen;
  /** The count of the table's changes that were not moves. Any of them may have moved a seat. */
  let changes = -1;
  /** The seats' tokens when the line was last opened here. @type {string[]} */
  let held = [];

  const connection = new Connection(id, {
    table(table, log, events) {
      chat.setTable(table);
      looking(table);
      inTurn(() => show(table, log, events)).catch(reportError);
    },
    chat: (messages) => chat.add(messages),
    line: (connected) => line.set("down", !connected),
    refused: () => inTurn(() => rekey(true)),
  });
  const here = { server, game, keys, chat, connection, line, lastChange: summary.updated, rekey: () => inTurn(rekey) };

  /** @param {Parameters<Live.Receiver>} news */
  async function show(...news) {
    const [{ stage, revision, version }] = news;
    if (changes !== revision - version) {
      changes = revision - version;
      await rekey();
    }
    const waiting = stage === "waiting";
    if (screen?.waiting !== waiting) {
      if (screen && !document.hidden) noteSeen(id, 0); // whoever sees the game start has missed nothing
      for (const dialog of document.querySelectorAll("dialog")) dialog.close();
      const receiver = await (waiting ? showWaitingRoom : showPlay)(here).catch(showTrouble);
      screen = { waiting, receiver: receiver ?? (() => {}) };
    }
    screen.receiver(...news);
  }

  async function rekey(refused = false) {
    try {
      await keys.refresh();
    } catch (trouble) {
      if (!(trouble instanceof Refusal)) throw trouble;
      if (trouble.status === 404) return location.reload(); // a new page says so, with nothing of the table left
      changes = -1; // so that the next table asks again
    }
    if (keys.seats.size < held.length) notify(tr("A seat is no longer on this device."));
    if (refused || String([...keys.seats.values()]) !== String(held)) connect();
  }

  function connect() {
    held = [...keys.seats.values()];
    // On a shared device, nobody's secrets show until that person asks.
    connection.open(held.length === 1 && !keys.shared ? held[0] : keys.onlooker);
  }

  watchTokens(id, here.rekey);
  connect();
}
