// A finished game or an uploaded record, moment by moment.

import { load } from "../../kit/assets.js";
import { notify } from "../../kit/dialogs.js";
import { tr } from "../../kit/words.js";
import { attempt, request } from "../api.js";
import { gameNamed } from "../games.js";
import { Keys } from "../keyring.js";
import { button, focusPrompt, linkButton } from "../page.js";
import { pathTo } from "../paths.js";
import { download } from "../records.js";
import { openStudy } from "../study/opening.js";
import { playersOf, stillFrame } from "../table/frames.js";
import { showScreen } from "../table/screen.js";
import { KEYS as REVIEW_KEYS, Review } from "./review.js";
import { address, KEYS, Scrubber } from "./scrubber.js";

/** @type {import("../table/screen.js").Parts["controller"]} */
const IDLE_CONTROLLER = {
  play: async () => false,
  undo: async () => {},
  hint() {},
  setOrder: async () => {},
  remember() {},
  recall: () => null,
};

/**
 * @param {Api.ServerInfo} server
 * @param {string} id
 */
export async function showReplay(server, id) {
  const keys = new Keys(id);
  const styled = load(import.meta.url, "replay.css");
  /** @type {[Api.Table, unknown, unknown]} */
  const [table] = await Promise.all([request("GET", `tables/${id}`), keys.refresh(), styled]);
  const game = gameNamed(server, table.game);
  const mine = [...keys.seats.keys()];
  const players = playersOf(table, mine);
  const query = new URLSearchParams(location.search);

  /** @type {Map<number | null, Api.Replay>} */
  const replays = new Map();
  const seatQuery = (/** @type {number | null} */ seat) => (seat === null ? "" : `?seat=${seat}`);
  /** @param {number | null} seat */
  async function replayFor(seat) {
    if (!replays.has(seat)) replays.set(seat, await request("GET", `tables/${id}/replay${seatQuery(seat)}`));
    return /** @type {Api.Replay} */ (replays.get(seat));
  }

  const { moments, caveat } = await replayFor(null);
  const scrubber = new Scrubber(game.name, id, moments, players, mine, catchUp);
  /** @type {{moment: number, seat: number | null} | undefined} */
  let shown;
  let fetching = false;
  /** @type {{frame: Kit.Frame, moment: number} | undefined} */
  let onBoard;
  /** @type {Review | undefined} */
  let review;

  /** Shows the moment that the scrubber is at. While it is dragged, the moments in between are left out. */
  async function catchUp() {
    const { moment, seat } = scrubber;
    if (fetching) return;
    if (staging.busy) return staging.skip();
    if (shown?.moment === moment && shown.seat === seat) return scrubber.rested();
    fetching = true;
    const done = await attempt(async () => {
      const [replay, then] = await Promise.all([
        replayFor(seat),
        request("GET", `tables/${id}/replay/${moment}${seatQuery(seat)}`),
      ]);
      const log = replay.log.slice(0, replay.moments[moment].events);
      const stepped = shown?.moment === moment - 1 && scrubber.moment === moment; // and not yet gone further
      const events = stepped ? log.slice(replay.moments[moment - 1].events) : [];
      shown = { moment, seat };
      fetching = false; // before the staging can settle and ask again
      const frame = stillFrame(then, seat, players, log);
      const end = () => {
        onBoard = { frame, moment };
        if (review) review.show(moment);
        else if (query.has("review") && !reviewButton.hidden) startReview();
      };
      staging.add({ frame, events, round: then.round, number: moment, begin: () => screen.point(null), end });
    });
    if (done) return;
    fetching = false;
    scrubber.pause();
  }

  function startReview() {
    if (!onBoard) return;
    const { frame, moment } = onBoard;
    const { module } = screen;
    review = new Review(id, scrubber, screen, {
      players,
      own: mine.length === 1 ? mine[0] : null,
      emblem: (seat) => module.emblem(frame, seat),
      tint(seat, element) {
        module.tint(frame, seat, element);
        return element;
      },
    });
    if (document.activeElement === reviewButton) focusPrompt();
    reviewButton.hidden = true;
    history.replaceState(null, "", address({ review: 1 }));
    review.show(moment);
    review.open();
  }

  function study() {
    return openStudy({ from: { table: id, moment: scrubber.moment }, name: table.name });
  }

  const reviewButton = button("chart", tr("Review"), startReview, "primary");
  reviewButton.hidden = moments.length < 2;
  const buttons = [
    reviewButton,
    button("quill", tr("Study"), study, "quiet"),
    table.stage === "over" && linkButton("cup", tr("Result"), pathTo("t", id), "quiet"),
    button("download", tr("Record"), () => download(table, null), "quiet"),
  ];
  const screen = await showScreen(game, `tables/${id}`, {
    controller: IDLE_CONTROLLER,
    buttons,
    below: scrubber.element,
    keys: { ...KEYS, ...REVIEW_KEYS },
    settled: catchUp,
  });
  const { staging } = screen;
  screen.label(table);
  if (caveat) notify(caveat, "trouble");
  // An unfinished record is most likely opened to go on with it.
  scrubber.goTo(Number(query.get("moment") ?? (table.over ? 0 : moments.length)) || 0);
}
