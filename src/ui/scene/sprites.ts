// Cuts sheets into drawings, and draws them.
import type { Accents, Colour, Sheet, Sprite } from '../../engine/looks.ts';
import type { Box } from '../../physics/box.ts';
import { FEEL } from '../../physics/walker.ts';
import { mirrored } from './glyphs.ts';
import type { Spot, Viewport } from './viewport.ts';

/** In the order of a sheet. Only the player's goes past `hurt`. */
const POSES = [
  'idle',
  'move',
  'windUp',
  'strike',
  'hurt',
  'stride',
  'heavy',
  'jump',
  'dash',
  'climb',
  'slide',
  'pogo',
  'dashJump',
  'pulled',
  'carry',
  'carryStride',
] as const;
export type Pose = (typeof POSES)[number];

/** Rows from the top, all as wide as each other. */
export type Drawing = readonly string[];

const cut = new Map<Sheet, Drawing[]>();

export function drawingsOf(sheet: Sheet): Drawing[] {
  let drawings = cut.get(sheet);
  if (!drawings) {
    drawings = sheet.split(/\n\s*\n/).flatMap((band) => {
      const rows = (band.match(/│.*│/g) ?? []).map((line) => line.split('│').slice(1, -1));
      return (rows[0] ?? []).map((_, index) => rows.map((row) => row[index] ?? ''));
    });
    cut.set(sheet, drawings);
  }
  return drawings;
}

export function posed(sheet: Sheet, pose: Pose): Drawing {
  const drawings = drawingsOf(sheet);
  return drawings[POSES.indexOf(pose)] ?? drawings[0] ?? [];
}

export function colourOf(look: { colour: Colour; accents?: Accents }, glyph: string): Colour {
  for (const glyphs in look.accents)
    if (glyphs.includes(glyph)) return look.accents[glyphs] as Colour;
  return look.colour;
}

/** A glyph of a drawing, and its place from the drawing's middle column and last row. */
export interface Stroke {
  across: number;
  up: number;
  glyph: string;
}

const laidOut = new WeakMap<Drawing, Stroke[]>();

/** A narrow gap between two glyphs is kept, as spaces, so that nothing shows through a body. */
export function strokesOf(drawing: Drawing): readonly Stroke[] {
  let strokes = laidOut.get(drawing);
  if (!strokes) {
    strokes = drawing.flatMap((row, down) =>
      [...row.matchAll(/\S+( {1,5}\S+)*/g)].flatMap(({ 0: part, index }) =>
        [...part].map((glyph, at) => ({
          across: index + at - ((row.length - 1) >> 1),
          up: drawing.length - 1 - down,
          glyph,
        })),
      ),
    );
    laidOut.set(drawing, strokes);
  }
  return strokes;
}

/** A glyph of a sheet as it is drawn. */
export function turned(glyph: string, facing: number, swaps = ''): string {
  let swapped = glyph;
  for (let at = 0; at < swaps.length; at += 2)
    if (swaps[at] === glyph) swapped = swaps.charAt(at + 1);
  return facing === 1 ? swapped : mirrored(swapped);
}

/** The cell on which an actor's drawing stands. */
export function footingOf(viewport: Viewport, { x, y, halfHeight }: Box): Spot {
  const { column, row } = viewport.handSpotOf({ x, y: y - halfHeight + FEEL.halfHeight });
  return { column, row: row + 1 - viewport.zoom };
}

export const spriteInPhase = (look: Sprite, phase = 1): Sprite => look.phases?.[phase - 2] ?? look;
