// The one step from RGB to what a terminal can show. Palettes have almost no dark hues, so the
// nearest colour would turn water and gas grey: each colour is fitted by what it means instead.
import type { Colour } from '../engine/looks.ts';
import {
  BOLD,
  blueOf,
  brightnessOf,
  FILLED,
  greenOf,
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
const DARK_GREY = 8;
const LIGHT_GREY = 7;

const channelsOf = (colour: Colour): number[] => [redOf(colour), greenOf(colour), blueOf(colour)];
const lumaOf = (colour: Colour): number =>
  0.3 * redOf(colour) + 0.59 * greenOf(colour) + 0.11 * blueOf(colour);
const saturationOf = (colour: Colour): number =>
  1 - Math.min(...channelsOf(colour)) / Math.max(1, brightnessOf(colour));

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

function grey256(colour: Colour): number {
  const luma = (lumaOf(colour) + brightnessOf(colour)) / 2;
  return luma < 4 ? 16 : 232 + Math.min(22, Math.max(0, Math.round((luma - 8) / 10)));
}

const CUBE = Array.from({ length: 216 }, (_, at) => at + 16).filter((at) => (at - 16) % 43 !== 0);

/** The hue counts for more than the brightness. Greys are no candidates. */
function hue256(colour: Colour): number {
  const bright = brightnessOf(colour);
  let [best, least] = [16, Number.POSITIVE_INFINITY];
  for (const index of CUBE) {
    const entry = paletteColour(index);
    const scale = brightnessOf(entry) / bright;
    const red = redOf(entry) / scale - redOf(colour);
    const green = greenOf(entry) / scale - greenOf(colour);
    const blue = blueOf(entry) / scale - blueOf(colour);
    const error = red * red + 2 * green * green + blue * blue + (brightnessOf(entry) - bright) ** 2;
    if (error < least) [best, least] = [index, error];
  }
  return best;
}

function to256(colour: Colour, darkestHue: number): number {
  if ((colour & RGB) === RGB) return WHITE[256];
  const isGrey = brightnessOf(colour) < darkestHue || saturationOf(colour) < 0.16;
  return isGrey ? grey256(colour) : hue256(colour);
}

function fitter256(): Fitter {
  const foreground = remembered((colour) => to256(colour, colour & MOOD ? 90 : 64));
  const background = remembered((colour) => to256(colour, colour & MOOD ? 256 : 44));
  return (glyph, ink, fill, cell) => {
    cell.background = background(ink & FILLED ? ink : fill);
    cell.foreground = foreground(ink);
    const isLost = cell.foreground === cell.background;
    if (isLost && !(ink & (MOOD | SOLID))) cell.foreground = 244;
    cell.foreground |= ink & BOLD;
    cell.glyph = ink & FILLED ? SPACE : glyph;
  };
}

/** From 1 to 7: a bit each for red, green and blue. */
function hue16(colour: Colour): number {
  if (saturationOf(colour) < 0.22) return LIGHT_GREY;
  const channels = channelsOf(colour);
  const least = Math.min(...channels);
  const middle = least + 0.42 * (brightnessOf(colour) - least);
  return channels.reduce((bits, channel, at) => bits | (channel >= middle ? 1 << at : 0), 0);
}

/** The bright half of the palette is kept for actors, and white for the player. */
function foreground16(colour: Colour): number {
  if ((colour & RGB) === RGB) return WHITE[16];
  const [hue, bright] = [hue16(colour), brightnessOf(colour)];
  if (bright < (hue === LIGHT_GREY ? 140 : 84)) return DARK_GREY;
  const isDarkBlue = hue === 4;
  return hue !== LIGHT_GREY && (bright >= 216 || isDarkBlue) ? hue + 8 : hue;
}

function background16(colour: Colour): number {
  const hue = hue16(colour);
  if (colour & FILLED) return brightnessOf(colour) < 100 ? DARK_GREY : hue;
  return colour & MOOD || hue === LIGHT_GREY || brightnessOf(colour) < 64 ? 0 : hue;
}

function fitter16(): Fitter {
  const foreground = remembered(foreground16);
  const background = remembered(background16);
  return (glyph, ink, fill, cell) => {
    const behind = background(ink & FILLED ? ink : fill);
    const front = foreground(ink);
    const isLight = (behind & 2) !== 0;
    cell.background = behind;
    // The palette's own colours are too alike in brightness to be read on each other.
    if (behind === 0 || front === WHITE[16]) cell.foreground = front | (ink & BOLD);
    else cell.foreground = isLight ? 0 : (behind === 1 ? 11 : 14) | (ink & BOLD);
    const isHidden = ink & FILLED || (ink & MOOD && front === DARK_GREY);
    cell.glyph = isHidden ? SPACE : ink & SOLID ? HASH : glyph;
  };
}

/** What a cell reads as with no colour. */
export const plainGlyph = (glyph: number, ink: Colour): number =>
  ink & SOLID ? HASH : ink & MOOD ? SPACE : glyph;

const fitPlain: Fitter = (glyph, ink, _fill, cell) => {
  cell.glyph = plainGlyph(glyph, ink);
  cell.foreground = brightnessOf(ink) < 84 ? DIM : ink & BOLD;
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
