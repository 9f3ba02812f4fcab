import { effectsOfKind } from '../../src/engine/effects/holding.ts';
import { takeEvents } from '../../src/engine/world.ts';
import { parseTextMap } from '../../src/maps/text-map.ts';
import { parseScript } from '../../src/replay/parse.ts';
import { nextInput, startOfScript } from '../../src/replay/playback.ts';
import { createWorld } from '../../src/run/floors.ts';
import { step } from '../../src/run/step.ts';

/** A bare hall, 80 tiles wide and 12 high, with the player 20 tiles in. */
export const HALL = [
  ...Array(12).fill('.'.repeat(80)),
  `${'.'.repeat(20)}@`.padEnd(80, '.'),
  '#'.repeat(80),
].join('\n');

/** A level from a drawing in the standard legend. Indentation is ignored; dots are empty tiles. */
export const levelOf = (drawing) => parseTextMap('test', drawing.replace(/^ +/gm, '')).level;

/**
 * A world on a drawn map or a level, with no scattered loot in the way. `run` plays script lines, split by
 * line breaks or semicolons, through the real `step`, and gives their events.
 */
export function scene(
  drawing = HALL,
  { seed = '1', depth = 1, kit = undefined, keepLoot = false } = {},
) {
  const world = createWorld({
    seed,
    depth,
    kit,
    level: typeof drawing === 'string' ? levelOf(drawing) : drawing,
  });
  if (!keepLoot) world.loot = [];
  takeEvents(world);
  const fail = (message) => {
    throw new Error(message);
  };
  const run = (text, afterStep = (_events) => {}) => {
    const script = parseScript('test', text.replaceAll(';', '\n'));
    const cursor = startOfScript();
    const events = [];
    for (;;) {
      const input = nextInput(script, cursor, world, fail);
      if (input === null) return events;
      const latest = step(world, input);
      events.push(...latest);
      afterStep(latest);
    }
  };
  return { world, player: world.heroes[0], run };
}

export const ofType = (events, type) => events.filter((event) => event.type === type);

/** The damage of each hit on a kind of target. */
export const damageTo = (events, target) =>
  ofType(events, 'hit')
    .filter((hit) => hit.target === target)
    .map((hit) => hit.damage);

/** The same, of blows alone. */
export const blowsTo = (events, target) =>
  damageTo(
    events.filter(({ tags }) => tags?.includes('blow')),
    target,
  );

/** The damage of each hit from one weapon, charm, status or tile, on anyone but the player. */
export const damageFrom = (events, source) =>
  ofType(events, 'hit')
    .filter((hit) => hit.by === source && hit.target !== 'player')
    .map((hit) => hit.damage);

/** An actor's statuses as words, each with its stacks if it has several: `chilled poisoned3`. */
export const statusesOf = (actor) =>
  effectsOfKind(actor, 'status')
    .map(({ id, level }) => (level > 1 ? id + level : id))
    .sort()
    .join(' ');
