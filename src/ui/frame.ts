import type { World } from '../engine/world.ts';
import { Canvas } from './canvas.ts';
import { asAscii } from './fit.ts';
import { View } from './view.ts';

export const STANDARD_SIZE = { width: 80, height: 24 } as const;

/** The 80x24 screen as plain ASCII. Pass the view that watched the run, to see its effects and messages. */
export function frameOf(world: World, view = new View()): string {
  const canvas = new Canvas(STANDARD_SIZE.width, STANDARD_SIZE.height);
  view.draw(canvas, world);
  return asAscii(canvas.toText());
}
