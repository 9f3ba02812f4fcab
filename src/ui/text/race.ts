// A race in words.

import { DEFAULT_SHAPE, SHAPES } from '../../content/zones/shapes.ts';
import { ZONES } from '../../content/zones/zones.ts';
import { TICKS_PER_SECOND } from '../../core/units.ts';
import type { Location } from '../../engine/places.ts';
import type { World } from '../../engine/world.ts';
import { type Ghost, leadOver, sightingOf } from '../../replay/ghost.ts';
import { bold, type Span } from '../canvas.ts';
import { Ink } from '../palette.ts';
import { GHOST_INK } from '../scene/ghost.ts';
import { clockTime, describeOutcome, theEnemy } from './wording.ts';

const AHEAD_INK = 0x70e080;

export function describeLead(lead: number): string {
  if (lead === 0) return 'even';
  const time = Math.abs(lead) / TICKS_PER_SECOND;
  const gap = time < 60 ? `${Math.max(0.1, time).toFixed(1)}s` : clockTime(Math.abs(lead));
  return `${gap} ${lead > 0 ? 'ahead' : 'behind'}`;
}

const inkOfLead = (lead: number): number => bold(lead < 0 ? Ink.fire : AHEAD_INK);

const fateOf = ({ end }: Ghost): string =>
  `${describeOutcome(end).replace(/^./, (first) => first.toLowerCase())}, in ${clockTime(end.tick)}`;

function placeOf({ zone, shape, boss, chapter }: Location): string {
  if (chapter) return 'by another door';
  if (boss) return `with ${theEnemy(boss)}`;
  return `in the ${ZONES[zone].name} ${SHAPES[shape ?? DEFAULT_SHAPE].name.toLowerCase()}`;
}

/** What is said at the start, and at each exit. */
export function splitOf(ghost: Ghost, world: World): Span {
  const lead = leadOver(ghost, world);
  if (world.tick === 0) return [`You race a ghost: ${fateOf(ghost)}.`, GHOST_INK];
  if (lead === null) return [`You have outlasted the ghost: ${fateOf(ghost)}.`, bold(AHEAD_INK)];
  const where = world.outcome === 'won' ? 'the finish' : 'that exit';
  return [`Against the ghost, you were ${describeLead(lead)} at ${where}.`, inkOfLead(lead)];
}

/** For a corner of the screen: the latest split, and where the ghost is if it cannot be seen. */
export function raceLine(ghost: Ghost, world: World): Span[] {
  const lead = leadOver(ghost, world);
  const sighting = sightingOf(ghost, world);
  const whereabouts =
    sighting.state === 'elsewhere'
      ? `Ghost ${placeOf(sighting.location)}`
      : {
          running: 'Race',
          fallen: 'Ghost down',
          left: 'Ghost gone on',
          outlasted: 'Ghost outlasted',
        }[sighting.state];
  const split: Span[] = lead === null ? [] : [[`${describeLead(lead)} `, inkOfLead(lead)]];
  return [[` ${whereabouts}${lead === null ? '' : ':'} `, GHOST_INK], ...split];
}

/** For the ending. */
export function describeRace(ghost: Ghost, world: World): string {
  const lead = leadOver(ghost, world);
  const where = world.outcome === 'won' ? 'the finish' : 'your last exit';
  const hasSplit = lead !== null && (world.outcome === 'won' || world.tally.enteredAt > 0);
  return `${hasSplit ? `${describeLead(lead)} at ${where}. ` : ''}The ghost: ${fateOf(ghost)}.`;
}
