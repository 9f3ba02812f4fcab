import { BOLD, blueOf, greenOf, RGB, redOf } from '../ui/colour.ts';
import { type ColourDepth, DIM } from '../ui/fit.ts';

/** The terminal's pen, before a frame has set it. */
export const UNKNOWN = -1;

const FOREGROUND = 30;
const BACKGROUND = 40;
const BYTE = Array.from({ length: 256 }, (_, value) => `;${value}`);

function spelt(depth: ColourDepth, layer: number, colour: number): string {
  if (depth === 16) return `${layer + (colour < 8 ? colour : colour + 52)}`;
  if (depth === 256) return (layer === FOREGROUND ? '38;5' : '48;5') + BYTE[colour];
  const start = layer === FOREGROUND ? '38;2' : '48;2';
  return start + BYTE[redOf(colour)] + BYTE[greenOf(colour)] + BYTE[blueOf(colour)];
}

const joined = (first: string, second: string): string => (first ? `${first};${second}` : second);

/** The shortest code that takes the pen from one pair of fitted colours to another. */
export function colourCode(
  depth: ColourDepth,
  fromInk: number,
  ink: number,
  fromFill: number,
  fill: number,
): string {
  if (depth === 0) {
    const weight = ink & BOLD ? ';1' : ink & DIM ? ';2' : '';
    return ink === fromInk && fill === fromFill ? '' : `\x1b[${weight}${fill ? ';7' : ''}m`;
  }
  let code = '';
  if (ink !== fromInk) {
    const isNew = fromInk === UNKNOWN;
    if (isNew || (ink ^ fromInk) & BOLD) code = ink & BOLD ? '1' : '22';
    if (isNew || (ink ^ fromInk) & RGB) code = joined(code, spelt(depth, FOREGROUND, ink & RGB));
  }
  if (fill !== fromFill) code = joined(code, spelt(depth, BACKGROUND, fill));
  return code && `\x1b[${code}m`;
}
