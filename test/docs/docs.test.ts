import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { exitPlaces, surveyOf } from '../../src/engine/navigation/survey.ts';
import { loadMap } from '../../src/maps/load-map.ts';
import { parseSettings } from '../../src/profile/settings.ts';
import { vitium } from '../support/cli.ts';
import { read } from '../support/home.ts';
import { blocks } from '../support/pages.ts';
import { PAGES, TABLE_NAMES, withFreshTables } from './tables.ts';

test('each table of numbers is in the docs, and agrees with the game', () => {
  for (const page of PAGES)
    assert.fixture(read(page), withFreshTables(read(page)), `${page}: run npm run docs`);
  for (const name of TABLE_NAMES)
    assert.ok(
      PAGES.some((page) => read(page).includes(`<!-- table: ${name} -->`)),
      name,
    );
});

const anchorsOf = (page) =>
  [...read(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test('each link leads to a file, and to a heading if it names one', () => {
  for (const page of [...PAGES, 'CHANGELOG.md']) {
    for (const [link, path, anchor] of read(page).matchAll(/\]\(([\w./-]*)(?:#([\w-]+))?\)/g)) {
      const target = path ? join(dirname(page), path) : page;
      assert.ok(existsSync(target), `${page}: ${link}`);
      if (anchor) assert.ok(anchorsOf(target).includes(anchor), `${page}: ${link}`);
    }
  }
});

test('the README lists every page, and there are ten at most', () => {
  assert.ok(PAGES.length - 1 <= 10);
  for (const page of PAGES.filter((name) => name !== 'README.md'))
    assert.ok(read('README.md').includes(`(${page})`), page);
});

test('an empty line ends each table, or Markdown would take the next line for a row', () => {
  for (const page of PAGES) assert.not.match(read(page), /^\| .* \|\n[^|\n]/m, page);
});

test('the table of flags has every flag of the game and of a command', async () => {
  for (const command of [[], ['simulate']]) {
    const { out } = await vitium([...command, '--help']);
    for (const flag of out.match(/(?<=^ {2})--[\w-]+/gm))
      assert.match(read('docs/reference.md'), new RegExp(`\\| \`${flag}[ \`]`));
  }
});

test('the example maps, and our own, load without a warning and can be finished', () => {
  const maps = [
    { file: 'example.txt', text: blocks('docs/maps.md', 'text')[0] },
    { file: 'example.json', text: blocks('docs/maps.md', 'json')[0] },
    { file: 'crypt.txt', text: read('maps/crypt.txt') },
  ];
  for (const map of maps) {
    const { level, warnings } = loadMap(map);
    assert.equal(warnings, []);
    assert.ok(exitPlaces(level, surveyOf(level, false).reached).length > 0, map.file);
  }
});

test('the example settings are read as the page says', () => {
  const { pace, keys } = parseSettings(blocks('docs/playing.md', 'json')[0]);
  assert.equal([pace, keys.jump, keys.light], ['turn', ['z', 'space'], ['x']]);
});

test.run();
