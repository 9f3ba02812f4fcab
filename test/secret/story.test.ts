import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { placeHero } from '../../src/engine/actors/hero-turn.ts';
import { addEffect } from '../../src/engine/effects/holding.ts';
import { hashOf } from '../../src/engine/world.ts';
import { findHome } from '../../src/storage/home.ts';
import { ProgressFile } from '../../src/storage/progress-file.ts';
import { codexMenu } from '../../src/ui/screens/guides/codex.ts';
import { storySoFar } from '../../src/ui/story/chronicle.ts';
import { inscriptionIn } from '../../src/ui/story/inscriptions.ts';
import { View } from '../../src/ui/view.ts';
import { Desk } from '../support/app.ts';
import { scratch } from '../support/home.ts';
import { prepared } from '../support/play.ts';
import { watched } from '../support/screen.ts';
import { faceReflection } from './support.ts';

const KILLED = { outcome: 'died', depth: 3, cause: 'warden', bosses: ['warden'] };
const WON = { outcome: 'won', depth: 9, cause: null, bosses: ['warden', 'tithe', 'vitium'] };

function heardAt(place, last) {
  const { world, run } = prepared('wait', null);
  const view = new View();
  view.narrator.last = last;
  run(`goto ${place}; wait 5`, (events) => view.observe(world, events));
  return { words: view.narrator.speech?.[0] ?? '', hash: hashOf(world) };
}

test('a floor has an inscription to walk up to and read, but for the first', () => {
  const { world, player, view, run, frame } = watched(null);
  assert.is(inscriptionIn(world), null);
  run('goto 2; wait 5');
  assert.match(frame(), '|"|');
  assert.is(view.narrator.speech, null);
  placeHero(world, player, inscriptionIn(world));
  run('wait');
  assert.match(view.narrator.speech[0], /^Cut in the wall/);
});

test("the black door's sign says that it is locked, until the key is warm", () => {
  const { player, run, frame } = watched(null);
  run('goto 3; wait 5');
  assert.match(frame(), 'Black door, locked');
  addEffect(player, 'warmKey');
  assert.match(frame(), /Black door(?!,)/);
});

test('the merchant and the bosses remember the last run, and that changes no hash', () => {
  assert.match(heardAt(3, KILLED).words, 'Last time it was the Warden');
  assert.match(heardAt(3, WON).words, 'you won');
  const greetings = [null, { ...WON, outcome: 'died' }, WON].map((last) =>
    heardAt('9 arena', last),
  );
  assert.is(new Set(greetings.map(({ words }) => words)).size, 3);
  assert.is(new Set(greetings.map(({ hash }) => hash)).size, 1);
});

test('the last run is kept with the progress', async () => {
  const home = findHome(scratch());
  const file = new ProgressFile(home, assert.unreachable);
  const route = [
    { stage: 'shop', boss: 'warden' },
    { stage: 'arena', boss: 'warden' },
  ];
  file.progress.remember({ ...KILLED, route, ranked: true });
  await file.write();
  assert.equal(new ProgressFile(home, assert.unreachable).progress.last, KILLED);
});

test('the codex lists only those passages of the story that have been found', async () => {
  const desk = await Desk.playing();
  desk.app.progress.met.add('actor:warden');
  desk.app.open(codexMenu(desk.app));
  assert.match(desk.press('\x1b[D').text, /story.*1 of 1.*The gate.*found a flaw/s);
});

test('the second ending has its own screen, and the story grows to tell of it', async () => {
  const desk = await Desk.playing();
  const told = () => storySoFar(desk.app.progress.met).map(({ name }) => name);
  assert.not.ok(told().includes('The flaw'));
  const reflection = faceReflection(desk.world);
  desk.tick(60);
  reflection.hp = 0;
  desk.tick(500);
  assert.match(desk.text, /W {2}H {2}O {2}L {2}E.*The flaw was yours/s);
  assert.equal(told().slice(-2), ['The flaw', 'The mending']);
});

test.run();
