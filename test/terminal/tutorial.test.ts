import { cpSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { DEFAULT_BINDINGS, rebind } from '../../src/profile/bindings.ts';
import { TUTORIAL } from '../../src/replay/recorder.ts';
import { Desk } from '../support/app.ts';
import { vitium } from '../support/cli.ts';
import { scratch } from '../support/home.ts';
import { recorded } from '../support/pty.ts';
import { triesFor } from '../support/pupil.ts';
import { Hands } from '../typist/hands.ts';

const START = { ...TUTORIAL, level: null };
const OFFER = 'First time here?';
const ENDING = 'You are ready';
const OWN_KEYS = rebind(DEFAULT_BINDINGS, { jump: ['z'], light: ['x'], item: ['g'], next: ['t'] });
const typed = (keys, action) => keys[action][0].replace('space', ' ');

for (const pace of ['realtime', 'turn'])
  for (const keyUp of [false, true])
    test(`its words lead to the end in ${pace} pace, ${keyUp ? 'with' : 'without'} key release`, async () => {
      const desk = await Desk.playing(START, undefined, { pace, keys: OWN_KEYS });
      const hands = new Hands(desk, { keyUp });
      const screens = [];
      while (!desk.text.includes(ENDING)) {
        assert.ok(hands.now < 120_000, desk.text);
        screens.push(desk.text);
        for (const action of triesFor(desk.text)) hands.tap(typed(OWN_KEYS, action), 20, 130);
        hands.pass(20);
      }
      for (const words of ['Z jumps', 'X attacks', 'T takes', 'G uses'])
        assert.match(screens.join(), words);
      await desk.leave();
    });

test('keys play it through the real binary, which records it and stores no save or score', async () => {
  const home = scratch();
  const flags = ['--tutorial', '--pace', 'turn', '--speed', '2'];
  const { summary, script } = await recorded(flags, { home }, async (game) => {
    await game.waitFor('You are the @');
    for (let round = 0; !game.text.includes(ENDING); round++) {
      assert.ok(round < 400, game.text);
      const tries = triesFor(game.text);
      for (const action of tries) {
        if (triesFor(game.text) === tries) game.send(typed(DEFAULT_BINDINGS, action));
        // A typist's pace. How far it gets is read from the screen.
        await sleep(70);
      }
      if (tries.length === 1) await game.waitFor((text) => triesFor(text) !== tries);
      await game.waitFor((text) => text.includes(ENDING) || triesFor(text).length > 0);
    }
  });
  assert.equal([summary.name, summary.outcome, summary.ranked], ['Tutorial', 'won', false]);
  assert.match(script, /^tutorial$/m);
  assert.equal(
    ['saves', 'scores'].filter((folder) => existsSync(join(home, folder))),
    [],
  );
  assert.is(readdirSync(join(home, 'runs')).length, 1);
});

test('it is offered until anything is played, and Enter skips it, on the title or within', async () => {
  const skipper = await Desk.atTitle();
  assert.match(skipper.text, OFFER);
  assert.is((await skipper.open('\r')).world.stage, 'floor');

  const pupil = await Desk.atTitle();
  assert.is(pupil.press(' ').world.level.name, 'Tutorial');
  await pupil.leave();
  const later = await Desk.atTitle(pupil.root);
  assert.not.match(later.text, OFFER);
  assert.is(later.press('u').world.level.name, 'Tutorial');
  assert.is(later.press('\r').world.stage, 'floor');
  await Promise.all([skipper.leave(), later.leave()]);
});

test('one who has only a score from an earlier release is no newcomer', async () => {
  const home = scratch();
  cpSync('test/fixtures/0.2.0/veteran/scores', join(home, 'scores'), { recursive: true });
  assert.not.match((await Desk.atTitle(home)).text, OFFER);
});

test('it cannot be combined with what would change its rooms or its gear', async () => {
  const { status, err } = await vitium(['--headless', '-'], { input: 'tutorial\nkit mason\n' });
  assert.is(status, 2);
  assert.match(err, 'the tutorial cannot be given');
});

test.run();
