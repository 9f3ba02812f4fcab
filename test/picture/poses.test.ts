import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { afflict } from '../../src/engine/effects/afflicting.ts';
import { join } from '../../src/run/party.ts';
import { HERO } from '../../src/ui/scene/hero.ts';
import { HERO_PLATE, PARTNER_PLATE } from '../../src/ui/scene/loudness.ts';
import { posed } from '../../src/ui/scene/sprites.ts';
import { cellsAdded, cellsIn, drawn, watched } from '../support/screen.ts';

const ROOM = `${'........#\n'.repeat(3)}..°.....#\n${'........#\n'.repeat(2)}..@.....#\n#########`;
const WAYS = {
  slide: 'right 40; right+jump; right 28',
  pogo: 'jump; wait 10; down+light; wait 2',
  dashJump: 'dash+jump; wait 12',
  pulled: 'give whip; weapon whip; up+light; wait 4',
  carry: 'spawn urn 1; use; wait 5',
};

/** They circle whatever is stunned. */
const STARS = '+*';

const textOf = (cells) => cells.map(({ glyph }) => glyph).join('');

for (const [zoom, sheet] of [
  [1, HERO.small],
  [2, HERO.large],
]) {
  test(`each move has a pose of its own at zoom ${zoom}`, () => {
    const poses = Object.entries(WAYS).map(([pose, lines]) => {
      const { world, view, run } = watched(ROOM);
      run(lines);
      const body = cellsIn(drawn(world, zoom, view), world).filter(
        ({ fill }) => fill === HERO_PLATE,
      );
      assert.is(
        textOf(body),
        posed(sheet, pose)
          .map((row) => row.trim())
          .join(''),
        pose,
      );
      return textOf(body);
    });
    assert.is(new Set(poses).size, poses.length);
  });

  test(`a carried enemy is right over the hero's head at zoom ${zoom}, all through a jump`, () => {
    const { world, run } = watched();
    run('spawn skeleton 1');
    afflict(world, world.enemies[0], 'stunned');
    run('use; jump');
    for (let tick = 0; tick < 30; tick++) {
      run('wait');
      const load = cellsAdded(world, { ...world, enemies: [] }, zoom).filter(
        ({ glyph }) => !STARS.includes(glyph),
      );
      assert.is(Math.min(...load.map(({ row }) => row)), 1);
      assert.ok(load.some(({ column, row }) => column === 0 && row === 1));
    }
  });

  test(`a partner has a plate of their own at zoom ${zoom}, standing or down`, () => {
    const { world } = watched(ROOM);
    const on = (plate) =>
      textOf(cellsIn(drawn(world, zoom), world).filter(({ fill }) => fill === plate));
    join(world);
    assert.match(on(HERO_PLATE), '@');
    assert.match(on(PARTNER_PLATE), '@');
    world.heroes[1].hp = 0;
    assert.match(on(PARTNER_PLATE), '%');
  });
}

test.run();
