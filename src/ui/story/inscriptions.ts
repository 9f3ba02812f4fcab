// Words that earlier travellers cut in the wall, near where a floor begins. The rules know nothing of them.

import { pick, stream } from '../../core/random.ts';
import type { Cell } from '../../core/units.ts';
import type { Level } from '../../engine/terrain/level.ts';
import type { World } from '../../engine/world.ts';
import { bearsWeight, isSolid } from '../../physics/grid.ts';
import { isBeneath } from '../../run/route.ts';

export interface Inscription extends Cell {
  words: string;
}

/** By depth. The first has none, since a newcomer has enough to read there. */
const INSCRIPTIONS: Readonly<Record<number, readonly string[]>> = {
  2: [
    'We built the altars to give to. Who began the taking?',
    'I carried her urn as far as the altar. I will not say what it gave me.',
    'Down is easy. They built it that way.',
  ],
  4: [
    'The same black door again. I have not been walking in circles.',
    'Three hundred steps, and the city still sounds close.',
  ],
  5: ['Lift what you would have broken.', 'The guardians face inward. Think about that.'],
  7: ['It knew my name. It had my voice.', 'No one dug this far. It was here, waiting.'],
  8: ['I killed it, and went home, and it was there.', 'The throne has a hollow sound.'],
};

const FURTHEST = 5;

function wordsOf(world: World): string | null {
  const { stage, depth, seed } = world;
  if (isBeneath(world)) return 'Cut in the wall, in your own hand: "Nearly there."';
  const choices = stage === 'floor' && INSCRIPTIONS[depth];
  return choices ? `Cut in the wall: "${pick(stream(seed, 'inscription', depth), choices)}"` : null;
}

/** A few steps along the ground from the door, on the side that has more of it. */
function placeIn(level: Level): Cell {
  const { x, y } = level.spawn as Cell;
  const stepsToward = (side: number): number => {
    const isWalked = (out: number): boolean =>
      !isSolid(level, x + side * out, y) && bearsWeight(level, x + side * out, y - 1);
    let steps = 0;
    while (steps < FURTHEST && isWalked(steps + 1)) steps++;
    return steps;
  };
  const [left, right] = [stepsToward(-1), stepsToward(1)];
  return { x: x + (left > right ? -left : right), y };
}

/** It stays where it was first seen, whatever becomes of the ground. */
const placed = new WeakMap<Level, Inscription | null>();

export function inscriptionIn(world: World): Inscription | null {
  const { level } = world;
  if (!placed.has(level)) {
    const words = wordsOf(world);
    placed.set(level, words ? { ...placeIn(level), words } : null);
  }
  return placed.get(level) ?? null;
}
