// Saves that release 0.1.0 wrote. They are never renewed: if a test here fails, so do players' runs.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { digest } from '../../src/core/digest.ts';
import { summarise } from '../../src/run/summary.ts';
import { Desk } from '../support/app.ts';
import { vitium } from '../support/cli.ts';
import { fileOf, filesIn, read } from '../support/home.ts';
import { inTerminal } from '../support/pty.ts';
import { oldHome, savesIn, scoresIn } from '../support/saves.ts';
import { KEY, SCREEN } from '../support/screens.ts';

const STANDINGS = {
  'mid-floor': { tick: 13_580, depth: 4, stage: 'floor', hp: 49, gold: 50, enemies: 18 },
  shop: { tick: 25_532, depth: 6, stage: 'shop', hp: 30, gold: 162, enemies: 0 },
  'mid-boss': { tick: 28_029, depth: 6, stage: 'arena', hp: 64, gold: 12, enemies: 1 },
  'custom-map': { tick: 321, depth: 1, stage: 'custom', hp: 100, gold: 2, enemies: 3 },
};

const firstIn = (home, folder) => join(home, folder, filesIn(join(home, folder))[0]);
const pick = (fields) => (whole) => fields.split(' ').map((field) => whole[field]);

const shareOfHealth = ({ type, hp, maxHp }) => [type, Math.round((100 * hp) / maxHp)];

/** What a player would notice if a migration lost it. A boss's fight begins again in today's arena. */
const whatMatters = ({ name, stage, player, enemies, loot, coins, chests, stock }) => ({
  name,
  player: pick('hp maxHp gold weapon kills tiers upgrades charms')(player),
  bag: player.bag.map(pick('item tier count')),
  enemies: enemies.map(shareOfHealth),
  places: stage === 'arena' ? [] : [player, ...enemies].map(pick('x y hp')),
  things: [loot, coins, chests].map((list) => list.map(pick('x y item tier'))),
  stock: stock.map(pick('price sold')),
});

for (const [fixture, standing] of Object.entries(STANDINGS)) {
  test(`${fixture} goes on where it stood, unranked, and both its recordings play`, async () => {
    const home = oldHome(fixture);
    const first = firstIn(home, 'runs');
    const original = read(first);
    const before = await vitium(['--headless', '--json', first]);
    let desk = await Desk.resuming(home);
    const now = summarise(desk.world);
    const { tick, depth, stage, player, enemies } = now;
    assert.equal(
      { tick, depth, stage, hp: player.hp, gold: player.gold, enemies: enemies.length },
      standing,
    );
    assert.equal(whatMatters(now), whatMatters(before.json[0]));
    assert.equal([before.status, now.ranked], [0, false]);

    await desk.press('j').tick(20).leave();
    desk = await Desk.resuming(home);
    await desk.press('a').tick(20).leave();
    const after = await vitium(['--headless', '--json', first.replace('.txt', '.part2.txt')]);
    assert.equal([after.status, after.json[0].hash], [0, summarise(desk.world).hash]);
    assert.ok(after.json[0].tick > tick + 20);
    assert.equal(
      [read(first), filesIn(desk.home.runs).length, desk.app.store.problems],
      [original, 2, []],
    );
  });
}

test('in a terminal, a migrated run says so, and its end offers both parts to watch', async () => {
  const home = oldHome('custom-map');
  await inTerminal([], { home }, async (game) => {
    await game.waitFor(/Small hall, seed hall, 100 HP, 0:05, unranked: older rules/);
    await game.press('\r', 'This run is unranked, since it began under older rules.');
    await game.command('hp 0');
    await game.waitFor(SCREEN.died);
    await game.press('v', 'Watch which part?');
    await game.choose('Part 1', 'older rules');
    await game.press('q', SCREEN.title);
    await game.press('s', 'Scores');
    await game.press('\r', 'Watch which part?');
    await game.choose('Part 2', /Killed by the console.*\n End /);
    await game.press(`${KEY.home}q`, SCREEN.title);
    await game.press('s', 'Scores');
    await game.press('r', /HP .*Small hall/);
    assert.equal([await game.quit(), game.errors], [0, '']);
  });
  const [{ ranked, recordings }] = await scoresIn(home);
  assert.equal(
    [ranked, recordings.length, (await savesIn(home))[0].world.tick < 321],
    [false, 2, true],
  );
});

test('a save that fails the check after its migration is named, and left as it is', async () => {
  const home = oldHome('shop');
  const file = firstIn(home, 'saves');
  const stored = JSON.parse(read(file));
  stored.save.world.player.x = 0.5;
  const text = JSON.stringify({ ...stored, checksum: digest(stored.save) });
  writeFileSync(file, text);
  const { app } = await Desk.atTitle(home);
  assert.match(
    app.store.problems[0],
    /could not be migrated \(.*\.x.*whole number.*left untouched/,
  );
  assert.is(read(file), text);
});

test('a recording that starts from a stored world refuses another seed, and a changed world', async () => {
  const desk = await Desk.resuming(oldHome('shop'));
  await desk.leave();
  const second = firstIn(desk.root, 'runs');
  const changed = fileOf('changed.txt', read(second).replace('gold\\":162', 'gold\\":999'));
  const results = await Promise.all([
    vitium(['--headless', second, '--seed', '5']),
    vitium(['--headless', changed]),
  ]);
  assert.equal(
    results.map(({ status }) => status),
    [2, 2],
  );
  assert.match(results[0].err, 'starts from a stored world');
  assert.match(results[1].err, /changed.txt:\d: the world's checksum does not match/);
});

test.run();
