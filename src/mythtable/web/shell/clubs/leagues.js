// A club's leagues and their standings.

import { ask } from "../../kit/dialogs.js";
import { html } from "../../kit/dom.js";
import { language, tr, trc } from "../../kit/words.js";
import { Refusal, request } from "../api.js";
import { field, meaning } from "../fields.js";
import { gameNamed } from "../games.js";
import { button } from "../page.js";
import { saveFile } from "../records.js";
import { gameForm, tickBox } from "./game-form.js";
import { figures, memberName, nameInput, openForm, section, written } from "./parts.js";

const MOST_ROUNDS = 50;

/** @param {import("./parts.js").Shown} shown */
export function leagueList(shown) {
  const leagues = shown.club.leagues.map((league) => leagueCard(shown, league));
  return section(
    tr("Leagues"),
    shown.organiser && button("cup", tr("Start a league"), () => startLeague(shown)),
    leagues.length ? leagues : meaning(tr("A league makes each round's tables, with seats and decks rotated.")),
  );
}

/**
 * @param {import("./parts.js").Shown} shown
 * @param {Api.League} league
 */
function leagueCard({ server, club, organiser, send }, league) {
  const { round, rounds } = league;
  const path = `/leagues/${league.id}`;
  const stage = league.over ? tr("Finished") : tr("Round {round} of {rounds}", { round, rounds });
  const rows = league.standings.map(({ member, place, points, games, wins }) => ({
    own: member === club.you,
    cells: [place, written(memberName(club, member)), points.toLocaleString(language), games, wins],
  }));
  const save = async () =>
    saveFile(await request("GET", `clubs/${club.id}${path}/standings.csv`, { asFile: true }), "standings.csv");
  const end = async () =>
    (await ask(tr("This round will be the league's last."), tr("End the league"))) && send("POST", `${path}/end`);
  const next = () => send("PUT", `${path}/rounds/${round + 1}`);
  const running = organiser && round < rounds;
  return html(
    "article",
    { class: "league stack" },
    html("div", {}, html("h3", {}, written(league.name)), meaning(gameNamed(server, league.game).title, " · ", stage)),
    figures(tr("Standings"), [trc("in a ranking", "Place"), tr("Player"), tr("Points"), tr("Games"), tr("Wins")], rows),
    running && league.hindrance && meaning(league.hindrance),
    html(
      "div",
      { class: "actions" },
      running && button("", tr("End the league"), end, "quiet"),
      button("download", tr("Standings as CSV"), save),
      running && !league.hindrance && button("next", tr("Start the next round"), next, "primary"),
    ),
  );
}

/** @param {import("./parts.js").Shown} shown */
function startLeague({ server, club, send }) {
  const name = nameInput(tr("The league's name"), "");
  const { plan, fields } = gameForm(server, tr("If the members do not divide evenly, some tables differ in size."));
  const rounds = html("input", { type: "number", min: 1, max: MOST_ROUNDS, value: 4, required: true });
  const automatic = tickBox(tr("Start each round when the last one ends"), true);
  const boxes = club.members
    .filter(({ active, bot_games }) => active && (!bot_games || club.rated_bots))
    .map(({ id, bot_games }) => ({ id, ...tickBox(memberName(club, id), !bot_games, "no") }));
  const who = html(
    "div",
    { class: "entrants wrap", role: "group" },
    boxes.map((box) => box.field),
  );
  const start = () => {
    if (!plan.clock) throw new Refusal(tr("A league needs a clock, so that its rounds come to an end."), 422);
    const members = boxes.filter(({ input }) => input.checked).map(({ id }) => id);
    const league = { name: name.input.value, rounds: rounds.valueAsNumber, automatic: automatic.input.checked };
    return send("POST", "/leagues", { ...plan, ...league, members });
  };
  const length = field(tr("Rounds of the league"), rounds, tr("Each member plays one game a round."));
  const all = [name.field, field(tr("Who plays"), who), length, automatic.field, ...fields];
  openForm(tr("Start a league"), all, tr("Start the first round"), start);
}
