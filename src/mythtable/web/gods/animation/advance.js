// Moves the pieces of a copied frame as one event tells, so that the table can be drawn between two real frames.
// This is bookkeeping, not rules: the real frame that follows puts right whatever an event leaves unsaid.

/** @typedef {import("../types.js").Frame} Frame */
/** @typedef {import("../types.js").View} View */
/** @typedef {import("../types.js").PlayerView} PlayerView */
/** @typedef {import("../../kit/board.js").GameEvent} GameEvent */

/** @type {Record<string, import("../types.js").Mark>} */
const MARKS = {
  silence: "silenced",
  shield: "shielded",
  "forbid-spells": "no-spells",
  "forbid-accessories": "no-accessories",
};

/** A frame with no moves that may be changed freely. @param {Frame} frame @returns {Frame} */
export function rehearsal(frame) {
  const { decks, ...rest } = frame.view;
  const aids = structuredClone({ ...frame.aids, decision: null });
  return { ...frame, view: { decks, ...structuredClone(rest) }, aids, moves: [], question: null, canUndo: false };
}

/**
 * The place of the card that an event names. Of two copies, it is the one that the coming frame shows changed.
 * @param {Frame} now
 * @param {Frame} coming
 * @param {GameEvent} event
 */
export function placeOf({ view }, coming, { seat, facts = {} }) {
  const later = coming.view.round === view.round ? coming.view.table : [];
  const places = view.table.flatMap(({ owner, card, status }, place) =>
    owner === seat && card === facts.card && status === "in play" ? [place] : [],
  );
  const changed = (/** @type {number} */ n) => later[n]?.status !== "in play" || later[n].host !== view.table[n].host;
  return places.find(changed) ?? places[0] ?? -1;
}

/** @param {Frame} now @param {Frame} coming @param {GameEvent} event */
export function advance(now, coming, event) {
  const { kind, seat, facts = {} } = event;
  now.log = [...now.log, event];
  if ("amount" in facts) moveFollowers(now.view, facts);
  else if (seat === null) return;
  else if (kind === "round") clearTable(now, seat, Number(facts.round));
  else if (kind in MARKS) now.aids.players[seat].marks = [...new Set([...now.aids.players[seat].marks, MARKS[kind]])];
  else {
    inPiles(now.view.players[seat], event);
    onTable(now, coming, seat, event);
    inBattle(now, seat, event);
  }
}

/** @param {View} view @param {NonNullable<GameEvent["facts"]>} facts */
function moveFollowers(view, { amount, from, to, from_seat, to_seat }) {
  for (const [place, seat, change] of [
    [from, from_seat, -Number(amount)],
    [to, to_seat, amount],
  ]) {
    if (place === "reserve") view.players[Number(seat)].reserve += Number(change);
    else if (place === "island" || place === "graveyard") view[place] += Number(change);
  }
}

/** @param {Frame} now @param {number} first @param {number} round */
function clearTable(now, first, round) {
  const { view, aids } = now;
  for (const { card, owner, status } of view.table) {
    if (card && status !== "returned") view.players[owner].discards.push(card);
  }
  Object.assign(view, { round, first, phase: "initial", victor: null, table: [], prayed_last: view.praying });
  Object.assign(view, { praying: [], battling: [], defeated: [] });
  for (const player of view.players) Object.assign(player, { faith: null, modifier: 0, face_down: null });
  aids.players = aids.players.map(() => ({ marks: [], parts: [], margin: null, needs: 0 }));
  aids.idle = [];
  now.toMove = first;
}

/** @param {string[] | null} names @param {string} name */
function takeOut(names, name) {
  if (names?.includes(name)) names.splice(names.indexOf(name), 1);
}

/** @param {PlayerView} player @param {GameEvent} event */
function inPiles(player, { kind, facts = {} }) {
  const card = String(facts.card);
  const discarded = kind.startsWith("discard");
  if (discarded || ["equip", "cast", "replace"].includes(kind)) {
    for (const name of Array.isArray(facts.cards) ? facts.cards : [card]) {
      takeOut(player.hand, name);
      takeOut(player.known_cards, name);
      player.hand_size--;
      if (discarded) player.discards.push(name);
    }
  } else if (kind === "return" || kind.startsWith("fetch-from")) {
    (player.hand ?? player.known_cards).push(card);
    player.hand_size++;
    if (kind === "fetch-from-deck") player.deck_size--;
    if (kind === "fetch-from-discards") takeOut(player.discards, card);
  } else if (kind === "draw") {
    player.hand_size += Number(facts.count);
    player.deck_size -= Number(facts.count);
  } else if (kind === "reshuffle") player.deck_size += player.discards.splice(0).length;
  else if (kind === "drawn") player.hand?.push(card);
  else if (kind === "mulligan") player.hand?.splice(0);
  else if (kind === "place") player.hand_size--;
  else if (kind === "placed") {
    takeOut(player.hand, card);
    player.face_down = card;
  }
}

/** @param {Frame} now @param {Frame} coming @param {number} seat @param {GameEvent} event */
function onTable(now, coming, seat, event) {
  const { view, aids } = now;
  const { kind, facts = {} } = event;
  const card = String(facts.card);
  const entity = view.table.find(
    ({ owner, role, status }) => owner === seat && role === "Entity" && status === "in play",
  );
  const named = view.table[placeOf(now, coming, event)];
  const lying = /** @type {const} */ ({ card, owner: seat, host: seat, status: "in play" });
  if (kind === "place") view.table.push({ ...lying, card: null, role: "Entity" });
  else if (kind === "cast") view.table.push({ ...lying, role: "Spell" });
  else if (kind === "equip") {
    const host = Number(facts.wearer);
    putOn(now, coming, host, view.table.push({ ...lying, host, role: "Accessory" }) - 1);
  } else if (kind === "reveal" && entity) {
    entity.card = card;
    view.phase = "battle";
    view.players[seat].faith = view.decks[seat].cards.find(({ name }) => name === card)?.faith ?? 0;
    aids.players[seat].parts = [[view.table.indexOf(entity), view.players[seat].faith]];
    changeFaith(now, seat, view.players[seat].modifier);
  } else if (kind === "replace" && entity) {
    entity.status = "gone";
    view.table.push({ ...lying, role: "Entity" });
  } else if (named && ["move", "return", "destroy", "spend"].includes(kind)) {
    const place = view.table.indexOf(named);
    if (named.role === "Accessory") takeOff(now, named.host, place);
    if (kind === "move") {
      named.host = Number(facts.wearer);
      putOn(now, coming, named.host, place);
    } else named.status = kind === "return" ? "returned" : "gone";
  }
}

/** @param {Frame} now @param {Frame} coming @param {number} host @param {number} place */
function putOn(now, coming, host, place) {
  const parts = coming.view.round === now.view.round ? coming.aids.players[host].parts : [];
  for (const part of parts.filter(([from]) => from === place)) {
    now.aids.players[host].parts.push(part);
    changeFaith(now, host, part[1]);
  }
}

/** @param {Frame} now @param {number} host @param {number} place */
function takeOff(now, host, place) {
  const wearer = now.aids.players[host];
  for (const [from, amount] of wearer.parts) if (from === place) changeFaith(now, host, -amount);
  wearer.parts = wearer.parts.filter(([from]) => from !== place);
}

/** @param {Frame} now @param {number} seat @param {GameEvent} event */
function inBattle(now, seat, { kind, facts = {} }) {
  const { view, aids } = now;
  const player = view.players[seat];
  if (kind === "pray") view.praying.push(seat);
  else if (kind === "victor") view.victor = seat;
  else if (kind === "stand") player.faith = Number(facts.faith);
  else if (kind === "change" || kind === "set") {
    const change = kind === "set" ? Number(facts.faith) - (player.faith ?? 0) : Number(facts.change);
    player.modifier += change;
    changeFaith(now, seat, change);
  } else if (kind === "defeated") {
    view.defeated.push(seat);
    aids.idle.push(...view.table.flatMap(({ owner, host }, place) => (owner === seat && host === seat ? [place] : [])));
    changeFaith(now, seat, 0);
    player.faith = null;
  }
}

/** Who leads is not known again until the real frame. @param {Frame} now @param {number} seat @param {number} change */
function changeFaith({ view, aids }, seat, change) {
  const player = view.players[seat];
  if (player.faith !== null) player.faith = Math.max(0, player.faith + change);
  for (const one of aids.players) Object.assign(one, { margin: null, needs: 0 });
}
