// A club's open tables, and its games under way.

import { html } from "../../kit/dom.js";
import { tr, trn } from "../../kit/words.js";
import { leaveFor } from "../api.js";
import { clockName } from "../clocks/clock-field.js";
import { meaning } from "../fields.js";
import { gameNamed } from "../games.js";
import { button, linkButton } from "../page.js";
import { pathTo } from "../paths.js";
import { labelled, valueName } from "../words.js";
import { gameForm, tickBox } from "./game-form.js";
import { listRow, memberName, openForm, section, written } from "./parts.js";

/** @param {import("./parts.js").Shown} shown */
export function tableList(shown) {
  const { tables, you } = shown.club;
  const rank = (/** @type {Api.ClubTable} */ table) => (table.players.includes(you) ? 0 : table.open_seats ? 1 : 2);
  const rows = tables.toSorted((one, other) => rank(one) - rank(other)).map((table) => tableRow(shown, table));
  return section(
    tr("Tables"),
    button("plus", tr("Open a table"), () => openTable(shown), "primary"),
    rows.length ? html("ul", {}, rows) : meaning(tr("Open a table, and any member can join it.")),
  );
}

/**
 * @param {import("./parts.js").Shown} shown
 * @param {Api.ClubTable} table
 */
function tableRow({ server, club, send }, table) {
  const [path, page] = [`/tables/${table.id}`, pathTo("t", table.id)];
  const [seated, waiting] = [table.players.includes(club.you), table.stage === "waiting"];
  const game = gameNamed(server, table.game);
  const unusual = game.options.filter(({ name }) => waiting && name in table.options);
  const facts = [
    table.rated ? tr("Rated") : tr("Not rated"),
    table.clock && clockName(table.clock),
    ...unusual.map((one) => labelled(one.label, valueName(one, table.options[one.name]))),
    table.open_seats && trn("{count} open seat", "{count} open seats", table.open_seats),
  ];
  const join = () => send("POST", `${path}/seat`).then(() => leaveFor(page));
  const bots = club.members
    .filter(({ id, active, bot_games }) => active && bot_games?.includes(table.game) && !table.players.includes(id))
    .map(({ id }) => ({ id, label: tr("Add {bot}", { bot: memberName(club, id) }) }));
  const takesBots = table.open_seats > 0 && (club.rated_bots || !table.rated);
  const botButtons = bots.map(({ id, label }) =>
    button("bot", label, () => send("PUT", `${path}/bots/${id}`), "quiet"),
  );
  return listRow(
    [
      html("strong", {}, table.name && [written(table.name), " · "], game.title),
      html("p", {}, written(table.players.map((id) => memberName(club, id)).join(", "))),
      meaning(facts.filter(Boolean).join(" · ")),
    ],
    table.can_close && button("", tr("Close the table"), () => send("DELETE", path), "quiet"),
    seated &&
      waiting &&
      table.players.length > 1 &&
      button("", tr("Leave"), () => send("DELETE", `${path}/seat`), "quiet"),
    ...(takesBots ? botButtons : []),
    seated && linkButton("play", tr("Go to the table"), page),
    !seated && (table.open_seats ? button("plus", tr("Join"), join, "primary") : linkButton("eye", tr("Watch"), page)),
  );
}

/** @param {import("./parts.js").Shown} shown */
function openTable({ server, send }) {
  const { plan, fields } = gameForm(server);
  const rated = tickBox(tr("Rated: with a clock, and without hints"), true);
  const open = () => send("POST", "/tables", { ...plan, rated: rated.input.checked });
  openForm(tr("Open a table"), [...fields, rated.field], tr("Open the table"), open);
}
