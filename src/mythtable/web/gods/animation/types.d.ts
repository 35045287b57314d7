import type { Dock } from "../board/dock.js";
import type { Island } from "../board/island.js";
import type { PlayerArea } from "../board/player-area.js";
import type { Deck } from "../card/deck.js";
import type { Overlay } from "./overlay.js";

/** What an animation may use of the board. */
export interface Board {
  element: HTMLElement;
  areas: PlayerArea[];
  middle: Island;
  dock: Dock;
  decks: Deck[];
  overlay: Overlay;
  draw(frame: Gods.Frame, caption?: string): void;
}
