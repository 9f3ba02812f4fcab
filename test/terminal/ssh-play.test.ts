// Two terminals at one run, through the built game and the real ssh.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { vitium } from '../support/cli.ts';
import { fileOf, read, scratch } from '../support/home.ts';
import { inTerminal } from '../support/pty.ts';
import { KEY, keyDown, keyUp, SCREEN } from '../support/screens.ts';
import { answerTo, calling, hosting, knownHosts, testWithSsh } from '../support/ssh.ts';
import { lineOn } from '../support/ssh-line.ts';

const FRIEND = /Friend \d/;

/** Presses again and again, since a busy machine can make a guest lag, and lose a press. */
async function keepPressing(keys, players, wanted) {
  const timer = setInterval(() => players.map((player) => player.send(keys)), 60);
  await players[0].waitFor(wanted).finally(() => clearInterval(timer));
}
const tap = (key) => keyDown(key) + keyUp(key);
const ONWARD = keyDown('d') + tap('j') + tap('e');
const BOSS_BAR = /^.*\n.*Warden/i;
/** Blind swings meet the Warden's shield. These charms wear him down whenever the keys arrive. */
const AURAS = ['thunderhead', 'blight', 'glacier', 'icepick'].flatMap((charm) => [
  `give ${charm}`,
  `partner give ${charm}`,
]);

function campaign() {
  const folder = scratch();
  const room = (width, enemies, exit) =>
    JSON.stringify({
      legend: { '#': { type: 'WALL' } },
      layers: { terrain: [...Array(8).fill(''), '#'.repeat(width)] },
      spawns: { player: { x: 2, y: 1 }, enemies, loot: [{ x: 0, y: 7 }] },
      transitions: [exit],
    });
  fileOf(
    '1-hall.json',
    room(20, [{ type: 'slime', x: 9, y: 1 }], { x: 14, y: 1, width: 6 }),
    folder,
  );
  fileOf(
    '2-duel.json',
    room(12, [{ type: 'warden', x: 8, y: 1 }], { x: 9, y: 1, width: 3 }),
    folder,
  );
  return folder;
}

testWithSsh(
  'two play a floor and a boss, the guest drops and returns, and the recording verifies',
  async () => {
    const file = join(scratch(), 'run.txt');
    const args = ['--campaign', campaign(), '--seed', '1', '--speed', '2', '--record', file];
    const large = { cols: 170, rows: 48, kitty: true };
    await hosting(args, { kitty: true }, async (host, line) => {
      await calling(line, large, async (guest) => {
        await Promise.all([guest.waitFor(FRIEND), host.waitFor(FRIEND)]);
        assert.ok(guest.text.split('\n')[0].length > 160);
        await host.command('hp 9000', 'partner hp 8000', 'outfit 9', 'partner outfit 9');
        await keepPressing(ONWARD, [host, guest], BOSS_BAR);
      });
      await host.press(keyUp('d'), /Friend.*away/i);
      await calling(line, large, async (guest) => {
        await guest.waitFor((text) => /HP \d+\/8\d\d\d/.test(text) && BOSS_BAR.test(text));
        await host.command(...AURAS);
        await keepPressing(tap('j'), [guest, host], (text) => !BOSS_BAR.test(text));
        await keepPressing(ONWARD, [guest, host], SCREEN.won);
        assert.not.match(guest.text, 'Replay');
        await host.waitFor(SCREEN.won);
        assert.equal([await host.quit(), await guest.exited()], [0, 0]);
        assert.match(guest.text, 'The host has ended the game.');
        assert.not.match(guest.output, host.home);
        assert.equal([guest.modesLeftOn, host.errors], [[], '']);
      });
    });
    const { status, err, json } = await vitium(['--headless', '--json', '--events', file]);
    const { outcome, partner } = json.pop();
    assert.equal([status, outcome], [0, 'won'], err);
    assert.match(read(file), /^join$.*\/ right.*^away$.*^join$/ms);
    const sinceReturn = json.slice(json.findLastIndex(({ type }) => type === 'join'));
    assert.ok(partner && sinceReturn.some(({ type, id }) => type === 'attack' && id !== 0));
    assert.ok(sinceReturn.some(({ type, target }) => type === 'kill' && target === 'warden'));
  },
);

testWithSsh('a frozen guest is let go and kept safe while the game goes on', () =>
  hosting(['--seed', '1'], {}, (host, line) =>
    calling(line, { kitty: true }, async (guest) => {
      await host.waitFor(FRIEND);
      await guest.press(KEY.escape, SCREEN.pause);
      await host.waitFor('Paused by Guest 1');
      guest.child.kill('SIGSTOP');
      await host.waitFor((text) => /Friend.*away/i.test(text) && !text.includes('Paused by'));
      guest.child.kill('SIGCONT');
      await host.waitFor('Paused by Guest 1');
      await host.press(KEY.escape, 'Play on without Guest 1');
      await host.choose('Play on', /Friend.*away/i);
      guest.send(KEY.escape);
      await host.waitFor(FRIEND);
    }),
  ),
);

testWithSsh('the pause menu opens the door, lists and removes guests, and closes it', () =>
  inTerminal(['--seed', '1'], {}, async (host) => {
    await host.waitFor(SCREEN.play);
    await host.press(KEY.escape, SCREEN.pause);
    await host.choose('Invite a friend', 'Nothing listens yet');
    const line = await host.choose('127.0.0.1', lineOn);
    assert.not.ok(host.modesLeftOn.includes('mouse reports'));
    const colourless = { env: { NO_COLOR: '1' }, flags: ['-o', 'SendEnv=NO_COLOR'] };
    await calling({ ...line, code: `${line.code}+Ann` }, colourless, async (guest) => {
      await guest.waitFor('Paused by the host');
      assert.ok(guest.cells.every((cell) => cell.isFgDefault()));
      assert.ok(guest.modesLeftOn.includes('mouse reports'));
      const seen = spawnSync('ssh-keygen', [
        '-l',
        '-F',
        `[127.0.0.1]:${line.port}`,
        '-f',
        knownHosts,
      ]);
      assert.match(host.text, /SHA256:\S+/.exec(String(seen.stdout))[0]);
      await host.waitFor(/Remove Ann +\w.*, from 127\.0\.0\.1/);
      await host.choose('Remove Ann', 'The line has changed');
      await guest.exited();
      assert.match(guest.text, 'The host has removed you.');
    });
    assert.match((await answerTo(line)).err, 'Permission denied');
    const renewed = lineOn(host.text);
    await calling(renewed, {}, async (guest) => {
      await guest.waitFor(SCREEN.play);
      await host.choose('Close the door', 'Nothing listens yet');
      assert.match((await answerTo(renewed)).err, 'Connection refused');
      assert.is(await guest.quit(), 0);
      assert.equal(guest.modesLeftOn, []);
    });
  }),
);

test.run();
