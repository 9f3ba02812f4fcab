// New content is one definition. These are made here, so the engine can know nothing of them.

import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { charm } from '../../src/content/charms/charm.ts';
import { strikeFrom } from '../../src/content/weapons/attacking.ts';
import { heldWeaponHit } from '../../src/content/weapons/equipment.ts';
import { cellOf, tiles } from '../../src/core/units.ts';
import { hasEffect } from '../../src/engine/actors/actor.ts';
import { dealDamage, hitsToKill } from '../../src/engine/combat/damage.ts';
import { hitFrom } from '../../src/engine/combat/hit.ts';
import { burst } from '../../src/engine/combat/strike.ts';
import { register } from '../../src/engine/definitions.ts';
import { EFFECTS, effect, status } from '../../src/engine/effects/effect.ts';
import { addEffect } from '../../src/engine/effects/holding.ts';
import { times } from '../../src/engine/effects/modifiers.ts';
import { exitPlaces, surveyOf } from '../../src/engine/navigation/survey.ts';
import { setTile } from '../../src/engine/terrain/changes.ts';
import { registerTiles, tile } from '../../src/engine/terrain/tile.ts';
import { copyOf, hashOf, takeEvents } from '../../src/engine/world.ts';
import { Tile } from '../../src/physics/grid.ts';
import { parseScript } from '../../src/replay/parse.ts';
import { RunReplayer } from '../../src/replay/replayer.ts';
import { Run } from '../../src/replay/run.ts';
import { Timeline } from '../../src/replay/timeline.ts';
import { createWorld } from '../../src/run/floors.ts';
import { step } from '../../src/run/step.ts';
import { startFrom } from '../../src/storage/open.ts';
import { frameOf } from '../../src/ui/frame.ts';
import { messageFor } from '../../src/ui/text/messages.ts';
import { View } from '../../src/ui/view.ts';
import { arena } from '../support/arena.ts';
import { prepared, upTo } from '../support/play.ts';
import { replay } from '../support/replay.ts';
import { levelOf, ofType } from '../support/scene.ts';

const echoing = (name) =>
  charm({
    name,
    description: 'Each hit bursts.',
    on: { hit: (holding) => strikeFrom(holding, holding.other, [burst(tiles(1), { scale: 50 })]) },
  });
const ECHOES = ['echo', 'echo2', 'echo3', 'echo4', 'echo5', 'echo6'];

register(EFFECTS, {
  ...Object.fromEntries(ECHOES.map((id) => [id, echoing(id)])),
  smoulder: status({
    name: 'Smoulder',
    description: 'Loses health.',
    lasts: 60,
    period: 20,
    on: {
      pulse: ({ world, self, id, owner }) =>
        dealDamage(world, self, hitFrom(id, 4, ['overTime'], owner)),
    },
  }),
  keen: effect('affix', {
    name: 'Keen',
    description: 'Deals double, and leaves a smoulder.',
    modifiers: [times('damageDealt', 200)],
    on: { hit: ({ self, other }) => addEffect(other, 'smoulder', { owner: self.id }) },
  }),
});
registerTiles({
  clay: tile({ name: 'clay', mark: '§', flags: Tile.solid, on: { heavy: 'empty' } }),
});

const hitsIn = (events) => ofType(events, 'hit').map(({ by, damage }) => `${by} ${damage}`);

test('a charm that strikes on a hit does not set itself off', () => {
  const { run, player } = prepared('spawn dummy 2');
  addEffect(player, 'echo');
  assert.equal(hitsIn(run('light; wait 200')), ['sword 10', 'echo 5']);
});

test('six such charms together end after three rounds', () => {
  const { run, player, world } = prepared('spawn dummy 2');
  for (const id of ECHOES) addEffect(player, id);
  assert.is(hitsIn(run('light; wait 200')).length, 1 + 6 + 6 * 5 + 6 * 5 * 4);
  assert.equal([world.hitboxes, world.triggers, world.chain], [[], [], []]);
});

test('a hit at the end of the longest chain still wakes a sleeper', () => {
  const { run, world } = prepared('spawn boar 9 0 asleep');
  const [boar] = world.enemies;
  assert.ok(hasEffect(boar, 'asleep'));
  dealDamage(world, boar, hitFrom('echo', 1, ['blow'], 0), ECHOES.slice(0, 3));
  run('wait');
  assert.not(hasEffect(boar, 'asleep'));
});

test('damage over time chips no armour, is no card, and sets off no charm that waits for a hit', () => {
  const { run, boss, fight, player } = arena('vitium');
  boss.armour = 5;
  addEffect(player, 'echo');
  addEffect(boss, 'smoulder', { owner: player.id });
  assert.equal(hitsIn(run('wait 100')), Array(3).fill('smoulder 4'));
  assert.equal([boss.armour, fight.cards, boss.effects], [5, 0, []]);
});

test('a kill by damage over time is a kill like any other, and the log does not call it a blow', () => {
  const { run, world, player } = prepared('give frenzy; spawn dummy 9; dash');
  world.enemies[0].hp = 4;
  addEffect(world.enemies[0], 'smoulder', { owner: player.id });
  const [hit] = ofType(run('wait 20'), 'hit');
  assert.equal([player.kills, player.dashCooldown], [1, 0]);
  assert.is(messageFor(hit)[0], 'The dummy takes 4 damage from smoulder.');
});

test('the same status works on the player, is saved with them, and can be their death', () => {
  const { world, player } = prepared('hp 8');
  addEffect(player, 'smoulder');
  const restored = JSON.parse(JSON.stringify(world));
  for (const _ of upTo(40)) step(restored, 0);
  assert.equal([restored.outcome, restored.cause], ['died', 'smoulder']);
});

test("an affix acts on its own weapon's blows, and on no other's", () => {
  const { run, player } = prepared('spawn dummy 2');
  player.slots[0].affix = 'keen';
  assert.equal(hitsIn(run('weapon knife; light; wait 40')), ['knife 8']);
  assert.equal(hitsIn(run('weapon sword; light; wait 25')), ['sword 20', 'smoulder 4']);
});

const CLAY = '.......\n.......\n@.§§..>\n#######';

test('a wall that a heavy blow breaks is gone for physics, navigation and the hash', () => {
  const { run, world, player } = prepared(
    'upgrade knife; weapon knife',
    `#######\n@.§§..>\n#######`,
  );
  const reachesExit = () =>
    exitPlaces(world.level, surveyOf(world.level, false).reached).length > 0;
  assert.equal([ofType(run('light; wait 30'), 'tile'), reachesExit()], [[], false]);
  const whole = copyOf(world);
  const [broken] = ofType(run('heavy'), 'tile').concat(ofType(run('wait 4'), 'tile'));
  assert.equal([broken.from, broken.to, cellOf(broken)], ['clay', 'empty', { x: 2, y: 1 }]);
  assert.is.not(hashOf(world), hashOf({ ...world, level: whole.level }));
  assert.is(whole.level.marks[9], '§');
  run('wait 60; right 20; heavy; wait 60; right 30');
  assert.equal([cellOf(player).x, reachesExit()], [6, true]);
});

test('a broken tile leaves the screen, and the map that the run began from stays whole', () => {
  const level = levelOf('.......\n.......\n@.#...>\n#######');
  const world = createWorld({ seed: '1', depth: 1, level });
  const view = new View();
  const before = frameOf(world, view);
  setTile(world, { x: 2, y: 1 }, 'empty');
  view.observe(world, takeEvents(world));
  assert.is.not(frameOf(world, view), before);
  assert.is(level.marks[9], '#');
});

test('rewinding across a changed tile is exact', async () => {
  const text = `seed 1\nembed m.txt ${JSON.stringify(CLAY)}\nupgrade sword\nwait 700\nheavy\nwait 50\nright 700\n`;
  const hashes = new Map();
  const { world } = await replay(text, (run) => hashes.set(run.world.tick, hashOf(run.world)));
  assert.is(world.level.revision, 1);
  const script = parseScript('run.txt', text);
  const player = new RunReplayer(Run.begin(await startFrom({}, script, () => {})), script);
  const timeline = new Timeline(player);
  for (const tick of [1400, 650, 760, 10, 1300]) {
    timeline.jumpToward(tick);
    while (player.run.world.tick < tick) timeline.advance();
    assert.is(hashOf(player.run.world), hashes.get(tick), `at tick ${tick}`);
    assert.is(player.run.world.level.marks[9], tick < 700 ? '§' : ' ');
  }
});

test('the preview of a hit is what the hit then takes, through armour and over many hits', () => {
  const { world, boss, player } = arena('warden');
  Object.assign(boss, { armour: 12, hp: 39 });
  assert.is(hitsToKill(world, boss, heldWeaponHit(player)), 11);
  const damage = upTo(11).map(() => dealDamage(world, boss, heldWeaponHit(player)));
  assert.equal([damage, boss.hp], [[1, 1, 1, 1, 2, 3, 4, 5, 6, 7, 8], 0]);
});

test.run();
