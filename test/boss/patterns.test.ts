// What the patterns of the four guardians promise. Vitium's are in vitium.test.ts.

import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { bossOf } from '../../src/content/bosses/boss.ts';
import { Button } from '../../src/core/buttons.ts';
import { tiles } from '../../src/core/units.ts';
import { placeHero } from '../../src/engine/actors/hero-turn.ts';
import { bossIn } from '../../src/engine/encounters/members.ts';
import { copyOf } from '../../src/engine/world.ts';
import { step } from '../../src/run/step.ts';
import { frameOf } from '../../src/ui/frame.ts';
import { lessonOf } from '../../src/ui/text/lesson-of-death.ts';
import { arena, enterPhase } from '../support/arena.ts';
import { prepared, upTo } from '../support/play.ts';
import { blowsTo, ofType } from '../support/scene.ts';
import { begin, facing } from '../support/strings.ts';

const { left, right, jump, dash } = Button;
const times = (ticks, buttons) => Array(ticks).fill(buttons);

/** Each is tried at each of these many ticks before the blow. */
const ANSWERS = {
  'dash left': [left | dash],
  'dash right': [right | dash],
  jump: [jump],
  'back away': times(30, left),
};
const LEADS = [2, 9, 16, 23];

const WAYS_WITH_NO_DASH = upTo(20).flatMap((wait) =>
  [
    [jump],
    [jump, ...times(70, 0), jump],
    ...[left, right].flatMap((way) => [times(16, way), times(40, way)]),
    ...[left, right].map((way) => [...times(30, way), jump]),
    [...times(14, left), ...times(55, 0), ...times(14, right)],
  ].map((way) => [...times(12 + 3 * wait, 0), ...way]),
);

/** Whether the pattern that is under way lands, on a copy of the world. */
function lands(original, buttons) {
  const world = copyOf(original);
  const boss = bossIn(world);
  const strikes = world.hitboxes.filter(({ owner }) => owner === boss.id);
  for (let tick = 0; strikes.some(({ age, ticks }) => age < ticks); tick++) {
    boss.rest = 99;
    const hits = ofType(step(world, buttons[tick] ?? 0), 'hit');
    if (hits.some(({ by, target }) => by === boss.type && target === 'player')) return true;
  }
  return false;
}

/** Each pattern of a boss that fights in strings, from near and from far. */
const staged = (type) =>
  bossOf(type).patterns.flatMap((pattern) =>
    [2, 5].map((distance) => {
      const made = facing(type, 23 - distance, 23);
      begin(made, pattern.name);
      return { world: made.world, pattern };
    }),
  );

/** Each pattern as it first comes at a hero who stands in a cell, through all three phases. */
function awaited(type, cell) {
  const { world, run, player, boss } = arena(type);
  const threats = new Map();
  run('hp 9000');
  for (const phase of [1, 2, 3]) {
    enterPhase(world, phase);
    for (const _ of upTo(1800)) {
      if (!player.grounded || player.x !== tiles(cell.x + 0.5)) placeHero(world, player, cell);
      for (const prop of world.props) if (prop.type !== 'sluice') prop.hp = 0;
      if (boss.state.flood) boss.state.flood.age = 0;
      const [intent] = ofType(step(world, 0), 'intent');
      const pattern = bossOf(type).patterns.find(({ name }) => name === intent?.pattern);
      if (pattern && !threats.has(pattern) && player.grounded && lands(world, []))
        threats.set(pattern, { world: copyOf(world), pattern });
    }
  }
  return [...threats.values()];
}

const THREATS = {
  warden: () => staged('warden').filter(({ world }) => lands(world, [])),
  sexton: () => staged('sexton').filter(({ world }) => lands(world, [])),
  tithe: () => awaited('tithe', { x: 8, y: 7 }),
  undertow: () => awaited('undertow', { x: 14, y: 35 }),
};

for (const [type, threatsOf] of Object.entries(THREATS)) {
  const threats = threatsOf();

  test(`each of the ${type}'s patterns is labelled, can be dodged, and is explained at a death`, () => {
    const seen = new Set(threats.map(({ pattern }) => pattern.name));
    const unseen = bossOf(type).patterns.filter(({ name }) => !seen.has(name));
    // These strike a place, and not the hero.
    assert.equal(
      unseen.map(({ name }) => name),
      { warden: ['bars'], sexton: ['lantern'] }[type] ?? [],
    );
    for (const { world: original, pattern } of threats) {
      const { name, answer } = pattern;
      assert.ok(
        WAYS_WITH_NO_DASH.some((way) => !lands(original, way)),
        `${name}, with no dash`,
      );
      const world = copyOf(original);
      const shown = Number(frameOf(world).match(`${name.toUpperCase()} (\\d+)`)?.[1]);
      Object.assign(world.heroes[0], { hp: shown, effects: [] });
      const events = upTo(200).flatMap(() => (world.outcome === 'playing' ? step(world, 0) : []));
      assert.equal(blowsTo(events, 'player'), [shown], name);
      assert.ok(lessonOf(world).endsWith(`${answer}.`), name);
    }
  });

  test(`no one answer avoids more than half of the ${type}'s blows`, () => {
    const shares = Object.entries(ANSWERS).map(([answer, buttons]) => {
      const trials = threats.flatMap(({ world, pattern }) =>
        LEADS.map((lead) => lands(world, [...times(pattern.windup - lead, 0), ...buttons])),
      );
      return [answer, trials.filter((landed) => !landed).length / trials.length];
    });
    assert.equal(
      shares.filter(([, share]) => share > 0.5),
      [],
    );
  });

  test(`a ledge in a bare hall is no refuge from the ${type}`, () => {
    const hall = [
      ...times(4, '.'.repeat(30)),
      '.........@'.padEnd(30, '.'),
      '.......====='.padEnd(30, '.'),
      ...times(4, '.'.repeat(30)),
      '#'.repeat(30),
    ];
    const { run, player } = prepared(`hp 5000; spawn ${type} 6 -5`, hall.join('\n'));
    const { x, y } = player;
    const events = run('wait 1800', () => Object.assign(player, { x, y, push: 0 }));
    const [made, landed] = [ofType(events, 'intent').length, blowsTo(events, 'player').length];
    assert.ok(landed >= made / 2 && landed > 6, `${landed} of ${made}`);
  });
}

test.run();
