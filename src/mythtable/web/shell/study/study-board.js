// A study in use: where in its tree the board stands, and all the ways to move about in it and to change it.

import { ask } from "../../kit/dialogs.js";
import { tr, trn } from "../../kit/words.js";
import { attempt, request } from "../api.js";
import { read, write } from "../storage.js";
import { Saving } from "./saving.js";
import { lineFrom, lineTo, promote, remove, stepsTo, Tree } from "./tree.js";

/** @import { Node } from "./tree.js" */
/** @typedef {{eyes: string, choose: boolean, bots: Record<number, string>}} Settings */
/**
 * @typedef {object} Page
 * @property {() => void} treeChanged
 * @property {() => Promise<void>} leave another node is wanted, and can be shown once this is done
 * @property {(scene: Api.StudyScene) => void} arrive
 * @property {(question: Api.StudyQuestion, answer: (step: string | null) => unknown) => void} ask
 */

export class StudyBoard {
  #path;
  #page;
  #fetching = false;
  #taking = false;
  /** Whether the node was reached by playing, after which a seated bot replies. */
  #played = false;
  /** Null while the board shows another node or view. @type {Api.StudyScene | null} */
  scene = null;

  /**
   * @param {Api.Study} study
   * @param {number} at a node's id
   * @param {Page} page
   */
  constructor(study, at, page) {
    this.study = study;
    this.#path = `studies/${study.id}`;
    this.#page = page;
    this.tree = new Tree(study.nodes);
    this.node = this.tree.nodes().find(({ id, label }) => id === at && label) ?? this.tree.root;
    this.saving = new Saving(study, this.tree, page.treeChanged);
    /** @type {Settings} */
    this.settings = { eyes: "mover", choose: study.seat !== null, bots: {}, ...read(`study:${study.id}`, {}) };
  }

  /** The one seat whose knowledge is shown throughout, if there is one. */
  get onlooker() {
    return this.study.seat ?? (/^\d+$/.test(this.settings.eyes) ? Number(this.settings.eyes) : null);
  }

  get look() {
    return { steps: stepsTo(this.node), eyes: this.onlooker ?? this.settings.eyes };
  }

  /** @param {Partial<Settings>} changes */
  set(changes) {
    write(`study:${this.study.id}`, Object.assign(this.settings, changes));
    if (!changes.eyes) return;
    this.#page.treeChanged();
    this.goTo(this.node);
  }

  /** @param {Node | undefined} node */
  async goTo(node, played = false) {
    if (!node) return;
    if (node.parent && !node.label) return this.#offerToDelete(node);
    this.node = node;
    this.scene = null;
    this.#played = played;
    const left = this.#page.leave();
    if (this.#fetching) return;
    this.#fetching = true;
    await attempt(async () => {
      // While a key is held, the nodes in between are left out.
      while (!this.scene) {
        const body = this.look;
        const [scene] = await Promise.all([request("POST", `${this.#path}/scene`, { body }), left]);
        if (JSON.stringify(body) === JSON.stringify(this.look)) this.scene = scene;
      }
    });
    this.#fetching = false;
    if (!this.scene) return;
    this.#page.arrive(this.scene);
    if (this.#played) this.letBotsMove();
  }

  back() {
    this.goTo(lineTo(this.node).findLast((node) => node !== this.node && this.#isStop(node)));
  }

  on() {
    this.goTo(lineFrom(this.node).find((node) => node !== this.node && this.#isStop(node)));
  }

  /** @param {-1 | 1} way */
  byRound(way) {
    const line = [...lineTo(this.node).slice(0, -1), ...lineFrom(this.node)];
    const moves = line.flatMap(({ label }, place) =>
      label?.kind === "move" ? { round: label.round, from: place - 1 } : [],
    );
    const starts = moves.filter(({ round }, place) => round !== moves[place - 1]?.round).map(({ from }) => from);
    const here = line.indexOf(this.node);
    this.goTo(line.at(way < 0 ? (starts.findLast((at) => at < here) ?? 0) : (starts.find((at) => at > here) ?? -1)));
  }

  /** To the neighbouring variation at the last fork. @param {-1 | 1} way */
  across(way) {
    const branch = lineTo(this.node).findLast(({ parent }) => parent && parent.children.length > 1);
    const siblings = branch?.parent?.children ?? [];
    if (branch) this.enter(siblings[siblings.indexOf(branch) + way]);
  }

  /** Goes to a step, and past any luck that follows it. @param {Node | undefined} node */
  enter(node, played = false) {
    return this.goTo(node && lineFrom(node).find((one) => this.#isStop(one)), played);
  }

  /**
   * Plays a move, or sets an outcome of chance. Null leaves that to luck.
   * @param {string | null} step
   * @returns {Promise<boolean>}
   */
  async play(step) {
    if (!this.scene || this.#taking) return false;
    this.#taking = true;
    return attempt(() => this.#take(this.node, step)).finally(() => {
      this.#taking = false;
    });
  }

  /** @param {string} [level] */
  async botMoves(level) {
    const { node, scene } = this;
    if (!scene || scene.to_move === null) return;
    const body = { steps: stepsTo(node), level: level || this.settings.bots[scene.to_move] || "master" };
    await attempt(async () => {
      const { step } = await request("POST", `${this.#path}/bot`, { body, seconds: 120 });
      if (this.scene === scene) await this.play(step);
    });
  }

  letBotsMove() {
    const level = this.settings.bots[this.scene?.to_move ?? -1];
    if (level && !this.node.children.length) this.botMoves(level);
  }

  /** @param {string | null} name */
  rename(name) {
    this.study.name = name;
    this.#changed(true);
  }

  /** @param {string} note */
  setNote(note, node = this.node) {
    // Pasted text may hold control characters, for one of which the server would refuse the whole study.
    node.note = note.replace(/(?![\n\t])[\p{Cc}\p{Cs}]/gu, " ");
    this.#changed(true);
  }

  promote() {
    promote(this.node);
    this.#changed();
  }

  /** Asks first, if more would go than one move and its luck. */
  async remove(node = this.node) {
    const doomed = this.tree.nodes(node);
    const much = doomed.some((one) => one.note || (one !== node && one.label?.kind !== "chance"));
    const question = trn(
      "This deletes {count} step, with any note.",
      "This deletes {count} steps, with any notes.",
      doomed.length,
    );
    if (!node.parent || (much && !(await ask(question, tr("Delete"))))) return;
    remove(node);
    this.#changed();
    this.goTo(node.parent);
  }

  /** @param {Node} node */
  async #offerToDelete(node) {
    const question = tr("The rules do not allow this step, or one before it. Delete it, with all that follows?");
    if (!(await ask(question, tr("Delete")))) return;
    remove(node);
    this.#changed();
  }

  /**
   * @param {Node} from
   * @param {string | null} step
   * @param {string} [then] the step that waited for this one
   * @returns {Promise<void>}
   */
  async #take(from, step, then) {
    const known = from.children.find((child) => child.step === step && child.label);
    if (known && !then) return void (this.settings.choose ? this.goTo(known, true) : this.enter(known, true));
    const body = { steps: stepsTo(from), step, roll_on: !this.settings.choose && !then };
    /** @type {Api.TakenSteps} */
    const { steps, question, waiting } = await request("POST", `${this.#path}/steps`, { body });
    let reached = from;
    for (const taken of steps) reached = this.tree.add(reached, taken);
    if (steps.length) this.#changed();
    if (then) return this.#take(reached, then);
    if (!question || !waiting) return void this.goTo(reached, true);
    if (reached !== this.node) await this.goTo(reached);
    this.#page.ask(question, (answer) => attempt(() => this.#take(reached, answer, waiting)));
  }

  /** Stepping passes over luck that only went one way. @param {Node} node */
  #isStop({ decides, note, parent, children }) {
    return decides || Boolean(note) || !parent || children.length !== 1 || !children[0].label;
  }

  #changed(typing = false) {
    this.saving.changed(typing);
    this.#page.treeChanged();
  }
}
