// A guest gets the game and nothing else. Each caller here calls the game that this file starts.
import { once } from 'node:events';
import { chmodSync, existsSync, statSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import {
  addressToCall,
  ownAddresses,
  parseEndpoint,
} from '../../src/terminal/hosting/addresses.ts';
import { vitium } from '../support/cli.ts';
import { fileOf, filesIn, read, scratch } from '../support/home.ts';
import { inTerminal } from '../support/pty.ts';
import { YARD } from '../support/replay.ts';
import { KEY, SCREEN } from '../support/screens.ts';
import { answerTo, calling, hosting, piped, testWithSsh } from '../support/ssh.ts';
import { until } from '../support/wait.ts';

const IN_YARD = ['--map', fileOf('yard.txt', YARD), '--seed', '1'];
const FRIEND = /Friend \d/;

testWithSsh('there is no command, sftp or forwarding, and no session without a terminal', () =>
  hosting(IN_YARD, {}, async (host, line) => {
    const trace = join(scratch(), 'trace');
    const itself = `127.0.0.1:${line.port}`;
    const refusals = [
      [['-T'], [`touch ${trace}`], 'exec request failed'],
      [['-tt'], ['sh'], 'exec request failed'],
      [['-s'], ['sftp'], 'subsystem request failed'],
      [['-W', itself], [], 'administratively prohibited'],
      [
        ['-N', '-o', 'ExitOnForwardFailure=yes', '-R', `127.0.0.1:0:${itself}`],
        [],
        'remote port forwarding failed',
      ],
      [['-T'], [], 'Vitium needs a terminal'],
    ];
    for (const [flags, command, words] of refusals) {
      const { out, err, status } = await answerTo(line, flags, command);
      assert.match(out + err, words);
      assert.is.not(status, 0);
    }
    assert.not.ok(existsSync(trace));
    assert.not.match(host.text, 'Remove');
  }),
);

testWithSsh(
  "a guest has no console and none of the host's settings, and the code is in no file",
  async () => {
    const home = scratch();
    const settings = fileOf('settings.json', '{"zoom": "2", "hints": false, "oops": 1}', home);
    const files = ['--record', join(home, 'run.txt'), '--cast', join(home, 'run.cast')];
    await hosting([...IN_YARD, ...files], { home }, (host, line) =>
      calling(line, {}, async (guest) => {
        await Promise.all([guest.waitFor(FRIEND), host.waitFor(FRIEND)]);
        await guest.press(`\`${KEY.f1}\x1a${KEY.escape}`, /Hints +< on >/);
        assert.not.match(guest.text, /Save|Abandon|Invite|Speed|Sound|Gamepad/);
        await guest.choose('Hints', /Hints +< off >/);
        await guest.choose('Picture', /Zoom +< auto >/);
        assert.equal([await host.quit(), await guest.exited()], [0, 0]);
        for (const secret of [SCREEN.console, home, 'settings.json', 'oops'])
          assert.not.match(guest.output, secret);
        assert.is(read(settings), '{"zoom": "2", "hints": false, "oops": 1}');
        assert.match(read(join(home, 'run.cast')), 'Friend');
        for (const file of filesIn(home)) assert.not.match(read(join(home, file)), line.code, file);
      }),
    );
  },
);

testWithSsh('ten wrong codes end the invitation, and the host is told', () =>
  hosting(IN_YARD, {}, async (host, line) => {
    const wrong = () => answerTo({ ...line, code: line.code.slice(1) });
    for (const { err } of await Promise.all(Array.from({ length: 9 }, wrong)))
      assert.match(err, 'Permission denied (wrong-or-old-code)');
    await calling({ ...line, code: line.code.toUpperCase() }, {}, async (guest) => {
      await host.waitFor(FRIEND);
      await wrong();
      await host.waitFor('Ten callers gave a wrong code');
      assert.match((await answerTo(line)).err, 'Connection refused');
      await guest.press('i', 'Bag');
    });
  }),
);

testWithSsh('callers who never log in make way, and the tenth guest is turned away', () =>
  hosting(IN_YARD, {}, async (host, line) => {
    const idlers = Array.from({ length: 24 }, () =>
      connect(line.port, '127.0.0.1')
        .on('error', () => {})
        .resume(),
    );
    await until(() => idlers.filter(({ destroyed }) => !destroyed).length === 16);
    const guests = Array.from({ length: 9 }, () => piped(line));
    try {
      await Promise.all(guests.map(({ stdout }) => once(stdout.resume(), 'data')));
      const { out, status } = await answerTo(line);
      assert.equal([out.startsWith('This game is full'), status], [true, 1]);
      await host.press(KEY.escape, '9 here');
    } finally {
      for (const guest of guests) guest.kill();
      for (const idler of idlers) idler.destroy();
    }
  }),
);

testWithSsh("a guest's window, rate of input and name are all held within bounds", async () => {
  const file = join(scratch(), 'run.txt');
  await hosting([...IN_YARD, '--record', file], {}, async (host, line) => {
    const named = { ...line, code: `${line.code}+\u202eAnn%n${'x'.repeat(200)}` };
    await calling(named, { cols: 500, rows: 200 }, async (guest) => {
      const extent = () => {
        const rows = guest.text.trimEnd().split('\n');
        return `${Math.max(...rows.map(({ length }) => length)) >> 3} ${rows.length}`;
      };
      await guest.waitFor(() => extent() === `${239 >> 3} 72`);
      guest.resize(96, 30);
      await guest.waitFor(() => extent() === `${95 >> 3} 30`);
      await guest.press(KEY.escape, SCREEN.pause);
      await host.waitFor(/Paused by \\u\{?202e\}?Ann%nx*\.\./i);
      assert.not.match(host.output, '\u202e');
      await guest.press(KEY.escape, (text) => !text.includes(SCREEN.pause));
      await guest.press(`${']'.repeat(2000)}\x03`, 'You have left');
    });
    const flooder = piped(line);
    await once(flooder.stdout.resume(), 'data');
    flooder.stdin.on('error', () => {}).write('x'.repeat(2 ** 20));
    assert.equal(await once(flooder, 'close'), [255, null]);
    assert.is(await host.quit(), 0);
  });
  assert.ok((read(file).match(/^partner weapon/gm) ?? []).length < 500);
});

test('the key is made once, for its owner alone, and the code is new each time', async () => {
  const home = scratch();
  const key = join(home, 'host-key');
  const invite = () =>
    hosting([], { home }, async (host, { code }) => {
      const [fingerprint] = await host.waitFor(/SHA256:\S{43}/);
      return { code, fingerprint, mode: statSync(key).mode & 0o777 };
    });
  const first = await invite();
  chmodSync(key, 0o644);
  const second = await invite();
  assert.equal([first.mode, second.mode, second.fingerprint], [0o600, 0o600, first.fingerprint]);
  assert.match(first.code, /^[a-z2-9]{10}$/);
  assert.is.not(first.code, second.code);
});

test('a game that is not hosting loads no ssh and makes no key', async () => {
  const spy = fileOf(
    'spy.cjs',
    `process.on('exit', () => console.error(Object.keys(require.cache).some((file) => /ssh2/.test(file))));`,
  );
  await inTerminal(IN_YARD, { env: { NODE_OPTIONS: `--require ${spy}` } }, async (game) => {
    await game.waitFor(SCREEN.play);
    await game.press(KEY.escape, SCREEN.pause);
    await game.choose('Invite a friend', 'Nothing listens yet');
    await game.quit();
    assert.equal([game.errors, existsSync(join(game.home, 'host-key'))], ['false\n', false]);
  });
});

test('a port that is taken, a spoilt key and a bad flag are each refused in one line', async () => {
  const refusal = (args, home) =>
    inTerminal(args, { home }, async (game) => `${await game.exited()} ${game.errors}`);
  await hosting([], {}, async (_, { port }) =>
    assert.is(
      await refusal(['--host', `localhost:${port}`]),
      `2 vitium: cannot listen on port ${port} of 127.0.0.1: address already in use\n`,
    ),
  );
  const home = scratch();
  const key = fileOf('host-key', 'half a k', home);
  assert.match(await refusal(['--host', '0'], home), `2 vitium: ${key}: not a private key`);
  assert.is(read(key), 'half a k');
  for (const args of [['70000'], ['my-pc:22'], ['0', '--headless'], ['0', 'run.txt']]) {
    const { status, err } = await vitium(['--host', ...args]);
    assert.is(status, 2);
    assert.match(err, /^vitium: .*--host.*\n$/);
  }
});

test('an address is the loopback unless given, and a line names one that can be called', () => {
  assert.equal(['2222', '10.0.0.5:22', '[::1]:7'].map(parseEndpoint), [
    { address: '127.0.0.1', port: 2222 },
    { address: '10.0.0.5', port: 22 },
    { address: '::1', port: 7 },
  ]);
  const own = ownAddresses({
    lo: [{ address: '127.0.0.1', internal: true }],
    wifi: [
      { address: 'fe80::1', scopeid: 3 },
      { address: 'fd00::5', scopeid: 0 },
      { address: '10.0.0.5' },
    ],
  });
  assert.equal(
    own.map(({ address }) => address),
    ['127.0.0.1', '10.0.0.5', 'fd00::5'],
  );
  assert.equal(
    ['0.0.0.0', '::', '127.0.0.1'].map((address) => addressToCall(address, own)),
    ['10.0.0.5', '10.0.0.5', '127.0.0.1'],
  );
});

test.run();
