// Two seats at one run, with no terminal and no network.
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Button } from '../../src/core/buttons.ts';
import { cellOf } from '../../src/core/units.ts';
import { placeHero } from '../../src/engine/actors/hero-turn.ts';
import { heroInSeat, partnerAway, partnerIn } from '../../src/run/party.ts';
import { Canvas } from '../../src/ui/canvas.ts';
import { Company } from '../../src/ui/hosting/company.ts';
import { Decoder } from '../../src/ui/input/decoder.ts';
import { KeyTest } from '../../src/ui/screens/settings/key-test.ts';
import { Desk } from '../support/app.ts';
import { replay, startOn, YARD } from '../support/replay.ts';
import { KEY, keyDown, SCREEN } from '../support/screens.ts';

/** A host with one guest, whose terminal reports releases. */
async function pair(start = startOn(), overrides = {}) {
  const host = await Desk.playing(start, undefined, overrides);
  const company = new Company(host.app);
  const call = (name = '') => {
    const connection = { ...host.app.host, address: 'afar', isSilent: false };
    const app = company.admit(connection, name);
    const decoder = new Decoder();
    const guest = {
      app,
      connection,
      press(...chunks) {
        for (const chunk of chunks)
          for (const report of [...decoder.feed(chunk), ...decoder.flush()]) app.receive(report, 0);
        company.arrange();
      },
      textAt(width, height) {
        const canvas = new Canvas(width, height);
        app.draw(canvas);
        return canvas.toText();
      },
      get text() {
        return guest.textAt(100, 30);
      },
    };
    guest.press(KEY.hasKeyUp);
    return guest;
  };
  /** Gives how many ticks the world took in so many frames. */
  const frames = (count) => {
    const { tick } = host.world;
    for (let frame = 0; frame < count; frame++) {
      company.arrange();
      host.tick();
    }
    return host.world.tick - tick;
  };
  return { host, company, call, guest: call('Ann'), frames };
}

test("a stand-in's commands and buttons go into the one recording, beside the player's", async () => {
  const desk = (await Desk.playing()).command('join');
  const inputs = [{ verb: 'weapon', weapon: 'bow' }, Button.right, Button.right];
  desk.app.base.table.standIn = () => inputs.shift() ?? 0;
  desk.tick(3);
  assert.match(desk.run.recording, 'partner weapon bow\nwait / right 2\nwait\n');
  assert.equal(
    desk.world.heroes.map(({ weapon }) => weapon),
    ['sword', 'bow'],
  );
});

test('each steers their own hero and sees their own health, and the recording replays', async () => {
  const { host, guest, frames } = await pair();
  host.command('partner hp 77').press(KEY.hasKeyUp, keyDown('a'));
  guest.press(keyDown('d'));
  frames(30);
  const [first, second] = host.world.heroes;
  assert.ok(first.x < 4000 && second.x > 6000, `${first.x} and ${second.x}`);
  assert.match(guest.text, 'HP 77/100');
  assert.match(host.text, 'HP 100/100');
  assert.equal((await replay(host.run.recording)).failures, []);
});

test('the bag, the map, the shop and a glance away leave the world running', async () => {
  const { host, guest, frames } = await pair(startOn(YARD.replace('M @', ' M@')));
  for (const [key, seen] of [
    ['i', 'Bag'],
    ['m', 'Map of'],
    ['e', SCREEN.shop],
    [KEY.focusLost, SCREEN.play],
  ]) {
    host.press(key);
    guest.press(key);
    assert.is(frames(5), 5, seen);
    for (const { text } of [host, guest]) assert.match(text, seen);
    for (const { app } of [host, guest]) app.closePanels();
  }
});

test('an offer that lapses, or a floor that ends, closes the panel that showed it', async () => {
  const { host, guest, frames } = await pair(startOn(null));
  const { world } = host;
  const hero = partnerIn(world);
  const altar = Object.assign(world.altars[0], { state: 'awake' });
  world.enemies.length = world.encounters.length = 0;
  placeHero(world, hero, altar);
  frames(5);
  guest.press(keyDown('e'));
  frames(2);
  assert.match(guest.text, 'Altar: choose one');
  placeHero(world, hero, cellOf(world.heroes[0]));
  frames(2);
  assert.not.match(guest.text, 'Altar: choose one');
  guest.app.base.observe([{ type: 'offer', id: hero.id, options: [] }]);
  assert.not.match(guest.text, 'Altar: choose one');
  guest.press('m');
  assert.match(guest.text, 'Map of');
  host.command('goto 2');
  assert.not.match(guest.text, 'Map of');
});

test('a blow holds no frame, and turn pace gives way for as long as a guest is there', async () => {
  const { host, company, guest, frames } = await pair(startOn(), { pace: 'turn' });
  host.command('spawn dummy 1').press('j');
  assert.is(frames(60), 60);
  assert.ok(host.world.enemies[0].hp < 1000);
  company.part(guest.app, 'left');
  frames(60);
  assert.equal([frames(10), host.app.settings.pace], [0, 'turn']);
});

test('a pause stops both, and says who asked', async () => {
  const { host, guest, frames } = await pair();
  guest.press(KEY.escape);
  assert.is(frames(5), 0);
  assert.match(host.text, 'Paused by Ann');
  guest.press(KEY.escape);
  host.press(KEY.escape);
  assert.is(frames(5), 0);
  assert.match(guest.text, 'Paused by the host');
  host.press(KEY.escape);
  assert.is(frames(5), 5);
});

test('a guest who cannot play stops no one, and comes back with no button held', async () => {
  const troubles = {
    silence({ connection }, isOn) {
      connection.isSilent = isOn;
    },
    'a small window': (guest, isOn) => guest.textAt(isOn ? 20 : 80, 24),
    'a pause that the host plays through'(guest, isOn) {
      guest.press(KEY.escape);
      guest.app.isLeftBehind ||= isOn;
    },
  };
  for (const [name, trouble] of Object.entries(troubles)) {
    const { host, guest, frames } = await pair();
    guest.press(keyDown('d'));
    frames(10);
    trouble(guest, true);
    assert.is(frames(5), 5, name);
    assert.ok(partnerAway(host.world), name);
    trouble(guest, false);
    frames(2);
    assert.is(partnerIn(host.world).held, 0, name);
  }
});

test('what was typed at a frozen screen spends nothing', async () => {
  const { host, guest, frames } = await pair();
  host.command('partner give health', 'partner hp 10');
  guest.connection.isSilent = true;
  frames(1);
  guest.press(guest.app.settings.keys.health[0]);
  guest.connection.isSilent = false;
  frames(1);
  assert.is(partnerIn(host.world).hp, 10);
  assert.not.match(host.run.recording, 'drink');
});

test('one who drops finds their hero and their settings again, and one who leaves frees the seat', async () => {
  const { host, company, call, guest, frames } = await pair();
  const hero = partnerIn(host.world);
  guest.app.change({ zoom: '2' });
  company.part(guest.app, 'dropped');
  assert.is(partnerAway(host.world), hero);
  const again = call('Ann');
  assert.equal([partnerIn(host.world) === hero, again.app.settings.zoom], [true, '2']);
  assert.is(host.app.store.settings.zoom, 'auto');
  company.part(again.app, 'left');
  assert.equal(
    [frames(1), partnerIn(host.world), partnerAway(host.world)],
    [1, undefined, undefined],
  );
  assert.is(call('Bob').app.settings.zoom, 'auto');
});

test('the bot gives its hero to a guest, and gets it back', async () => {
  const { host, company, guest, frames } = await pair({ ...startOn(), partner: true });
  host.app.base.table.standIn = () => Button.right;
  frames(2);
  assert.is(partnerIn(host.world).held, 0);
  company.part(guest.app, 'left');
  frames(2);
  assert.is(partnerIn(host.world).held, Button.right);
});

test('a word from an input method is typed, and is never taken for a key of that name', async () => {
  const { guest } = await pair();
  guest.app.open(new KeyTest(guest.app));
  for (const word of ['escape', 'pad:q', 'constructor']) {
    guest.press(`\x1b[0;;${[...word].map((letter) => letter.charCodeAt(0)).join(':')}u`);
    assert.match(guest.text, new RegExp(`types ${word} +press +Nothing`));
  }
});

test("a watcher's keys move no one, until they take a seat whose guest is not answering", async () => {
  const { host, company, call, guest, frames } = await pair();
  const watcher = call();
  watcher.press(keyDown('d'), '\r', KEY.escape);
  assert.equal([frames(5), partnerIn(host.world).held, company.seated.name], [5, 0, 'Ann']);
  watcher.press(KEY.escape);
  guest.connection.isSilent = true;
  assert.match(watcher.text, 'Enter play the second hero');
  watcher.press('\r');
  watcher.press(keyDown('a'));
  frames(2);
  assert.ok(partnerIn(host.world).held & Button.left);
  assert.match(guest.text, 'Watching');
});

test('what one has seen, both have on their map', async () => {
  const { host, call, guest, frames } = await pair();
  guest.press(keyDown('d'));
  frames(300);
  const far = cellOf(heroInSeat(host.world, 1));
  assert.ok(far.x > 35);
  for (const { app } of [host, guest, call()])
    assert.ok(app.base.view.scene.sightIn(host.world).explored.has(far));
});

test("a guest's help lists no key that only the host has", async () => {
  const { host, guest } = await pair();
  guest.press('?');
  host.press('?');
  assert.match(host.text, 'Wait (turn pace)');
  assert.match(guest.text, 'Pause, settings');
  assert.not.match(guest.text, /Console|Save and quit|turn pace/);
});

test('a guest sees the ending, with no file named, and is in the next run', async () => {
  const { host, guest, frames } = await pair();
  guest.press('i');
  host.command('partner gold 77', 'partner hp 0', 'hp 0');
  frames(100);
  assert.match(host.text, /Replay +runs/);
  assert.match(guest.text, SCREEN.died);
  assert.match(host.text, /Gold +0/);
  assert.match(guest.text, /Gold +77/);
  assert.not.match(guest.text, /Replay|runs.2|Bag|Kit/);
  host.press('r');
  frames(1);
  assert.is(guest.app.base.hero, partnerIn(host.world));
});

test.run();
