// The one step from RGB to what a terminal can show. Palettes have almost no dark hues, so the
// nearest colour would turn water and gas grey: each colour is fitted by what it means instead.
import { clamp } from '../core/units.ts';
import type { Colour } from '../engine/looks.ts';
import {
  BOLD,
  brightnessOf,
  DANGER,
  dimmed,
  EDGE,
  FILLED,
  hueOf,
  LIT,
  lumaOf,
  MOOD,
  paletteColour,
  RGB,
  SOLID,
  saturationOf,
  spreadOf,
} from './colour.ts';

export type ColourDepth = 'true' | 256 | 16 | 0;

/** With no colours, this stands in for a dark one. */
export const DIM = 1 << 25;
/** With no colours, this is the background of a cell in inverse video. */
const INVERSE = 1;

/** Colours are RGB at 24 bits, and otherwise indices into the palette. The foreground keeps BOLD. */
export interface FittedCell {
  glyph: number;
  foreground: number;
  background: number;
}

/** It writes into `cell`, since a frame fits thousands. */
export type Fitter = (glyph: number, ink: Colour, fill: Colour, cell: FittedCell) => void;

const SPACE = 32;
const HASH = 35;
const WHITE = { 16: 15, 256: 231 };
const MID_GREY = 244;
const DARK_GREY = 8;
const LIGHT_GREY = 7;
const [RED, GREEN, YELLOW, CYAN, BRIGHT] = [1, 2, 3, 6, 8];
/** With 16 colours or none, an edge under this luma is shown as out of sight. */
const LIT_EDGE = 56;

const isWhite = (colour: Colour): boolean => (colour & RGB) === RGB;
/** Only danger and the HUD's bars may be fitted to a red background. */
const mayBeRed = (fill: Colour): boolean => (fill & (DANGER | FILLED)) !== 0;

/** Rock's colour is in its background, unless its glyphs glow. Where that must be grey, they take it over. */
const rockColour = (ink: Colour, fill: Colour): Colour =>
  spreadOf(ink) > 3 * spreadOf(fill) ? dimmed(ink, 0.8) : fill;
const ROCK_GLYPHS = { gain: 1.4, darkest: 30 };

/** Light makes many thousands of shades, so their lowest bits are dropped first. */
function remembered(fit: (colour: Colour) => number): (colour: Colour) => number {
  const known = new Map<Colour, number>();
  return (colour) => {
    const key = isWhite(colour) ? colour : colour & ~0x030303;
    let fitted = known.get(key);
    if (fitted === undefined) {
      fitted = fit(key);
      known.set(key, fitted);
    }
    return fitted;
  };
}

function grey256(luma: number): number {
  return luma < 4 ? 16 : 232 + clamp(Math.round((luma - 8) / 10), 0, 22);
}

/** The palette's colours, less its greys. */
const CUBE = Array.from({ length: 216 }, (_, at) => paletteColour(at + 16))
  .map((colour, at) => ({
    index: at + 16,
    hue: hueOf(colour),
    saturation: saturationOf(colour),
    brightness: brightnessOf(colour),
  }))
  .filter(({ saturation }) => saturation > 0);

const CUBE_LESS_REDS = CUBE.filter(({ hue }) => hue > 20 && hue < 330);

/** The hue counts for most, or firelight on stone would come out pink. */
function to256(colour: Colour, darkestHue: number, gain = 1, cube = CUBE): number {
  if (isWhite(colour)) return WHITE[256];
  const [hue, saturation] = [hueOf(colour), saturationOf(colour)];
  const brightness = gain * brightnessOf(colour);
  if (brightness < darkestHue || saturation < 0.16) return grey256(gain * lumaOf(colour));
  let [best, least] = [16, Number.POSITIVE_INFINITY];
  for (const entry of cube) {
    const turn = Math.abs(entry.hue - hue);
    const error =
      (Math.min(turn, 360 - turn) / 14) ** 2 +
      ((entry.saturation - saturation) / 0.3) ** 2 +
      ((entry.brightness - brightness) / 40) ** 2;
    if (error < least) [best, least] = [entry.index, error];
  }
  return best;
}

function fitter256(): Fitter {
  const foreground = remembered((colour) => to256(colour, colour & MOOD ? 112 : 80));
  const rock = remembered((colour) => to256(colour, 78, colour & EDGE ? 1 : ROCK_GLYPHS.gain));
  const stone = remembered((colour) => grey256(0.85 * lumaOf(colour)));
  const background = remembered((colour) =>
    colour & MOOD
      ? grey256(0.6 * lumaOf(colour))
      : to256(
          colour,
          colour & (FILLED | EDGE) ? 80 : 44,
          1,
          mayBeRed(colour) ? CUBE : CUBE_LESS_REDS,
        ),
  );
  return (glyph, ink, fill, cell) => {
    cell.background = ink & SOLID ? stone(fill) : background(ink & FILLED ? ink : fill);
    cell.foreground = ink & SOLID ? rock(rockColour(ink, fill)) : foreground(ink);
    const isLost = cell.foreground === cell.background;
    if (isLost && !(ink & (MOOD | SOLID))) cell.foreground = MID_GREY;
    cell.foreground |= ink & BOLD;
    cell.glyph = ink & FILLED ? SPACE : glyph;
  };
}

/** The hue at which each basic colour ends: red, yellow, green, cyan, blue and magenta. */
const BASIC_HUES = [
  [16, 1],
  [72, 3],
  [160, 2],
  [205, 6],
  [250, 4],
  [335, 5],
] as const;

function hue16(colour: Colour): number {
  if (saturationOf(colour) < 0.22) return LIGHT_GREY;
  const hue = hueOf(colour);
  return BASIC_HUES.find(([end]) => hue < end)?.[1] ?? 1;
}

/** The bright half of the palette is kept for actors, and white for the player. */
function foreground16(colour: Colour): number {
  if (isWhite(colour)) return WHITE[16];
  const [hue, bright] = [hue16(colour), brightnessOf(colour)];
  if (bright < (hue === LIGHT_GREY ? 140 : 84)) return DARK_GREY;
  // The palette's dark blue cannot be read on black.
  if (hue === 4) return colour & LIT ? 6 : 12;
  return hue !== LIGHT_GREY && bright >= 216 && !(colour & LIT) ? hue + 8 : hue;
}

function background16(colour: Colour): number {
  if (isWhite(colour)) return WHITE[16];
  const hue = hue16(colour);
  if (colour & EDGE) return lumaOf(colour) < LIT_EDGE ? 0 : DARK_GREY;
  if (colour & FILLED) return brightnessOf(colour) < 100 ? DARK_GREY : hue;
  if (colour & MOOD || hue === LIGHT_GREY || brightnessOf(colour) < 48) return 0;
  if (hue === RED) return mayBeRed(colour) ? RED : YELLOW;
  // A pool that hurts must stand out from the grey of the floor.
  return colour & DANGER && lumaOf(colour) > 200 ? hue + BRIGHT : hue;
}

/** The palette's own colours are too alike in brightness to be read on each other. */
function readableOn(behind: number, front: number): number {
  if (behind === WHITE[16]) return front === DARK_GREY ? 0 : front & ~BRIGHT;
  if (behind === 0 || front === WHITE[16]) return front;
  if (behind === DARK_GREY) return front === DARK_GREY ? LIGHT_GREY : front;
  const isLight = (behind & GREEN) !== 0;
  return isLight ? 0 : BRIGHT + (behind === RED ? YELLOW : CYAN);
}

function fitter16(): Fitter {
  const foreground = remembered(foreground16);
  const background = remembered(background16);
  return (glyph, ink, fill, cell) => {
    let front = foreground(ink & SOLID ? rockColour(ink, fill) : ink);
    // Rock is never red, and an edge is one even grey.
    if (fill & EDGE || (ink & SOLID && front === RED)) front = DARK_GREY;
    cell.background = background(ink & FILLED ? ink : fill);
    cell.foreground = readableOn(cell.background, front);
    // Many terminals show bold black as grey.
    if (cell.foreground !== 0) cell.foreground |= ink & BOLD;
    const isDeepRock = ink & SOLID && brightnessOf(fill) < ROCK_GLYPHS.darkest;
    cell.glyph = ink & FILLED || isDeepRock ? SPACE : plainGlyph(glyph, ink);
  };
}

/** What a cell reads as with no colour. */
export const plainGlyph = (glyph: number, ink: Colour): number =>
  ink & SOLID ? HASH : ink & MOOD ? SPACE : glyph;

function weightOf(ink: Colour, fill: Colour): number {
  if (isWhite(fill)) return 0;
  if (fill & DANGER || ink & BOLD) return BOLD;
  if (fill & EDGE) return lumaOf(fill) < LIT_EDGE ? DIM : 0;
  return ink & SOLID || brightnessOf(ink) < 120 ? DIM : 0;
}

const fitPlain: Fitter = (glyph, ink, fill, cell) => {
  cell.glyph = plainGlyph(glyph, ink);
  cell.foreground = weightOf(ink, fill);
  cell.background = isWhite(fill) ? INVERSE : 0;
};

const fitTrue: Fitter = (glyph, ink, fill, cell) => {
  cell.glyph = ink & FILLED ? SPACE : glyph;
  cell.foreground = ink & (RGB | BOLD);
  cell.background = (ink & FILLED ? ink : fill) & RGB;
};

export function fitterFor(depth: ColourDepth): Fitter {
  if (depth === 'true') return fitTrue;
  if (depth === 0) return fitPlain;
  return depth === 256 ? fitter256() : fitter16();
}

const ASCII: Record<string, string> = {
  '●': '*',
  '○': 'o',
  '█': '#',
  '░': '.',
  '─': '-',
  '│': '|',
  '┌': '+',
  '┐': '+',
  '└': '+',
  '┘': '+',
  '▀': '"',
  '▄': '_',
};

export const asAscii = (text: string): string =>
  text.replace(/[^\n -~]/g, (glyph) => ASCII[glyph] ?? '?');
