// A colour is 0xRRGGBB. Flags above those bits say what it means, for terminals with few colours.
import type { Colour } from '../engine/looks.ts';

export const RGB = 0xffffff;
export const BOLD = 1 << 24;
/** Scenery under light. It may be shown a shade off, where that saves bytes. */
export const LIT = 1 << 25;
/** It only sets the mood: such a glyph may be left out, and such a background may lose its hue. */
export const MOOD = 1 << 26;
/** The glyph is only a texture on its background. Where that cannot be shown, it becomes `#`. */
export const SOLID = 1 << 27;
/** The colour fills the cell, as in a bar. The glyph shows only where there are no colours. */
export const FILLED = 1 << 28;
/** The background of a cell that hurts, or soon will. No other in the world may be red. */
export const DANGER = 1 << 29;
/** The background of the top edge of footing. */
export const EDGE = 1 << 30;

export const redOf = (colour: Colour): number => (colour >> 16) & 0xff;
export const greenOf = (colour: Colour): number => (colour >> 8) & 0xff;
export const blueOf = (colour: Colour): number => colour & 0xff;
export const rgb = (red: number, green: number, blue: number): Colour =>
  (red << 16) | (green << 8) | blue;

export const brightnessOf = (colour: Colour): number =>
  Math.max(redOf(colour), greenOf(colour), blueOf(colour));

export const lumaOf = (colour: Colour): number =>
  0.3 * redOf(colour) + 0.59 * greenOf(colour) + 0.11 * blueOf(colour);
export const spreadOf = (colour: Colour): number =>
  brightnessOf(colour) - Math.min(redOf(colour), greenOf(colour), blueOf(colour));
export const saturationOf = (colour: Colour): number =>
  spreadOf(colour) / Math.max(1, brightnessOf(colour));

/** In degrees: red is 0, green 120 and blue 240. */
export function hueOf(colour: Colour): number {
  const [red, green, blue] = [redOf(colour), greenOf(colour), blueOf(colour)];
  const radians = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  return ((radians * 180) / Math.PI + 360) % 360;
}

/** The brightest colour of a hue and a saturation. */
export function ofHue(hue: number, saturation: number): Colour {
  const channel = (offset: number): number => {
    const sector = (offset + hue / 60) % 6;
    return 255 * (1 - saturation * Math.max(0, Math.min(sector, 4 - sector, 1)));
  };
  return rgb(channel(5), channel(3), channel(1));
}

/** Goes a share of the way from one colour to another, and keeps the first one's flags. */
export const mix = (from: Colour, to: Colour, share: number): Colour =>
  (from & ~RGB) |
  rgb(
    redOf(from) + (redOf(to) - redOf(from)) * share,
    greenOf(from) + (greenOf(to) - greenOf(from)) * share,
    blueOf(from) + (blueOf(to) - blueOf(from)) * share,
  );

export const dimmed = (colour: Colour, share: number): Colour => mix(colour, 0, 1 - share);

/** Made brighter or darker until it has this luma, or until a channel reaches `brightest`. */
export const withLuma = (colour: Colour, luma: number, brightest = 255): Colour =>
  dimmed(colour, Math.min(luma / (lumaOf(colour) || 1), brightest / (brightnessOf(colour) || 1)));

/** The largest difference in any channel. */
export const distance = (a: Colour, b: Colour): number =>
  Math.max(
    Math.abs(redOf(a) - redOf(b)),
    Math.abs(greenOf(a) - greenOf(b)),
    Math.abs(blueOf(a) - blueOf(b)),
  );

const BASIC = [
  0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5, 0x7f7f7f,
  0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
];
const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];

/** An entry of xterm's 256-colour palette. */
export function paletteColour(index: number): Colour {
  if (index >= 232) return 0x010101 * (8 + 10 * (index - 232));
  const level = (place: number): number => CUBE_LEVELS[Math.floor((index - 16) / place) % 6] ?? 0;
  return BASIC[index] ?? rgb(level(36), level(6), level(1));
}
