// How things look and glow, as plain data. No rule reads any of it.

/** 0xRRGGBB. */
export type Colour = number;

/** Colours for some glyphs of a drawing. Each key lists the glyphs that take its colour. */
export type Accents = Readonly<Record<string, Colour>>;

export interface Zoomed<T> {
  /** At zoom 1, where a tile is 2 columns by 1 row. */
  small: T;
  /** At zoom 2, where it is 4 by 2. */
  large: T;
}

export interface Light {
  colour: Colour;
  /** In whole tiles, 12 at most. */
  radius: number;
  /** At its middle, where a torch has about 3. */
  intensity: number;
  /** The share of its intensity that comes and goes. */
  flicker?: number;
}

/** Drawings side by side, facing right, with `│` on both sides of each. An empty line begins
 * another row of them. */
export type Sheet = string;

/**
 * The sheets hold idle, move, wind-up, strike and hurt, and may stop early: a prop needs only the
 * first. Each drawing stands on its last row, centred on the actor. A beast is drawn with eyes, and
 * a person as a capital letter with a tool.
 */
export interface Sprite extends Zoomed<Sheet> {
  /** Brighter than 0xc4 in some channel, which rock and scenery never are. */
  colour: Colour;
  accents?: Accents;
  /** The glyphs that turn blue under armour, and drop while its defence is down. */
  armour?: string;
  /** Pairs of glyphs: each one in the sheets, and what is drawn in its place. */
  swaps?: string;
  light?: Light;
  /** For a prop that a fight turns on: a word that is hung over it, and points to it from the screen's edge. */
  sign?: string;
  /** For a boss: the line under its name as it enters, and its sprites from the second phase on. */
  title?: string;
  phases?: readonly Sprite[];
}

/** Rows of glyphs that repeat across the world, in both directions. */
export interface Texture extends Zoomed<readonly string[]> {
  /** Colours are those of the brightest light. With no `fill`, the zone's back wall shows behind. */
  colour: Colour;
  accents?: Accents;
  fill?: Colour;
  /** Each cell's fill lies somewhere between `fill` and this. */
  mottle?: Colour;
  /** How much of its colour it keeps with no light on it, from 0 to 1. Of rock, only the glyphs do. */
  glow?: number;
  /** `flow` slides it sideways, and `rise` upward. `shuffle` gives each tile a random tile of it. */
  motion?: 'flow' | 'rise' | 'shuffle';
  /** Between two steps of its motion. With none, it stands still. */
  ticks?: number;
  /** With few colours or none, `rock` is drawn as `#`, and `ornament` is left out. */
  role?: 'rock' | 'ornament';
}

export interface TileLook extends Texture {
  light?: Light;
  /** The id of a tile whose look, in this zone, shows through the spaces: cracks go over rock. */
  over?: string;
  /** Replaces its top row where it lies open to the air: the moss on rock, or waves. */
  surface?: Texture;
  /** Drawn in the tile above, if that is empty: the tips of flames. */
  above?: Texture;
}

export interface ZoneLook {
  /** The light that is everywhere. */
  ambient: Colour;
  /** The architecture behind every open tile. */
  backWall: Texture & { fill: Colour };
  /** Its own rock, torches and so on, by tile id. */
  tiles: Readonly<Record<string, TileLook>>;
  /** And its own machines, by their ids. */
  machines: Readonly<Record<string, Texture>>;
}

/** Glyphs that stream from an actor, changing as they go. */
export interface ParticleLook {
  glyphs: string;
  drift: 'rise' | 'fall' | 'circle';
}

export interface StatusLook {
  /** Tints its bearer, and its name on the HUD. */
  colour: Colour;
  /** Shown over an enemy that has it. */
  glyph?: string;
  /** A glyph for each side of its bearer. */
  brackets?: string;
  /** Its bearer, and all that they wield, is drawn dim. */
  fades?: boolean;
  /** The `armour` of its bearer's sprite is drawn on the ground. */
  lowersGuard?: boolean;
  /** For an opening: what is hung over a boss that has it. */
  sign?: string;
  /** An enemy that has it is drawn from these sheets, in its own colours. */
  sheets?: Zoomed<Sheet>;
  particles?: ParticleLook;
  light?: Light;
}

/** A strike drawn as a line that points the way. Each string of eight has a glyph for each octant. */
export interface LineLook {
  kind: 'line';
  hilt: string;
  shaft: string;
  tip: string;
  /** A blade's drawn length, in percent of its reach, and how many tiles out from the hand it starts. */
  length?: number;
  offset?: number;
  /** The cells of shaft behind a shot's tip, at zoom 1. */
  tail?: number;
  /** A shot that tumbles shows each of these in turn, in place of a tip and a tail. */
  tumbles?: string;
  light?: Light;
}

/** A strike drawn on every cell that it covers. Its glyphs ripple outward. */
export interface CloudLook {
  kind: 'cloud';
  glyphs: string;
  colour: Colour;
  light?: Light;
}

export type StrikeLook = LineLook | CloudLook;

export interface ItemLook {
  /** A glyph or two, for loot, the bag and the shop. */
  icon: string;
  colour: Colour;
}

/**
 * The sheets hold it at rest, swaying, aimed up and aimed down, and then, if it stays in the hand
 * as it shoots, drawn and loosed. The hand is at the start of each drawing's middle row.
 */
export interface WeaponLook extends ItemLook, Zoomed<Sheet> {
  strike: StrikeLook;
  /** `swaps` is as for a sprite. */
  upgraded?: { swaps: string; strike: StrikeLook };
}
