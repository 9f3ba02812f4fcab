// The one step from RGB to what a terminal can show. Palettes have almost no dark hues, so the
// nearest colour would turn water and gas grey: each colour is fitted by what it means instead.
import { clamp } from '../core/units.ts';
import type { Colour } from '../engine/looks.ts';
import {
  BOLD,
  blueOf,
  brightnessOf,
  dimmed,
  FILLED,
  greenOf,
  LIT,
  MOOD,
  paletteColour,
  RGB,
  redOf,
  SOLID,
} from './colour.ts';

export type ColourDepth = 'true' | 256 | 16 | 0;

/** With no colours, this stands in for a dark one. */
export const DIM = 1 << 25;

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

const lumaOf = (colour: Colour): number =>
  0.3 * redOf(colour) + 0.59 * greenOf(colour) + 0.11 * blueOf(colour);
const spreadOf = (colour: Colour): number =>
  brightnessOf(colour) - Math.min(redOf(colour), greenOf(colour), blueOf(colour));
const saturationOf = (colour: Colour): number =>
  spreadOf(colour) / Math.max(1, brightnessOf(colour));

/** In degrees: red is 0, green 120 and blue 240. */
function hueOf(colour: Colour): number {
  const [red, green, blue] = [redOf(colour), greenOf(colour), blueOf(colour)];
  const radians = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  return ((radians * 180) / Math.PI + 360) % 360;
}

/** Rock's colour is in its background, unless its glyphs glow. Where that must be grey, they take it over. */
const rockColour = (ink: Colour, fill: Colour): Colour =>
  spreadOf(ink) > 3 * spreadOf(fill) ? dimmed(ink, 0.8) : fill;
const ROCK_GLYPHS = { gain: 1.55, darkest: 16 };

/** Light makes many thousands of shades, so their lowest bits are dropped first. */
function remembered(fit: (colour: Colour) => number): (colour: Colour) => number {
  const known = new Map<Colour, number>();
  return (colour) => {
    const key = (colour & RGB) === RGB ? colour : colour & ~0x030303;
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

/** The hue counts for most, or firelight on stone would come out pink. */
function to256(colour: Colour, darkestHue: number, gain = 1): number {
  if ((colour & RGB) === RGB) return WHITE[256];
  const [hue, saturation] = [hueOf(colour), saturationOf(colour)];
  const brightness = gain * brightnessOf(colour);
  if (brightness < darkestHue || saturation < 0.16) return grey256(gain * lumaOf(colour));
  let [best, least] = [16, Number.POSITIVE_INFINITY];
  for (const entry of CUBE) {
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
  const rock = remembered((colour) => to256(colour, 78, ROCK_GLYPHS.gain));
  const stone = remembered((colour) =>
    grey256(Math.min(1.3 * lumaOf(colour), 18 + 0.5 * lumaOf(colour))),
  );
  const background = remembered((colour) =>
    colour & MOOD ? grey256(0.5 * lumaOf(colour)) : to256(colour, colour & FILLED ? 80 : 44),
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
  if ((colour & RGB) === RGB) return WHITE[16];
  const [hue, bright] = [hue16(colour), brightnessOf(colour)];
  if (bright < (hue === LIGHT_GREY ? 140 : 84)) return DARK_GREY;
  // The palette's dark blue cannot be read on black.
  if (hue === 4) return colour & LIT ? 6 : 12;
  return hue !== LIGHT_GREY && bright >= 216 && !(colour & LIT) ? hue + 8 : hue;
}

function background16(colour: Colour): number {
  const hue = hue16(colour);
  if (colour & FILLED) return brightnessOf(colour) < 100 ? DARK_GREY : hue;
  return colour & MOOD || hue === LIGHT_GREY || brightnessOf(colour) < 48 ? 0 : hue;
}

function fitter16(): Fitter {
  const foreground = remembered(foreground16);
  const background = remembered(background16);
  return (glyph, ink, fill, cell) => {
    const behind = background(ink & FILLED ? ink : fill);
    const front = foreground(ink & SOLID ? rockColour(ink, fill) : ink);
    const isLight = (behind & 2) !== 0;
    cell.background = behind;
    // The palette's own colours are too alike in brightness to be read on each other.
    if (behind === 0 || front === WHITE[16]) cell.foreground = front | (ink & BOLD);
    else cell.foreground = isLight ? 0 : (behind === 1 ? 11 : 14) | (ink & BOLD);
    const isDeepRock = ink & SOLID && brightnessOf(fill) < ROCK_GLYPHS.darkest;
    cell.glyph = ink & FILLED || isDeepRock ? SPACE : plainGlyph(glyph, ink);
  };
}

/** What a cell reads as with no colour. */
export const plainGlyph = (glyph: number, ink: Colour): number =>
  ink & SOLID ? HASH : ink & MOOD ? SPACE : glyph;

const fitPlain: Fitter = (glyph, ink, _fill, cell) => {
  cell.glyph = plainGlyph(glyph, ink);
  cell.foreground = ink & SOLID || brightnessOf(ink) < 120 ? DIM : ink & BOLD;
  cell.background = 0;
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
