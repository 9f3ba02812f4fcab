import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { afflict } from '../../src/engine/effects/afflicting.ts';
import { Tile, tilesUnder } from '../../src/physics/grid.ts';
import { summarise } from '../../src/run/summary.ts';
import { arena } from '../support/arena.ts';
import { prepared } from '../support/play.ts';
import { damageFrom, ofType, scene } from '../support/scene.ts';

const carrying = ({ world }) => summarise(world).player.carrying;

test('use lifts a barrel, an urn, a brazier or a crystal, and it goes where the hero goes', () => {
  for (const type of ['barrel', 'urn', 'brazier', 'frostCrystal', 'stormCrystal']) {
    const made = prepared(`spawn ${type} 1; use; right+jump; right 20; dash; wait 40`);
    const [load] = made.world.props;
    assert.equal([carrying(made), load.x - made.player.x, load.y - made.player.y], [type, 0, 900]);
  }
});

test('an enemy can be lifted only while it is stunned or frozen, and wriggles free after', () => {
  const made = prepared('hp 999; spawn skeleton 1; use; wait');
  assert.is(carrying(made), null);
  afflict(made.world, made.world.enemies[0], 'stunned');
  made.run('use; wait 100');
  assert.is(carrying(made), 'skeleton');
  made.run('wait 30');
  assert.equal([carrying(made), made.world.enemies[0].handled], [null, null]);
});

test('use or an attack throws it as a heavy blow, which it takes too, and the weapon does not swing', () => {
  for (const button of ['use', 'light 8']) {
    const events = prepared('spawn urn 1; spawn dummy 6; use; wait').run(`${button}; wait 30`);
    const hits = ofType(events, 'hit').map(({ target, damage, heavy, by }) => [
      target,
      damage,
      heavy,
      by,
    ]);
    assert.equal(hits.sort(), [
      ['dummy', 20, true, 'thrown'],
      ['urn', 20, true, 'thrown'],
    ]);
    assert.equal([ofType(events, 'hurl').length, ofType(events, 'attack').length], [1, 0]);
  }
});

test('a thrown barrel lights its fuse where it lands, and a brazier spills onward', () => {
  const barrel = prepared('spawn barrel 1; spawn dummy 6; use; wait; use').run('wait 90');
  assert.equal(damageFrom(barrel, 'barrel'), [40]);
  const { player, run } = prepared('spawn brazier 1; use; wait; use');
  const embers = ofType(run('wait 40'), 'tile').map(({ x }) => Math.floor((x - player.x) / 1000));
  assert.equal(embers, [7, 8, 9, 10]);
});

test('it goes the way of the aim, and with down it is set down whole', () => {
  const up = prepared('spawn urn 1; use; wait; up+use; wait 14');
  assert.ok(up.world.props[0].y - up.player.y > 5000);
  const down = prepared('spawn urn 1; use; wait; down+use; wait 30');
  assert.equal(
    [carrying(down), down.world.props[0].y, down.world.props[0].hp],
    [null, down.player.y, 1],
  );
});

test('under a low roof, a load stays out of the rock and is thrown along the passage', () => {
  const { world, run } = scene('############\n#@O....d...#\n############');
  run('use; right 10');
  assert.not.ok(tilesUnder(world.level, world.props[0]) & Tile.solid);
  assert.equal(damageFrom(run('use; wait 25'), 'thrown').length, 2);
});

test('spikes kill an enemy that is knocked into them, and only hurt a boss or a hero', () => {
  const PIT = `${'.............\n'.repeat(4)}.@..^^^^^^...\n#############`;
  const { world, run } = scene(PIT);
  run('give hammer; weapon hammer; spawn healer 2 0 asleep');
  assert.equal([ofType(run('light; wait 40'), 'kill').length, world.enemies], [1, []]);
  run('spawn warden 6; wait 20');
  assert.ok(world.enemies[0].hp > 0);
});

test('lifting and throwing are not cards', () => {
  const { run, fight } = arena('vitium');
  run('spawn urn 1; use; wait; light; wait 5');
  assert.is(fight.cards, 0);
});

test.run();
