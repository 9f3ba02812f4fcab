// Fits cells to what a terminal can show: fewer colours, none, or ASCII alone.
import { BOLD, backgroundOf, FAINT, foregroundOf, type Style, style } from './canvas.ts';

export type ColourDepth = 256 | 16 | 0;

/** The terminal's own colour. */
export const DEFAULT_COLOUR = 0x1ff;
const LEVELS = [0, 95, 135, 175, 215, 255];

export function rgbOf(index: number): [number, number, number] {
  const level = (place: number): number => LEVELS[Math.floor((index - 16) / place) % 6] ?? 0;
  const grey = 8 + 10 * (index - 232);
  return index >= 232 ? [grey, grey, grey] : [level(36), level(6), level(1)];
}

/** Keeps the hue, where the nearest colour would turn most of the palette grey. */
function basicColour(index: number): { hue: number; brightness: number } {
  const rgb = rgbOf(index);
  const brightness = Math.max(...rgb);
  const lowest = Math.min(...rgb);
  const strong = (channel: number): boolean => (channel - lowest) * 2 >= brightness - lowest;
  return {
    brightness,
    hue: rgb.reduce((bits, channel, at) => bits | (strong(channel) ? 1 << at : 0), 0),
  };
}

function sixteen(packed: Style): Style {
  const ink = basicColour(foregroundOf(packed));
  const paper = basicColour(backgroundOf(packed));
  const background = paper.hue === 7 || (paper.brightness < 135 && paper.hue !== 1) ? 0 : paper.hue;
  const isBright = ink.brightness >= 215 || ink.hue === 4;
  const dimGrey = ink.hue === 7 && ink.brightness < 130;
  const foreground = dimGrey ? 8 : ink.hue + (isBright ? 8 : 0);
  // There is no grey dim enough for decoration, so it is left out.
  if (packed & FAINT && dimGrey) return style(background, background);
  const contrast = background & 2 ? 0 : 15;
  const clashes = background !== 0 && foreground % 8 === background;
  return (packed & BOLD) | style(clashes ? contrast : foreground, background);
}

export function styleFitter(depth: ColourDepth): (packed: Style) => Style {
  if (depth === 256) return (packed) => packed & ~FAINT;
  if (depth === 0) return (packed) => (packed & BOLD) | style(DEFAULT_COLOUR, DEFAULT_COLOUR);
  const known = new Map<Style, Style>();
  return (packed) => {
    if (!known.has(packed)) known.set(packed, sixteen(packed));
    return known.get(packed) as Style;
  };
}

const ASCII: Record<string, string> = {
  '█': '#',
  '░': '.',
  '●': '*',
  '○': 'o',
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
