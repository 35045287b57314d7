// A study's variations. Of a node's children, the first is the main line.

/**
 * @typedef {object} Node
 * @property {number} id
 * @property {Node | null} parent
 * @property {Node[]} children
 * @property {string | null} step
 * @property {Api.StepLabel | null} label null at the start, and for a step that is not possible
 * @property {boolean} decides false if chance comes next
 * @property {string} note
 * @property {string} storedNote as the server last had it
 */

export class Tree {
  #lastId;
  /** @type {Node} */
  root;

  /** @param {Api.StudyNode[]} stored */
  constructor(stored) {
    const [{ id, note, decides }] = stored;
    this.root = { id, parent: null, children: [], step: null, label: null, decides, note, storedNote: note };
    this.#lastId = Math.max(...stored.map((node) => node.id));
    this.merge(stored);
  }

  /** Each after its parent, and siblings in their order. */
  nodes(from = this.root) {
    const found = [from];
    for (const node of found) found.push(...node.children);
    return found;
  }

  stored() {
    return this.nodes().map(({ id, parent, step, note }) => ({ id, parent: parent?.id ?? null, step, note }));
  }

  /**
   * @param {Node} parent
   * @param {Api.StudyStep} taken
   * @param {number} [id]
   */
  add(parent, { step, label, decides }, id) {
    const known = parent.children.find((child) => child.step === step);
    if (known) return known;
    /** @type {Node} */
    const node = { id: id ?? ++this.#lastId, parent, children: [], step, label, decides, note: "", storedNote: "" };
    parent.children.push(node);
    return node;
  }

  /**
   * Takes in what another page has stored. No line is lost, and a note that both have changed keeps both texts.
   * @param {Api.StudyNode[]} stored
   */
  merge(stored) {
    const taken = new Set(this.nodes().map(({ id }) => id));
    this.#lastId = Math.max(this.#lastId, ...stored.map(({ id }) => id));
    /** @type {Map<number | null, Node>} */
    const twins = new Map();
    for (const theirs of stored) {
      const parent = twins.get(theirs.parent);
      const node = parent ? this.add(parent, theirs, taken.has(theirs.id) ? undefined : theirs.id) : this.root;
      twins.set(theirs.id, node);
      if (node.note === node.storedNote) node.note = theirs.note;
      else if (theirs.note !== node.storedNote && !node.note.includes(theirs.note)) node.note += `\n${theirs.note}`;
      node.storedNote = theirs.note;
    }
  }
}

/** From the start to this node. @param {Node} node */
export function lineTo(node) {
  const line = [];
  for (let /** @type {Node | null} */ at = node; at; at = at.parent) line.push(at);
  return line.reverse();
}

/** The node, and the main line that follows it. @param {Node} node */
export function lineFrom(node) {
  const line = [node];
  for (const one of line) if (one.children[0]?.label) line.push(one.children[0]);
  return line;
}

/** @param {Node} node */
export function stepsTo(node) {
  return lineTo(node).flatMap(({ step }) => step ?? []);
}

/** Where its variation leaves a more important line, if it is in one. @param {Node} node */
export function branchOf(node) {
  return lineTo(node).findLast((one) => one.parent && one.parent.children[0] !== one);
}

/** Makes its variation the more important one at the fork where it starts. @param {Node} node */
export function promote(node) {
  const branch = branchOf(node);
  if (branch?.parent) branch.parent.children = [branch, ...branch.parent.children.filter((one) => one !== branch)];
}

/** @param {Node} node */
export function remove(node) {
  if (node.parent) node.parent.children = node.parent.children.filter((one) => one !== node);
}
