// A fight that is drawn with sleepers and sentries alone must be worth setting off. Each is played here, with one arrow or one step.

import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { ENEMY_OF_LETTER } from '../../src/content/enemies/bestiary.ts';
import { ZONES } from '../../src/content/zones/zones.ts';
import { stream } from '../../src/core/random.ts';
import { ENEMIES } from '../../src/engine/actors/enemy-definition.ts';
import { dealDamage } from '../../src/engine/combat/damage.ts';
import { hitFrom } from '../../src/engine/combat/hit.ts';
import { touchTile } from '../../src/engine/terrain/changes.ts';
import { TILES } from '../../src/engine/terrain/tile.ts';
import { cellAt } from '../../src/physics/grid.ts';
import { createWorld } from '../../src/run/floors.ts';
import { levelOf, paint, solidRock } from '../../src/run/generation/draft.ts';
import { cutRoom } from '../../src/run/generation/rooms.ts';
import {
  COMMON_TEMPLATES,
  isLive,
  isRole,
  realise,
  templatesOf,
} from '../../src/run/generation/templates.ts';
import { step } from '../../src/run/step.ts';

const TEMPLATES = Object.fromEntries(Object.keys(ZONES).map((zone) => [zone, templatesOf(zone)]));
const SETTLING = 480;
/** Sturdy enough to outlast any one blast, so that each link of a chain shows. */
const SUBJECT = 't';

/** The room in rock, with a toad for each enemy, asleep or not. */
function stage(template) {
  const rows = realise(template, false, { mark: '^', share: 100 }, stream(template.name));
  const draft = solidRock(36, 32);
  const span = { x: 0, y: 0, width: 2, height: 3 };
  const room = cutRoom(draft, { kind: 'room', span, progress: 0, entrance: null }, rows, () => 0);
  const level = levelOf(draft, template.name);
  // The player watches from a cell of their own, near enough to keep the room awake.
  level.spawn = { x: room.x + (room.width >> 1), y: 31 - 1 };
  paint(draft, level.spawn.x, level.spawn.y, ' ');
  level.enemies = room.fixtures.map(({ letter, x, y }) => ({
    type: ENEMY_OF_LETTER.get(isRole(letter) ? SUBJECT : letter),
    x,
    y,
    effects: letter === 'z' ? ['asleep'] : [],
  }));
  return createWorld({ seed: '1', depth: 1, level });
}

/** The kinds of thing that reacted, and the damage to enemies, once something is set off from the left. */
function outcomeOf(template, setOff) {
  const world = stage(template);
  setOff(world);
  const reactions = new Set();
  let damage = 0;
  for (let tick = 0; tick < SETTLING; tick++) {
    for (const event of step(world, 0)) {
      if (event.type === 'break') reactions.add(event.target);
      if (event.type === 'tile' && isLive(TILES[event.from].mark) && !TILES[event.from].after)
        reactions.add(event.from);
      if (event.type === 'hit' && ENEMIES[event.target]?.role === 'enemy') damage += event.damage;
    }
  }
  return { damage, reactions: [...reactions] };
}

function bestOutcomeOf(template) {
  const { props, level } = stage(template);
  const blows = props.map((_, index) => (world) => {
    const prop = world.props[index];
    dealDamage(world, prop, { ...hitFrom('bow', 20, ['blow']), direction: 1 });
  });
  const plate = level.marks.indexOf('P');
  const steps = plate < 0 ? [] : [(world) => touchTile(world, cellAt(level, plate), ['tread'])];
  const outcomes = [...blows, ...steps].map((setOff) => outcomeOf(template, setOff));
  if (process.env.SHOW)
    console.log(
      template.name.padEnd(20),
      outcomes
        .map(
          (o, i) =>
            `${props[i]?.type.slice(0, 4) ?? 'P'}:${o.damage}[${o.reactions.map((r) => r.slice(0, 3))}]`,
        )
        .join(' '),
    );
  // Where there is a brazier, that is what a player will try first.
  const lit = outcomes.filter((_, index) => props[index]?.type === 'brazier');
  return {
    damage: Math.max(0, ...(lit.length > 0 ? lit : outcomes).map(({ damage }) => damage)),
    chain: Math.max(
      0,
      ...outcomes.map(({ damage, reactions }) => (damage >= 40 ? reactions.length : 0)),
    ),
  };
}

for (const [zone, templates] of Object.entries({ ...TEMPLATES, common: COMMON_TEMPLATES })) {
  test(`the situations pay, and several are chains of three or more: ${zone}`, () => {
    const outcomes = templates
      .filter(({ kind, heads, cast }) => kind !== 'stage' && heads > 0 && cast.length === 0)
      .filter(({ rows }) => !rows.join('').includes('M'))
      .map((template) => ({ name: template.name, ...bestOutcomeOf(template) }));
    assert.equal(
      outcomes.filter(({ damage }) => damage < 40),
      [],
    );
    assert.ok(outcomes.filter(({ chain }) => chain >= 3).length >= 3);
  });
}

test.run();
