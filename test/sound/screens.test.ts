// What the screens send to the speaker.
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { CUES, EVENT_SOUNDS } from '../../src/content/sounds/cues.ts';
import { parseSettings } from '../../src/profile/settings.ts';
import { Desk } from '../support/app.ts';
import { KEY } from '../support/screens.ts';

const soundsOf = ({ heard }) =>
  heard.splice(0).flatMap(({ cues }) => cues.map(({ sound }) => sound));
const pacesOf = ({ heard }) => [
  ...new Set(heard.splice(0).flatMap(({ time }) => time?.pace ?? [])),
];

test('sound is off until M on the title, which is stored, and then the title has music', async () => {
  const desk = await Desk.atTitle();
  assert.match(desk.tick(10).text, 'M sound off');
  assert.equal([desk.speaker.isOn, desk.speaker.heard], [false, []]);
  assert.match(desk.press('m').tick(10).text, 'M sound on');
  assert.ok(desk.speaker.isOn);
  assert.is(desk.speaker.heard.at(-1).time.theme.music, 'title');
  await desk.leave();
  assert.ok((await Desk.open(desk.root)).speaker.isOn);
});

test('M works in the pause menu, whose rows sound, and where time is not said to pass', async () => {
  const desk = await Desk.playing();
  desk.press(KEY.escape, 'm', KEY.down).tick(30);
  assert.match(desk.text, /Sound \(M\) +< on >/);
  assert.ok(desk.speaker.heard.every(({ time }) => !time));
  assert.equal(soundsOf(desk.speaker), [CUES.menuChange, CUES.menuMove]);
  assert.not.ok(desk.press('m').speaker.isOn);
});

test('the volume goes with each message, and at 0 the device is let go', async () => {
  const desk = await Desk.playing(undefined, undefined, { sound: true, volume: 20 });
  desk.press(KEY.escape);
  while (!desk.text.includes('> Volume')) desk.press(KEY.down);
  assert.is(desk.press(KEY.left).speaker.heard.at(-1).volume, 10);
  assert.not.ok(desk.press(KEY.left).speaker.isOn);
  assert.throws(() => parseSettings('{"volume": 101}'), /volume/);
});

test('play tells its speed, and in turn pace tells nothing while time stands still', async () => {
  const desk = await Desk.playing(undefined, undefined, { sound: true, speed: 0.5, pace: 'turn' });
  pacesOf(desk.tick(200).speaker);
  assert.equal(desk.tick(60).speaker.heard, []);
  assert.equal(pacesOf(desk.press(' ').tick(20).speaker), [0.5]);
});

test('the viewer is heard at its speed, but not while it seeks or races', async () => {
  const desk = await Desk.watching('jump\nwait 59\n'.repeat(30));
  desk.app.change({ sound: true });
  assert.ok(soundsOf(desk.tick(10).speaker).includes(EVENT_SOUNDS.jump));
  assert.equal(desk.press(KEY.right).tick().speaker.heard, []);
  while (desk.text.includes('Seeking')) desk.tick();
  assert.equal(pacesOf(desk.press(KEY.up).tick(10).speaker), [2]);
  assert.equal(desk.press(KEY.up).tick(30).speaker.heard, []);
});

test.run();
