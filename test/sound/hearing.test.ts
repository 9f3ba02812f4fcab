import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { BOSS_IDS, ENEMY_IDS } from '../../src/content/enemies/bestiary.ts';
import { CUES, EVENT_SOUNDS } from '../../src/content/sounds/cues.ts';
import { VOICES } from '../../src/content/sounds/voices.ts';
import { WARNINGS } from '../../src/content/sounds/warnings.ts';
import { ZONES } from '../../src/content/zones/zones.ts';
import { ENEMIES } from '../../src/engine/actors/enemy-definition.ts';
import { beginAction } from '../../src/engine/actors/enemy-turn.ts';
import { definitionOf } from '../../src/engine/encounters/members.ts';
import { machineAt } from '../../src/engine/machines/machine.ts';
import { Hearing } from '../../src/sound/hearing.ts';
import { HALL, scene } from '../support/scene.ts';

const NAMES = new Map([
  ...[WARNINGS, CUES, EVENT_SOUNDS].flatMap(Object.entries).map(([name, sound]) => [sound, name]),
  ...Object.entries(VOICES).flatMap(([name, voice]) =>
    Object.entries(voice).map(([moment, sound]) => [sound, `${name} ${moment}`]),
  ),
]);

/** Plays lines, and gives their events and what the hero of a seat hears, each cue with its name and tick. */
function listen(lines, { drawing = HALL, seat = 0, prepare = (_world) => {} } = {}) {
  const { world, run } = scene(drawing);
  const hearing = new Hearing();
  const cues = [];
  prepare(world);
  const play = (more) =>
    run(more, (events) => {
      for (const cue of hearing.cuesOf(world, world.heroes[seat] ?? world.heroes[0], events))
        cues.push({ ...cue, name: NAMES.get(cue.sound), tick: world.tick });
    });
  const events = play(`hp 100000; ${lines}`);
  const named = (wanted) => cues.filter(({ name }) => name === wanted);
  const theme = () => hearing.themeOf(world, world.heroes[0]);
  return { world, events, cues, named, play, theme };
}

test('a blow is heard as its warning, a count of two, and then itself, on the beat', () => {
  const { events, named } = listen('spawn skeleton 1; wait 70');
  const tickOf = (type) => events.find((event) => event.type === type).tick;
  const [first, second] = named('count');
  assert.is(named('sweep')[0].tick, tickOf('windup'));
  assert.equal([second.tick - first.tick, named('swipe')[0].tick - second.tick], [8, 8]);
  assert.ok(second.pitch > 1.25 * first.pitch);
  assert.is(named('hurt')[0].tick, tickOf('hit'));
});

test('every attack of every enemy and boss is warned of as it begins, and counted in', () => {
  for (const type of ENEMY_IDS.filter((id) => ENEMIES[id].action || BOSS_IDS.includes(id))) {
    const { events, cues, named } = listen(`spawn ${type} 2; wait 500`);
    const starts = events.filter((event) => event.type === 'windup' || event.type === 'intent');
    assert.ok(starts.length > 0, `${type} never attacked`);
    for (const { tick, target, pattern } of starts) {
      const isWarned = cues.some(
        (cue) => cue.isWarning && cue.name !== 'count' && cue.tick === tick,
      );
      assert.ok(isWarned || ENEMIES[target]?.role === 'prop', `${type} ${pattern} at ${tick}`);
    }
    assert.ok(named('count').length >= 2, type);
  }
});

test("a warning says what is coming, in a lower voice for a heavy's blow", () => {
  const firstOf = (type, far) =>
    listen(`spawn ${type} ${far}; wait 200`).cues.find((cue) => cue.isWarning);
  const kinds = [
    ['archer', 6],
    ['slime', 2],
    ['boar', 5],
    ['spitter', 5],
    ['bomber', 1],
    ['wraith', 3],
    ['owl', 3],
  ];
  assert.equal(
    kinds.map(([type, far]) => firstOf(type, far).name),
    ['shot', 'leap', 'charge', 'lob', 'blast', 'below', 'above'],
  );
  assert.ok(firstOf('boar', 5).pitch < 0.8 * firstOf('bat', 3).pitch);
});

test('an attack that is stopped is not counted in', () => {
  const { world, named, play } = listen('spawn skeleton 1');
  while (world.enemies[0].windup === 0) play('wait');
  world.enemies[0].hp = 0;
  play('wait 60');
  assert.equal([named('sweep').length, named('count').length, named('bone end').length], [1, 0, 1]);
});

test('a sound comes from its side, fades with distance, and is gone beyond the screen', () => {
  const from = (dx) => listen(`spawn dummy ${dx}`).named('spawn')[0];
  assert.ok(from(-3).pan < -0.4 && from(3).pan > 0.4 && from(12).pan > from(3).pan);
  assert.ok(from(12).gain < from(3).gain / 2);
  assert.is(from(30), undefined);
});

test('two who attack at once from both sides are both heard, and a crowd on one side is one sound', () => {
  const { world, play, named } = listen(`${'spawn archer 6; '.repeat(5)}spawn archer -6`);
  for (const archer of world.enemies) beginAction(world, archer, ENEMIES.archer.action);
  play('wait');
  assert.equal(
    named('shot')
      .map(({ pan }) => Math.sign(pan))
      .sort(),
    [-1, 1],
  );
});

test('a repeated sound varies, and in the same way each time that the run is played', () => {
  const jumps = () => listen('jump; wait 50; '.repeat(8)).named('jump');
  assert.is(new Set(jumps().map(({ pitch }) => pitch)).size, 8);
  assert.ok(jumps().every(({ pitch }) => Math.abs(pitch - 1) < 0.05));
  assert.equal(jumps(), jumps());
});

test('a weapon, what it strikes and its element are each heard', () => {
  const { cues } = listen('give staff; weapon staff; spawn urn 9; spawn dummy 3; light; wait 60');
  for (const name of ['conjure', 'flesh hit', 'flame'])
    assert.ok(
      cues.some((cue) => cue.name === name),
      name,
    );
});

test('feet are heard on the ground and against a wall, and not at rest', () => {
  assert.equal(listen('wait 60').cues, []);
  assert.ok(listen('right 60').named('step').length >= 4);
  const drawing = ['@#', ...Array(9).fill('.#'), '##'].join('\n');
  assert.ok(listen('right 60', { drawing }).named('scrape').length >= 3);
});

test('a crusher warns, counts, and slams, and comes back softly', () => {
  const site = { type: 'crusher', x: 23, y: 5, width: 1, height: 1, to: { x: 23, y: 1 } };
  const prepare = ({ level }) => Object.assign(level, { solids: [machineAt(site, 1)] });
  const { cues, named } = listen('wait 180', { prepare });
  assert.equal(
    cues.map(({ name }) => name).filter((name) => name !== 'grind'),
    ['crusher', 'count', 'count', 'slam', 'slam'],
  );
  assert.ok(named('slam')[1].gain < named('slam')[0].gain / 3);
});

test('a tile that is about to hurt gives a warning', () => {
  const { named } = listen('wait 60', { drawing: '..@..\n##L##\n#####' });
  assert.equal([named('crumbling')[0].isWarning, named('collapse').length], [true, 1]);
});

test("each hero hears from where they stand, and a friend's wound is not their own", () => {
  const lines = 'join; left / right 15; left / jump; spawn skeleton -1; wait 70';
  const [first, second] = [0, 1].map((seat) => listen(lines, { seat }));
  assert.ok(first.named('jump')[0].pan > 0.3);
  assert.is(second.named('jump')[0].pan, 0);
  assert.equal([first.named('hurt').length, second.named('hurt').length], [1, 0]);
});

test('each zone and each boss has its own music, which begins as they meet and follows the phase', () => {
  const pieces = [
    ...Object.values(ZONES).map(({ music }) => music),
    ...BOSS_IDS.map((id) => definitionOf({ id }).music),
  ];
  assert.is(new Set(pieces.filter(Boolean)).size, pieces.length);
  assert.equal(listen('spawn warden 50; wait').theme(), { music: 'tombs', phase: 1 });
  const { world, play, theme } = listen('spawn warden 8; wait');
  assert.equal(theme(), { music: 'duel', phase: 1 });
  world.enemies[0].hp = 1;
  play('wait 2');
  assert.equal(theme(), { music: 'duel', phase: 3 });
});

test.run();
