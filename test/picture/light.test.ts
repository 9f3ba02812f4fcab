// Light, and what becomes of colours in each kind of terminal and each kind of eye.
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { STRIKE_LOOKS } from '../../src/content/weapons/looks.ts';
import {
  BOLD,
  blueOf,
  brightnessOf,
  DANGER,
  greenOf,
  paletteColour,
  redOf,
} from '../../src/ui/colour.ts';
import { fitterFor } from '../../src/ui/fit.ts';
import { RED } from '../../src/ui/scene/loudness.ts';
import { upTo } from '../support/play.ts';
import { ofType } from '../support/scene.ts';
import { cellsIn, drawn, watched } from '../support/screen.ts';

const cellAt = (cells, column, row) =>
  cells.find((cell) => cell.column === column && cell.row === row);
const cellsOf = ({ world, view }) => cellsIn(drawn(world, 1, view), world);
const room = (...rows) => ['.'.repeat(30), '.'.repeat(30), ...rows, '#'.repeat(30)].join('\n');
/** The background of the air, so many tiles from the player. */
const airAt = (made, across, up = 0) => cellAt(cellsOf(made), 2 * across, up).fill;

test('a torch warms the air round it, less with distance, and rock casts a shadow', () => {
  const open = watched(room('..........*', '...........', '@'));
  const reds = [11, 13, 15, 21].map((across) => redOf(airAt(open, across, 2)));
  assert.equal(
    reds,
    [...new Set(reds)].sort((a, b) => b - a),
  );
  assert.ok(reds[0] > 1.5 * blueOf(airAt(open, 11, 2)));
  const shaded = watched(room('..........*', '.........##', '@'));
  assert.ok(2 * redOf(airAt(shaded, 9)) < redOf(airAt(open, 9)));
});

test('two lights mix where they meet', () => {
  const between = (left, right) => airAt(watched(room(`@..........${left}...${right}`)), 13);
  const [fire, frost, both] = [between('*', '.'), between('.', 'F'), between('*', 'F')];
  assert.ok(blueOf(both) > blueOf(fire) && redOf(both) > redOf(frost));
});

test('a shot carries light with it', () => {
  const made = watched(room('@'));
  const dark = brightnessOf(airAt(made, 10, 1));
  made.run('weapon bow; light; wait 23');
  assert.ok(brightnessOf(airAt(made, 10, 1)) > dark + 3);
});

test('with calm effects a lit room stands still, and a hit neither shakes nor flashes', () => {
  const changes = (effects) => {
    const made = watched(room('....*', '.....', '.........@'.padEnd(60, '.')), { effects });
    const pictures = new Set();
    made.run('wait 60', () => pictures.add(JSON.stringify(cellsOf(made))));
    const [lefts, fills] = [new Set(), new Set()];
    made.run('spawn dummy 2; upgrade sword; heavy');
    while (ofType(made.run('wait'), 'hit').length === 0);
    made.run('wait 10', () => {
      lefts.add(drawn(made.world, 1, made.view).left);
      fills.add(cellsOf(made).find(({ glyph }) => glyph === 'D').fill);
    });
    return { flickers: pictures.size > 1, shakes: lefts.size > 1, flashes: fills.size > 1 };
  };
  assert.equal(changes('full'), { flickers: true, shakes: true, flashes: true });
  assert.equal(changes('calm'), { flickers: false, shakes: false, flashes: false });
});

function fitted({ glyph, ink, fill }, depth) {
  const cell = {};
  fitterFor(depth)(glyph.charCodeAt(0), ink, fill, cell);
  const colours = [cell.foreground & ~BOLD, cell.background];
  return depth === 'true' ? colours : colours.map(paletteColour);
}

test('with 256 colours and with 16, water stays blue and gas green, and the air behind them is grey', () => {
  const cells = cellsOf(watched(room('....*', '@.}}..GG')));
  for (const depth of [256, 16]) {
    const [water, gas, air] = [4, 12, 8].map(
      (column) => fitted(cellAt(cells, column, 0), depth)[1],
    );
    assert.ok(blueOf(water) > redOf(water) && greenOf(gas) > blueOf(gas), `${depth}`);
    assert.is(redOf(air), blueOf(air));
  }
});

/** Linear RGB to what is seen, at full severity (Machado, Oliveira and Fernandes, 2009). */
const EYES = {
  usual: [1, 0, 0, 0, 1, 0, 0, 0, 1],
  protanopia: [
    0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998,
  ],
  deuteranopia: [
    0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.01182, 0.04294, 0.968881,
  ],
  tritanopia: [
    1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367, 0.3039,
  ],
};

function luminance(colour, eye) {
  const linear = [redOf, greenOf, blueOf]
    .map((channel) => channel(colour) / 255)
    .map((level) => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4));
  const seen = upTo(3).map((row) =>
    linear.reduce((sum, level, at) => sum + level * eye[3 * row + at], 0),
  );
  return [0.2126, 0.7152, 0.0722].reduce(
    (sum, weight, at) => sum + weight * Math.max(0, Math.min(1, seen[at])),
    0,
  );
}

function assertContrast(what, colours) {
  for (const [name, eye] of Object.entries(EYES)) {
    const [dark, light] = colours
      .map((colour) => luminance(colour, eye) + 0.05)
      .sort((a, b) => a - b);
    assert.ok(light / dark >= 3, `${what}, ${name}: ${light / dark}`);
  }
}

test('marks and hostile fire have a contrast of 3 to 1, with any kind of colour blindness', () => {
  const marks = new Map();
  for (const enemy of ['archer 6', 'toad 5', 'vitium 5']) {
    const made = watched();
    made.run(`hp 1000; spawn ${enemy}`);
    for (const _ of upTo(60)) {
      made.run('wait 5');
      for (const cell of cellsOf(made))
        if (":'x".includes(cell.glyph) && cell.fill & DANGER)
          marks.set(`${cell.ink} ${cell.fill}`, cell);
    }
  }
  assert.ok(marks.size >= 2);
  const clouds = Object.values(STRIKE_LOOKS)
    .filter(({ kind }) => kind === 'cloud')
    .map(({ glyphs, colour }) => ({ glyph: glyphs[0], ink: colour, fill: RED.now }));
  for (const cell of [...marks.values(), ...clouds]) {
    for (const depth of ['true', 256, 16])
      assertContrast(`${cell.glyph} at ${depth}`, fitted(cell, depth));
  }
});

test('so has acid, against the floor beside it', () => {
  const cells = cellsOf(watched('.....*\n......\n@.....\n###88#\n######', {}, { depth: 4 }));
  for (const depth of ['true', 256, 16])
    assertContrast(
      `acid at ${depth}`,
      [4, 6].map((column) => fitted(cellAt(cells, column, -1), depth)[1]),
    );
});

test.run();
