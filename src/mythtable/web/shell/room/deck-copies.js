// The workshop's decks that this browser has brought to a table. The table has copies, which must follow the decks.

import { ask } from "../../kit/dialogs.js";
import { tr } from "../../kit/words.js";
import { request } from "../api.js";
import { DECKS, dealt, noteOf, offerOf, setBrought } from "../decks/seat-choices.js";
import { syncDecks } from "../decks/sync.js";
import { read } from "../storage.js";
import { isPerson } from "../words.js";

/** @import { Note } from "../decks/seat-choices.js" */

/** @param {string} id @returns {Note[]} */
function broughtTo(id) {
  return read(`brought:${id}`, []);
}

export class DeckCopies {
  #keys;

  /** @param {import("../keyring.js").Keys} keys */
  constructor(keys) {
    this.#keys = keys;
  }

  /** @param {number} index @param {Note} note */
  note(index, note) {
    setBrought(this.#keys.id, Object.assign(broughtTo(this.#keys.id), { [this.#place(index)]: note }));
  }

  /** @param {number} index */
  removeSeat(index) {
    setBrought(this.#keys.id, broughtTo(this.#keys.id).toSpliced(index, 1));
  }

  /**
   * The seat with the choice in place of its deck's name, if the table has that deck as it is now.
   * @param {Api.Seat} seat
   * @param {number} index
   */
  shown(seat, index) {
    const note = this.#of(seat, index);
    return note && isCurrent(note) ? { ...seat, options: { ...seat.options, [DECKS]: note.choice } } : seat;
  }

  /**
   * The seats whose decks have since been changed or deleted. For a deleted one the `value` is null.
   * @param {Api.Seat[]} seats
   */
  async outdated(seats) {
    if (broughtTo(this.#keys.id).length) await syncDecks();
    return seats.flatMap((seat, index) => {
      const note = this.#of(seat, index);
      return note && !isCurrent(note)
        ? { index, name: note.name, value: offerOf(note.choice) ? note.choice : null }
        : [];
    });
  }

  /**
   * Makes the rematch with this browser's decks as they are now, unless somebody has `made` it.
   * @param {Api.Seat[]} seats
   * @param {string | null} made
   * @returns {Promise<string | null>} its id, or null if the player thinks better of it
   */
  async rematch(seats, made) {
    const { id, any: token } = this.#keys;
    const outdated = made ? [] : await this.outdated(seats);
    const deleted = outdated.find(({ value }) => !value);
    const warning =
      deleted && tr("“{deck}” has been deleted, so its seat gets a deck by chance.", { deck: deleted.name });
    if (warning && !(await ask(warning, tr("Go on")))) return null;
    const notes = broughtTo(id);
    const shares = seats.map(() => ({}));
    for (const { index, value } of outdated) {
      shares[index] = { [DECKS]: dealt(value) };
      notes[this.#place(index)] = noteOf(value);
    }
    const next = made ?? (await request("POST", `tables/${id}/rematch`, { token, body: { seats: shares } })).id;
    if (!broughtTo(next).length) setBrought(next, notes);
    return next;
  }

  /** @param {number} index */
  #place(index) {
    return this.#keys.host ? index : 0;
  }

  /** Somebody else may have chosen for the seat since. @param {Api.Seat} seat @param {number} index */
  #of(seat, index) {
    const { id, host, seats } = this.#keys;
    if (!seats.has(index) && !(host && (seat.open || !isPerson(seat)))) return null;
    const note = broughtTo(id)[this.#place(index)];
    const plain = (/** @type {unknown} */ name) => String(name).replace(/\s/g, "").toLowerCase();
    return note && plain(note.name) === plain(seat.options[DECKS]) ? note : null;
  }
}

/** @param {NonNullable<Note>} note */
function isCurrent({ choice, version }) {
  return offerOf(choice)?.version === version;
}
