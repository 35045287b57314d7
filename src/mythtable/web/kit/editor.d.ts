// The contract between the position editor and a game's `editor/index.js`. Neither knows a rule.

export as namespace Editing;

export type Path = (string | number)[];

/** What the editor does for a game's picture. */
export interface Host<Sketch = unknown> {
  /** The position as far as it is known. Its form is the game's own. */
  readonly sketch: Sketch;
  /** The part of the picture that is chosen, whose fields are shown. */
  readonly spot: string;
  choose(spot: string): void;
  change(path: Path, value: unknown): void;
  /** Shows the section of this name. */
  open(section: string): void;
}

export interface Picture<Data = unknown> {
  element: HTMLElement;
  /** `data` is the form's `picture`, which may lag a moment behind the sketch. */
  draw(data: Data, section: Api.FormSection): void;
  /** The piece that an item or a field names. A large one, for a list to choose from, may be a whole card. */
  art(piece: Path, large?: boolean): Element;
}

export interface Module {
  createPicture(host: Host): Promise<Picture>;
}
