// A club's page.

import { load } from "../../kit/assets.js";
import { html } from "../../kit/dom.js";
import { patch } from "../../kit/reconcile.js";
import { tr } from "../../kit/words.js";
import { queue, Refusal, request } from "../api.js";
import { noticesButton } from "../notices/offer.js";
import { linkButton, showPage, showTrouble, topBar } from "../page.js";
import { pathTo } from "../paths.js";
import { leagueList } from "./leagues.js";
import { memberList, settings } from "./members.js";
import { written } from "./parts.js";
import { ratingList, resultList } from "./ratings.js";
import { tableList } from "./tables.js";

const REFRESH = 15_000; // milliseconds, while the page is in sight

/**
 * @param {Api.ServerInfo} server
 * @param {string} id
 */
export async function showClub(server, id) {
  const [first] = await Promise.all([
    request("GET", `clubs/${id}`),
    load(import.meta.url, "clubs.css", "../clocks/clocks.css", "../replay/chart.css"),
  ]);
  const main = html("main");
  const inTurn = queue();

  /** @param {Api.Club} club */
  function draw(club) {
    const shown = { server, club, send, organiser: club.members.some((one) => one.id === club.you && one.organiser) };
    patch(
      main,
      html("h1", {}, written(club.name)),
      html("div", { class: "stack" }, tableList(shown), leagueList(shown), resultList(shown)),
      html("div", { class: "stack" }, ratingList(shown), memberList(shown), shown.organiser && settings(shown)),
    );
  }

  /** While the server is away, the page stays as it is. */
  function refresh() {
    const failed = (/** @type {unknown} */ trouble) =>
      trouble instanceof Refusal && trouble.status === 404 && main.isConnected && showTrouble(trouble);
    return inTurn(() => request("GET", `clubs/${id}`).then(draw, failed));
  }

  /** @type {import("./parts.js").Shown["send"]} */
  function send(method, path, body) {
    return request(method, `clubs/${id}${path}`, { body }).finally(refresh);
  }

  showPage(
    "club",
    first.name,
    topBar(linkButton("people", tr("Clubs"), pathTo("clubs"), "quiet"), noticesButton()),
    main,
  );
  draw(first);
  const look = () => document.hidden || !main.isConnected || refresh();
  setInterval(look, REFRESH);
  document.addEventListener("visibilitychange", look);
}
