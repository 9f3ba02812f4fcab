// No way of playing that never dodges should win, whatever the gear.

import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Button } from '../../src/core/buttons.ts';
import { centreOf, tiles } from '../../src/core/units.ts';
import { canStand } from '../../src/engine/navigation/resting.ts';
import { Tile } from '../../src/physics/grid.ts';
import { arena, BOSS_DEPTHS } from '../support/arena.ts';
import { upTo } from '../support/play.ts';
import { fightOut, holding, lazyGear } from './policies.ts';

const SEEDS = upTo(5).map((index) => `lazy-${index}`);

const standAt = ({ heroes: [player] }, { x, y }) =>
  Object.assign(player, { x: centreOf(x), y: tiles(y) + player.halfHeight });

/** The middle of the lowest ledge, and of the highest. */
function ledgesOf({ level }) {
  const cells = upTo(level.width * level.height)
    .map((index) => ({ x: index % level.width, y: Math.floor(index / level.width) }))
    .filter(
      ({ x, y }) => canStand(level, x, y) && level.tiles[(y - 1) * level.width + x] & Tile.platform,
    );
  return [cells[2], cells.at(-3)];
}

const WAYS = {
  'walking up with a sword': { weapon: 'sword', policy: holding(Button.light, tiles(2.8)) },
  'walking up with a heavy knife': { weapon: 'knife', policy: holding(Button.heavy, tiles(2.8)) },
  'hugging it with a knife': { weapon: 'knife', policy: holding(Button.light, tiles(0.3)) },
  'hugging it with volleys': { weapon: 'bow', policy: holding(Button.heavy, tiles(1.5)) },
  'shooting from a corner': {
    weapon: 'bow',
    policy: holding(Button.light),
    place: ({ heroes: [player] }) => ({ x: 2, y: Math.floor(player.y / 1000) }),
  },
  'shooting from a low ledge': {
    weapon: 'bow',
    policy: holding(Button.heavy),
    place: (world) => ledgesOf(world)[0],
  },
  'spinning on a high ledge': {
    weapon: 'sword',
    policy: holding(Button.heavy),
    place: (world) => ledgesOf(world)[1],
  },
};

for (const type of Object.keys(BOSS_DEPTHS)) {
  test(`with tier 3 gear and no dodging, ${type} is beaten at most 1 time in 5`, () => {
    const wins = Object.entries(WAYS).map(([way, { weapon, policy, place }]) => {
      const won = SEEDS.filter((seed) => {
        const { world, run } = arena(type, seed);
        run(lazyGear(weapon));
        if (place) standAt(world, place(world));
        const { isWon } = fightOut(world, policy);
        assert.ok(isWon || world.outcome === 'died', `${way} is safe for ever on ${seed}`);
        return isWon;
      });
      return [way, won.length];
    });
    assert.equal(
      wins.filter(([, count]) => count > SEEDS.length / 5),
      [],
    );
  });
}

test.run();
