// The order of loudness, a rule at a time, at each depth of colour.

import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { PATTERNS } from '../../src/content/bosses/vitium/patterns.ts';
import { SPAWN_IDS } from '../../src/content/enemies/bestiary.ts';
import { ZONES } from '../../src/content/zones/zones.ts';
import { ENEMIES } from '../../src/engine/actors/enemy-definition.ts';
import { colourCode } from '../../src/terminal/colour-codes.ts';
import { hueOf, lumaOf, MOOD, paletteColour, SOLID } from '../../src/ui/colour.ts';
import { fitterFor } from '../../src/ui/fit.ts';
import { PLATE, plateOf } from '../../src/ui/scene/loudness.ts';
import { facingPattern } from '../support/arena.ts';
import { upTo } from '../support/play.ts';
import { ofType } from '../support/scene.ts';
import { cellsIn, drawn, watched } from '../support/screen.ts';
import { isRed, isWhite } from './glance.ts';

const FITTERS = new Map(['true', 256, 16, 0].map((depth) => [depth, fitterFor(depth)]));
const IN_COLOUR = ['true', 256, 16];

function fitted({ glyph, ink, fill }, depth) {
  const cell = {};
  FITTERS.get(depth)(glyph.charCodeAt(0), ink, fill, cell);
  return cell;
}
const groundOf = (cell, depth) => {
  const { background } = fitted(cell, depth);
  return depth === 'true' ? background : paletteColour(background);
};
const cellsOf = ({ world, view }, zoom = 1) => cellsIn(drawn(world, zoom, view), world);
const at = (cells, column, row) => cells.find((cell) => cell.column === column && cell.row === row);

function underAim() {
  const made = watched();
  made.run('spawn archer 8');
  while (ofType(made.run('wait'), 'windup').length === 0);
  return cellsOf(made);
}

test('at each depth of colour, only the hero is on white, and only the line of an arrow on red', () => {
  const cells = underAim();
  for (const depth of IN_COLOUR) {
    const on = (isGround) => cells.filter((cell) => isGround(groundOf(cell, depth)));
    assert.equal(
      on(isWhite).map(({ glyph }) => glyph),
      ['@'],
    );
    assert.ok(on(isRed).length > 10 && on(isRed).every(({ row }) => row === 0), `${depth}`);
  }
});

test('with no colour the hero is inverse, danger and creatures bold, an edge plain, and rock dim', () => {
  const cells = underAim();
  const codeOf = (cell) => {
    const { foreground, background } = fitted(cell, 0);
    return colourCode(0, -1, foreground, -1, background);
  };
  const archer = cells.find(({ glyph }) => glyph === 'A');
  assert.equal(
    [at(cells, 0, 0), at(cells, 6, 0), archer, at(cells, 0, -1), at(cells, 0, -2)].map(codeOf),
    ['\x1b[;7m', '\x1b[;1m', '\x1b[;1m', '\x1b[m', '\x1b[;2m'],
  );
  assert.is(cells.filter((cell) => fitted(cell, 0).background).length, 1);
});

test('no plate of any creature is red, white or grey, at any depth of colour', () => {
  const sprites = SPAWN_IDS.flatMap((id) => [ENEMIES[id].look, ...(ENEMIES[id].look.phases ?? [])]);
  for (const { colour } of [...sprites, { colour: 0xff0000 }, { colour: 0xffffff }]) {
    for (const luma of Object.values(PLATE)) {
      for (const depth of IN_COLOUR) {
        const ground = groundOf({ glyph: 'o', ink: colour, fill: plateOf(colour, luma) }, depth);
        const hue = hueOf(ground);
        assert.ok(hue > 20 && hue < 330, `${colour.toString(16)} at ${depth}: ${hue}`);
      }
    }
  }
});

test('the hero stands apart inside a boss, and danger shows at its feet without hiding it', () => {
  const reap = PATTERNS.find(({ name }) => name === 'reap');
  const { world, boss } = facingPattern(reap, 17_000, 20_000);
  world.heroes[0].x = boss.x;
  const cells = cellsIn(drawn(world), world);
  const plate = at(cells, 0, 2).fill;
  assert.is(plate, plateOf(ENEMIES.vitium.look.colour, PLATE.giant));
  assert.not.ok([-1, 1].some((column) => at(cells, column, 0).fill === plate));
  assert.ok([-6, 6].some((column) => isRed(at(cells, column, 0).fill)));
});

test('two enemies on one spot are drawn side by side', () => {
  const made = watched();
  made.run('spawn slime 5; spawn slime 5');
  assert.match(made.frame(), '(oo)(oo)');
});

test('hits that come together make one number, and a later one is not added to it', () => {
  const numbersAfter = (lines) => {
    const made = watched();
    const hits = ofType(made.run(lines), 'hit');
    const shown = made.frame().split('\n').slice(1, -2).join(' ').match(/\d+/g);
    return [hits.map(({ damage }) => damage), shown];
  };
  assert.equal(numbersAfter('spawn dummy 2; spawn dummy 2; light; wait 14'), [[10, 10], ['20']]);
  assert.equal(numbersAfter('spawn dummy 2; light 45'), [[10, 10], ['10']]);
});

test('a label keeps clear of a hero who jumps through it', () => {
  const made = watched();
  made.world.loot = [{ item: 'regeneration', tier: 3, x: 20, y: 1 }];
  made.run('jump 30', () => {
    const rows = made.frame().split('\n').slice(1, -4).join('\n');
    assert.ok(rows.includes('@+') && rows.includes('Regeneration potion III'), rows);
  });
});

test('a message leaves the foot of the screen when the fight is there', () => {
  const rowOfMessage = (lines) => {
    const air = (rows) => Array(rows).fill('.'.repeat(40));
    const made = watched([...air(12), '.....@', '.....=', ...air(16), '#'].join('\n'));
    made.run(lines);
    made.view.narrator.say(['Look out below.', 0xffffff]);
    return made
      .frame()
      .split('\n')
      .findIndex((line) => line.includes('Look out below.'));
  };
  const crowd = upTo(8)
    .map((down) => `spawn dummy 0 ${-6 - down}`)
    .join(';');
  assert.is(rowOfMessage('wait'), 22);
  assert.is(rowOfMessage(crowd), 1);
});

test('in each zone, edges are brighter than rock, rock than the air beside it, and scenery means nothing', () => {
  const room = ['##########', '#%%|.*:..#', '#%%|.....#', '#@.",.==.#', '##########'].join('\n');
  for (const zone of Object.keys(ZONES)) {
    for (const zoom of [1, 2]) {
      const { world } = watched(room);
      world.zone = zone;
      const cells = cellsIn(drawn(world, zoom), world);
      const lumaAt = (column, row) => lumaOf(at(cells, column, row).fill);
      const what = `${zone} at zoom ${zoom}`;
      for (const { column, row, ink, fill } of cells) {
        if (ink & SOLID || !(fill & MOOD)) continue;
        for (const [across, up] of [
          [-1, 0],
          [1, 0],
          [0, -1],
          [0, 1],
        ]) {
          const beside = at(cells, column + across, row + up);
          if (beside?.ink & SOLID) assert.ok(lumaOf(beside.fill) > 1.5 * lumaOf(fill), what);
        }
      }
      assert.ok(lumaAt(4, -zoom) > 1.2 * lumaAt(4, -zoom - 1), what);
      const ledge = cells.find(({ glyph, row }) => glyph === '=' && row === 0);
      assert.ok(lumaOf(ledge.fill) > 2 * lumaAt(ledge.column, 1), what);
      const scenery = cells.filter(({ ink }) => ink & MOOD).map(({ glyph }) => glyph);
      assert.match(scenery.join(''), /^[^A-Za-z0-9@$!^=[\]<>*+~#:%&]+$/, what);
    }
  }
});

test('the camera leans toward what can be seen', () => {
  const rock = (rows) => Array(rows).fill('#'.repeat(90));
  const hall = Array(9).fill(`${'#'.repeat(40)}${'.'.repeat(24)}`.padEnd(90, '#'));
  const made = watched([...rock(20), ...hall, hall[0].replace('#.', '#@'), ...rock(20)].join('\n'));
  made.run('wait 60');
  const rows = made.frame().split('\n');
  const row = rows.findIndex((line) => line.includes('@'));
  assert.ok(row >= 14 && rows[row].indexOf('@') <= 28, made.frame());
});

test('a chest is whole beside an urn or a potion, which are wider than their tiles', () => {
  const { world, frame } = watched('@..UC...C...\n############');
  world.loot = [{ item: 'health', tier: 2, x: 7, y: 1 }];
  assert.match(frame(), /\(_\[\].*!\+\[\]/);
});

test.run();
