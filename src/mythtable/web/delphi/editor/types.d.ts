// A sketch of Delphi, and what the server sends to draw it. A spot such as "4.2" is the third hex of the fifth tile.

export type Axial = [q: number, r: number];

export interface Lying {
  at: Axial;
  turns: number;
  flipped: boolean;
}

export interface Island {
  colours?: string[] | null;
  colour?: string | null;
  state?: "down" | "up" | "shrine";
  tile?: string | null;
  looked?: number[];
}

export interface Sketch {
  options: { players: number };
  turn: number;
  tiles: (Lying | null)[];
  islands: Record<string, Island>;
  players: { spot: string; statues_aboard: string[]; statues_raised: string[] }[];
}

export interface Printed {
  shape: string;
  hexes: Axial[];
  faces: string[];
}

export interface Chart {
  legend: Delphi.Legend;
  tiles: Printed[];
  compact: Lying[];
  /** Where A1 is. */
  origin: Axial;
  board: Record<string, string>;
  /** By spot. */
  hexes: Record<string, string>;
  overlaps: string[];
  /** In each city at the start. */
  statues: number;
}
