// How each shape of floor lies on the grid of plots. Each runs from left to right, until it is mirrored.

import type { Architecture } from '../../content/zones/zone.ts';
import type { Random } from '../../core/random.ts';
import { between, sample } from '../../core/random.ts';
import type { ShapeId } from '../../engine/ids.ts';
import { descent } from './descent.ts';
import type { FloorPlan, Plot } from './plan.ts';
import { addLink, addSite, layRoute, through } from './plan.ts';

/** Lays a shape's rooms and routes. False if it came to nothing. */
type Layout = (plan: FloorPlan, merges: Architecture['merges'], random: Random) => boolean;

const WELL_STOREYS = 3;
const WELLS = 4;
const CAVE_PLOTS = { width: 5, height: 3 } as const;
const RING_SIDE = 5;
const LONG_ROOMS = { great: 0, tall: 0, wide: 85 };

/** Deep wells, one under another. The way from each to the next is round by the side. */
const shaft: Layout = (plan, merges, random) => {
  let side = 1;
  const corners: Plot[] = [];
  for (let well = WELLS - 1; well >= 0; well--) {
    const y = well * WELL_STOREYS;
    const top = y + WELL_STOREYS - 1;
    addSite(plan, 'well', { x: 0, y }, 1, WELL_STOREYS);
    corners.push({ x: -side, y: top }, { x: 0, y: top }, { x: 0, y }, { x: side, y });
    side = -side;
  }
  layRoute(plan, through(...(corners as [Plot, ...Plot[]])), merges, random);
  return true;
};

/** Two roads, one over the other, that meet in three halls. */
const gallery: Layout = (plan, _, random) => {
  const stretches = [...sample(random, [2, 3]), 0];
  let x = 1;
  for (const [index, width] of sample(random, [2, 2, 1]).entries()) {
    addSite(plan, width === 2 ? 'great' : 'tall', { x, y: 0 }, width, 2);
    x += width + (stretches[index] as number);
  }
  const [start, end] = [
    { x: 0, y: random(2) },
    { x, y: random(2) },
  ];
  for (const y of [0, 1]) {
    const corners = [
      { x: 1, y: start.y },
      { x: 1, y },
      { x: x - 1, y },
      { x: x - 1, y: end.y },
    ];
    layRoute(plan, through(start, ...corners, end), LONG_ROOMS, random);
  }
  return true;
};

/** The cave is left by its islands or by its floor, and the exits lie beneath it. */
const cavern: Layout = (plan, merges, random) => {
  const { width, height } = CAVE_PLOTS;
  addSite(plan, 'cave', { x: 0, y: 1 }, width, height);
  const start = { x: -1, y: height };
  const [corner, end] = [
    { x: width, y: 0 },
    { x: 1, y: 0 },
  ];
  for (const y of [between(random, 2, height), 1])
    layRoute(plan, through(start, { x: 0, y }, { x: width, y }, corner, end), merges, random);
  return true;
};

/** Its centre is joined to both sides, so that once it is open it is a way across. */
const ring: Layout = (plan, merges, random) => {
  const far = RING_SIDE - 1;
  const [start, end] = [
    { x: -1, y: between(random, far - 1, far) },
    { x: RING_SIDE, y: between(random, 0, 1) },
  ];
  for (const y of [far, 0]) {
    const corners = [
      { x: 0, y: start.y },
      { x: 0, y },
      { x: far, y },
      { x: far, y: end.y },
    ];
    layRoute(plan, through(start, ...corners, end), { ...merges, great: 0 }, random);
  }
  const centre = { x: far / 2, y: far / 2 };
  addSite(plan, 'keep', centre).progress = 50;
  for (const x of [0, far]) addLink(plan, { x, y: centre.y }, centre);
  plan.solid.push({ x: 1, y: 1, width: far - 1, height: far - 1 });
  return true;
};

export const LAYOUTS: Readonly<Record<ShapeId, Layout>> = {
  descent,
  shaft,
  gallery,
  cavern,
  ring,
};
