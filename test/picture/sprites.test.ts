// Actors come first, at both zooms.
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { ENEMY_IDS, SPAWN_IDS } from '../../src/content/enemies/bestiary.ts';
import { WEAPONS } from '../../src/content/weapons/armoury.ts';
import { ENEMIES } from '../../src/engine/actors/enemy-definition.ts';
import { TILES } from '../../src/engine/terrain/tile.ts';
import { brightnessOf, MOOD, RGB, SOLID } from '../../src/ui/colour.ts';
import { zoomFor } from '../../src/ui/scene/camera.ts';
import { HERO } from '../../src/ui/scene/hero.ts';
import { drawingsOf } from '../../src/ui/scene/sprites.ts';
import { HALL, ofType } from '../support/scene.ts';
import { cellsAdded, cellsIn, drawn, watched } from '../support/screen.ts';

const ORDINARY = ENEMY_IDS.filter((id) => !ENEMIES[id].encounter);
const figuresOf = ({ look }) => [look, ...(look.phases ?? [])];
const isWhite = ({ fill }) => fill === RGB;
const textOf = ({ world, view }, zoom) => drawn(world, zoom, view).canvas.toText();

test('auto takes zoom 2 where twice the 80x24 field of view fits', () => {
  const zooms = [
    [80, 24],
    [159, 60],
    [200, 42],
    [160, 43],
    [200, 55],
  ].map(([width, height]) => zoomFor('auto', { width, height }));
  assert.equal(zooms, [1, 1, 1, 2, 2]);
  assert.equal(
    [zoomFor('2', { width: 80, height: 24 }), zoomFor('1', { width: 200, height: 55 })],
    [2, 1],
  );
});

test('every drawing is a rectangle of ASCII, and every creature has five poses at zoom 2', () => {
  const looks = [
    HERO,
    ...SPAWN_IDS.flatMap((id) => figuresOf(ENEMIES[id])),
    ...Object.values(WEAPONS).map(({ look }) => look),
  ];
  for (const drawing of looks.flatMap(({ small, large }) => [small, large]).flatMap(drawingsOf))
    assert.ok(
      drawing.every((row) => /^[ -~]+$/.test(row) && row.length === drawing[0].length),
      drawing.join('\n'),
    );
  for (const { name, look } of Object.values(TILES))
    assert.match([look?.small, look?.large].flat().join(''), /^[ -~]*$/, name);
  for (const id of ENEMY_IDS) {
    for (const { large, colour } of figuresOf(ENEMIES[id])) {
      const poses = drawingsOf(large);
      assert.ok(poses.length >= 5 && poses[0].length >= 2 && brightnessOf(colour) > 0xc4, id);
    }
  }
});

test('an enemy goes through its poses as it walks up, winds up, strikes and is hurt', () => {
  const made = watched();
  const legs = drawingsOf(ENEMIES.skeleton.look.large).map(([, row]) => row.trim());
  const seen = new Set();
  const note = () => seen.add(legs.find((row) => textOf(made, 2).includes(row)));
  made.run('spawn skeleton -6');
  while (ofType(made.run('wait', note), 'hit').length === 0);
  made.run('left 8; left+light; wait 12', note);
  assert.equal([...seen].sort(), legs.toSorted());
});

test('the player is whole and alone in white, and an enemy on the same spot is whole beside them', () => {
  for (const zoom of [1, 2]) {
    const alone = watched();
    const own = (made) =>
      cellsIn(drawn(made.world, zoom), made.world)
        .filter(isWhite)
        .map(({ column, row, glyph }) => [column, row, glyph]);
    for (const id of ORDINARY) {
      const made = watched();
      made.run(`spawn ${id} 3`);
      const count = () => cellsAdded(made.world, alone.world, zoom).length;
      const apart = count();
      made.world.enemies[0].x = made.player.x + 100;
      assert.equal([own(made), count()], [own(alone), apart], `${id} at zoom ${zoom}`);
    }
  }
  const made = watched();
  made.run('spawn slime 0');
  assert.match(made.frame(), '@+/(oo)');
});

test('in each zone, rock and ornament are dimmer than any creature, and nothing but the player is white', () => {
  const floors = [1, 4, 7].map((depth) => {
    const { world } = watched(null, {}, { depth, keepLoot: true });
    const cells = cellsIn(drawn(world, 2), world);
    const scenery = cells.filter(({ ink }) => ink & (SOLID | MOOD));
    assert.ok(scenery.length > 300);
    assert.ok(
      scenery.every(({ ink, fill }) => Math.max(brightnessOf(ink), brightnessOf(fill)) <= 0xc4),
    );
    assert.ok(
      cells.filter(isWhite).every(({ column, row }) => Math.abs(column) <= 1 && Math.abs(row) <= 1),
    );
    return [...new Set(scenery.filter(({ ink }) => ink & SOLID).map(({ glyph }) => glyph))]
      .sort()
      .join('');
  });
  assert.is(new Set(floors).size, 3);
});

test('at zoom 2 a walk has twice the steps, and a spin half as many pictures again', () => {
  const pictures = (zoom, lines, of) => {
    const made = watched(HALL.replace(/\.{80}\n(?=.*@)/, ''));
    const all = new Set();
    made.run('upgrade sword');
    made.run(lines, () => all.add(of(made, zoom)));
    return all.size;
  };
  const place = ({ world }, zoom) => drawn(world, zoom).spotOf(world.heroes[0]).column;
  assert.equal(
    [1, 2].map((zoom) => pictures(zoom, 'right 20', place)),
    [7, 13],
  );
  const blade = ({ world }, zoom) =>
    JSON.stringify(
      cellsAdded(world, { ...world, outcome: 'died', hitboxes: [] }, zoom).filter(
        ({ ink }) => brightnessOf(ink) === 255,
      ),
    );
  const [small, large] = [1, 2].map((zoom) => pictures(zoom, 'heavy; wait 46', blade));
  assert.ok(large > 1.5 * small, `${small} and ${large}`);
});

test('a heavy attack has a pose of its own, and a new upgrade is held up', () => {
  const body = (attack) => {
    const made = watched();
    made.run(`weapon knife; upgrade knife; wait 100; ${attack}; wait 5`);
    return made.frame().match(/.@/)[0];
  };
  assert.equal(['light', 'heavy'].map(body), [' @', '<@']);
  const made = watched();
  made.run('upgrade bow; wait 30');
  assert.match(made.frame(), 'Bow }');
});

test('a boss is named as it enters, as its phase changes and as it falls', () => {
  const made = watched();
  const card = () =>
    made
      .frame()
      .match(/=\[ {2}(.*) {2}\]=/)?.[1]
      .replaceAll(' ', '');
  made.run('hp 9999; goto 3 arena; wait 30');
  assert.equal([card(), made.frame().includes('Keeper of the Gate')], ['THEWARDEN', true]);
  made.run('wait 150');
  assert.is(card(), undefined);
  const [boss] = made.world.enemies;
  boss.hp = boss.maxHp / 2;
  while (ofType(made.run('wait'), 'phase').length === 0);
  assert.is(card(), 'THEWARDENII');
  for (let swings = 0; boss.hp > 0 && swings < 100; swings++) {
    boss.hp = 1;
    Object.assign(made.player, { x: boss.x - 2000, facing: 1 });
    made.run('light; wait 30');
  }
  assert.is(card(), 'THEWARDENFALLS');
});

test.run();
