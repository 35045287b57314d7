// A club's ratings and results, and one member's history.

import { ask, openDialog } from "../../kit/dialogs.js";
import { html } from "../../kit/dom.js";
import { patch } from "../../kit/reconcile.js";
import { tr, trc } from "../../kit/words.js";
import { action, request } from "../api.js";
import { meaning } from "../fields.js";
import { gameNamed } from "../games.js";
import { button, linkButton } from "../page.js";
import { pathTo } from "../paths.js";
import { ago } from "../words.js";
import { figures, listRow, memberName, section, written } from "./parts.js";
import { ratingChart } from "./rating-chart.js";

/** @typedef {import("./parts.js").Shown} Shown */

/** @param {Shown} shown */
export function ratingList(shown) {
  const { server, club } = shown;
  const lists = server.games.flatMap(({ name, title }) => {
    const rated = club.ratings.filter(({ game }) => game === name);
    const rows = rated.map(({ member, rating, games, provisional }) => {
      const opener = { class: "member-link", type: "button", onclick: action(() => openHistory(shown, member, name)) };
      const place = 1 + rated.filter((other) => other.rating > rating).length;
      const who = html("button", opener, written(memberName(club, member)));
      return { own: member === club.you, cells: [place, who, provisional ? `${rating}?` : rating, games] };
    });
    const columns = [trc("in a ranking", "Place"), tr("Player"), tr("Rating"), tr("Games")];
    return rows.length ? [html("h3", {}, title), figures(title, columns, rows)] : [];
  });
  const about = lists.length
    ? tr("Choose a name for its history. A question mark means fewer than five games.")
    : tr("You get a rating for each game when you finish a rated table of it.");
  return section(tr("Ratings"), null, lists, meaning(about));
}

/** @param {Shown} shown */
export function resultList(shown) {
  const rows = shown.club.results.map((result) => resultRow(shown, result));
  return rows.length > 0 && section(tr("Latest results"), null, html("ul", { class: "club-results" }, rows));
}

/**
 * @param {Shown} shown
 * @param {string} member
 * @param {string} game
 */
async function openHistory(shown, member, game) {
  const body = html("div", { class: "stack" });
  /** @type {Shown["send"]} */
  const send = (...parts) => shown.send(...parts).then(draw);
  async function draw() {
    /** @type {Api.ClubResult[]} */
    const all = await request("GET", `clubs/${shown.club.id}/members/${member}/results`);
    const results = all.filter((result) => result.game === game);
    const changes = results.flatMap(({ placings }) => placings.find((one) => one.member === member)?.rating ?? []);
    const oldest = changes.at(-1);
    const chart = oldest && ratingChart([oldest.before, ...changes.map(({ after }) => after).reverse()]);
    const rows = results.map((result) => resultRow({ ...shown, send }, result));
    patch(body, html("h3", {}, written(memberName(shown.club, member))), chart, html("ul", {}, rows));
  }
  await draw();
  openDialog(tr("Rating history"), body);
}

/**
 * @param {Shown} shown
 * @param {Api.ClubResult} result
 */
function resultRow({ server, club, organiser, send }, result) {
  const places = result.placings.map(({ member, place, forfeited, rating }) => {
    const gain = rating && rating.after - rating.before;
    const change =
      gain !== null && html("b", { class: gain < 0 ? "loss" : "gain" }, gain < 0 ? `−${-gain}` : `+${gain}`);
    const name = written(`${place}. ${memberName(club, member)}`);
    return html("li", {}, name, " ", change, forfeited && [" ", html("em", {}, tr("did not finish"))]);
  });
  const toggle = async () => {
    const question = tr("Ratings and standings will be as if this game had not been played. You can count it again.");
    if (result.void || (await ask(question, tr("Void the result"))))
      await send("PATCH", `/results/${result.table}`, { void: !result.void });
  };
  const facts = [gameNamed(server, result.game).title, ago(result.ended), result.void && tr("Void")];
  return listRow(
    [
      html("ul", { class: `places wrap ${result.void ? "void" : ""}` }, places),
      meaning(facts.filter(Boolean).join(" · ")),
    ],
    organiser && button("", result.void ? tr("Count it again") : tr("Void it"), toggle, "quiet"),
    linkButton("", tr("Replay"), pathTo("t", result.table, "replay")),
  );
}
