// Files that release 0.2.0 wrote. They are never renewed: if a test here fails, so do players' runs.
// Only the screen and the JSON of the real command are looked at, so the world is free to change shape.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import '../../src/content/index.ts';
import { digest } from '../../src/core/digest.ts';
import { EFFECTS } from '../../src/engine/effects/effect.ts';
import { BIN, vitium } from '../support/cli.ts';
import { fileOf, filesIn, read, scratch } from '../support/home.ts';
import { inTerminal } from '../support/pty.ts';
import { KEY, SCREEN } from '../support/screens.ts';

const FOLDER = 'test/fixtures/0.2.0';

function homeFrom(fixture) {
  const home = scratch();
  cpSync(join(FOLDER, fixture), home, { recursive: true });
  return home;
}

const pick = (fields) => (whole) =>
  Object.fromEntries(fields.split(' ').map((field) => [field, whole[field]]));

const progressIn = (summary) => ({
  ...pick('seed kit vice tick depth stage outcome route points dealt')(summary),
  ...pick('hp maxHp gold weapon kills sidearm upgrades charms')(summary.player),
  slots: summary.player.slots.map((slot) => slot && pick('item tier affix')(slot)),
  bag: summary.player.bag.map(pick('item tier count')),
});

/** An arena may be rebuilt for a new fight, but a floor stays as it was left. */
const floorIn = ({ name, player, enemies, props, loot, coins, chests, altars, offer, onward }) => ({
  ...{ name, offer, onward },
  player: { ...pick('x y')(player), statuses: player.statuses.filter((id) => id in EFFECTS) },
  actors: [...enemies, ...props].map(pick('type x y hp trait')),
  things: [...loot, ...coins, ...chests].map(pick('x y item tier')),
  altars: altars.map(pick('x y kind state charms')),
});

async function replayed(file, ...flags) {
  const { status, err, json } = await vitium(['--headless', '--json', '--events', file, ...flags]);
  assert.is(status, 0, err);
  return { ...json.pop(), events: json };
}

/**
 * Continues a save from the title, lets `play` at it, and quits. Gives the summaries of the run as
 * 0.2.0 left it and as it was taken up, and `after`, which plays a script on from there.
 */
async function continued(fixture, play = async () => {}) {
  const home = homeFrom(fixture);
  const first = join(home, 'runs', filesIn(join(home, 'runs'))[0]);
  const original = read(first);
  // The race's ghost is named from the working folder.
  const command = ['sh', '-c', 'cd "$0" && exec "$@"', home, process.execPath, BIN];
  const [left] = await Promise.all([
    replayed(first),
    inTerminal([], { home, command }, async (game) => {
      await game.waitFor('unranked: older rules');
      await game.press('\r', /^ *HP /);
      await play(game);
      assert.is(await game.quit(), 0, game.errors);
      assert.not.match(game.errors, /set aside|could not/);
    }),
  ]);
  assert.is(read(first), original);

  // The rest of the run is a second part, whose header holds the world as it was taken up.
  const second = first.replace('.txt', '.part2.txt');
  const header = /^.*?^world .*?\n/ms.exec(read(second))[0];
  const after = (script) => replayed(fileOf('on.txt', `${header}${script}`));
  const [now, last] = await Promise.all([after(''), replayed(second)]);
  assert.equal(progressIn(now), progressIn(left));
  if (left.stage !== 'arena') assert.equal(floorIn(now), floorIn(left));
  assert.is(now.ranked, false);
  return { left, now, last, after };
}

const hasEvent = ({ events }, type) => events.some((event) => event.type === type);
const hasImp = ({ enemies, props }) => [...enemies, ...props].some(({ type }) => type === 'imp');

test('the fixtures are as that release wrote them', () => {
  const files = filesIn(FOLDER).map((file) => [file, read(join(FOLDER, file))]);
  assert.is(digest(files), 'e8eb19fa1886a2c8');
});

test('in mid-floor, the player is rid of statuses that the game no longer has, and the imp still follows', async () => {
  const { now, after } = await continued('mid-floor');
  assert.equal([now.player.hp, now.player.statuses], [212, []]);
  const below = await after('wait 30\ngoto 4\n');
  assert.equal([hasImp(now), hasImp(below), below.depth], [true, true, 4]);
});

test("an altar's offer is still open, and a charm can be taken from it", async () => {
  const { now, after } = await continued('altar');
  const chosen = await after('choose 1\nwait 30\n');
  assert.equal(
    [now.player.charms, chosen.player.charms, chosen.offer],
    [[], [now.altars[0].charms[0]], null],
  );
});

test('a sealed room is still sealed, and opens once the fight in it is won', async () => {
  const { now, after } = await continued('sealed');
  const flames = Array.from({ length: 41 }, (_, x) => `element fire ${x - 20}\n`).join('');
  const [waited, burnt] = await Promise.all([
    after('hp 9999\nwait 120\n'),
    after(`hp 9999\n${`${flames}wait 60\n`.repeat(25)}`),
  ]);
  const sealing = (summary) => [
    summary.altars.find(({ kind }) => kind === 'sealed').state,
    ...['seal', 'unseal', 'altar'].filter((type) => hasEvent(summary, type)),
  ];
  assert.equal([now, waited, burnt].map(sealing), [['guarded'], ['guarded'], ['awake', 'altar']]);
  assert.ok(waited.player.hp < 9999);
});

// Each boss had an attack announced. The Sexton was unbowed, the Tithe had laid its Toll, and the
// Undertow its Silence.
const PERCENT_LEFT = { warden: 66, sexton: 65, tithe: 31, undertow: 30, vitium: 24 };

for (const [boss, percent] of Object.entries(PERCENT_LEFT)) {
  test(`the fight with ${boss} goes on, and it keeps its share of health`, async () => {
    const { left, now, after } = await continued(boss, (game) =>
      game.waitFor(new RegExp(boss, 'i')),
    );
    for (const { enemies } of [left, now]) {
      const { hp, maxHp } = enemies.find(({ type }) => type === boss);
      assert.ok(Math.abs((100 * hp) / maxHp - percent) <= 1, `${hp} of ${maxHp}`);
    }
    const later = await after('hp 9999\nwait 1200\n');
    assert.equal([later.stage, later.outcome], ['arena', 'playing']);
    assert.ok(later.events.some(({ type, pattern }) => type === 'intent' && pattern));
    assert.ok(later.player.hp < 9999);
  });
}

test('a race goes on, and says why its ghost cannot', async () => {
  const { now, last } = await continued('race', async (game) => {
    await game.waitFor('The race goes on without its ghost');
    await game.command('gold 5');
  });
  assert.equal([now.seed, now.tick, last.player.gold], ['7', 103, 5]);
});

test('a custom map goes on with no map file', async () => {
  const { now, after } = await continued('custom-map', (game) => game.waitFor('crypt'));
  assert.equal([now.stage, now.player.hp, now.player.weapon], ['custom', 90, 'whip']);
  assert.ok((await after('left 20\n')).player.x < now.player.x);
});

test('scores keep their ranks, and their recordings play', async () => {
  const { json } = await vitium(['scores', '--json'], { home: homeFrom('veteran') });
  assert.equal(
    json.map(pick('rank rules seed kit vice daily outcome cause points')).map(Object.values),
    [
      [1, 2, '1', 'wanderer', 0, false, 'won', null, 19_315],
      [2, 2, '4', 'mason', 1, false, 'died', 'warden', 4599],
      [null, 2, '2027-01-04', 'stalker', 0, true, 'died', 'console', 0],
    ],
  );
  const { cause, points } = await replayed(json[1].recording);
  assert.equal([cause, points.total], ['warden', 4599]);
});

test('unlocks, the codex and rebound keys are kept, through a change of settings too', async () => {
  const home = homeFrom('veteran');
  const stored = (name) => JSON.parse(read(join(home, `${name}.json`)));
  const before = stored('progress');
  const file = join(scratch(), 'run.txt');
  await inTerminal(['--record', file], { home }, async (game) => {
    await game.waitFor(SCREEN.title);
    await game.press('\r', /^ *HP /);
    await game.press('uo', /─ Bag/);
    await game.press(KEY.escape, (text) => !/─ Bag/.test(text));
    await game.press('p', SCREEN.pause);
    await game.choose('Picture', /─ Picture/);
    await game.choose('Effects', /Effects.*full/);
    assert.is(await game.quit(), 0);
  });
  const [{ kit, vice, ranked }] = (await vitium(['--headless', '--json', file], { home })).json;
  const { keys, running, effects } = stored('settings');
  assert.equal(
    [kit, vice, ranked, keys.dash, keys.bag, running, effects],
    ['mason', 1, true, ['u'], ['o'], 'latched', 'full'],
  );
  const now = stored('progress');
  assert.ok(now.met.includes('effect:strained'), 'even an entry that the codex no longer has');
  for (const list of ['unlocked', 'met', 'dailies'])
    assert.equal(
      before[list].filter((entry) => !now[list].includes(entry)),
      [],
    );
});

test.run();
