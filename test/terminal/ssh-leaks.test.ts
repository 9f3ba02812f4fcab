// The server in this process, where what it keeps can be counted, and its waits made short.
import { once } from 'node:events';
import { connect } from 'node:net';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { WAITS } from '../../src/terminal/hosting/call.ts';
import { Reception } from '../../src/terminal/hosting/reception.ts';
import { Desk } from '../support/app.ts';
import { answerTo, piped, testWithSsh } from '../support/ssh.ts';
import { lineOn } from '../support/ssh-line.ts';
import { until } from '../support/wait.ts';

const JOINS = 100;
const AT_ONCE = 5;

async function receiving(use) {
  const desk = await Desk.playing();
  const reception = new Reception(desk.app, desk.home.hostKey, 'neo-blessed');
  await reception.invite('127.0.0.1', 0);
  await use(reception, lineOn(reception.invitation.line), desk).finally(() => reception.end());
}

testWithSsh('a hundred guests who leave, drop or are removed leave nothing behind', () =>
  receiving(async (reception, _, desk) => {
    setFlagsFromString('--expose-gc');
    const collect = runInNewContext('gc');
    const held = () => process.getActiveResourcesInfo().filter((kind) => /TCP|Timeout/.test(kind));
    const before = held().length;
    const gone = [];
    const ways = [
      (child) => child.stdin.write('\x03'),
      (child) => child.kill('SIGKILL'),
      () => reception.remove(reception.guests[0]),
    ];
    async function comeAndGo(way) {
      const line = lineOn(reception.invitation.line);
      const children = Array.from({ length: AT_ONCE }, () => piped(line));
      const closed = children.map((child) => once(child, 'close'));
      for (const { stdout, stderr } of children)
        for (const stream of [stdout, stderr]) stream.resume();
      await until(() => reception.guests.length === AT_ONCE);
      desk.tick();
      reception.draw();
      for (const { base, connection } of reception.guests)
        gone.push(...[base, connection, connection.call.socket].map((part) => new WeakRef(part)));
      children.forEach(way);
      await Promise.all(closed);
      await until(() => reception.guests.length === 0);
    }
    for (let round = 0; round < JOINS / AT_ONCE; round++)
      await comeAndGo(ways[round % ways.length]);
    const kept = () => gone.filter((part) => part.deref()).length;
    await until(
      () => collect() ?? (kept() === 0 && held().length <= before),
      () => `${kept()} of ${gone.length} parts to be freed, and ${held()}`,
    );
    assert.equal([gone.length, desk.app.base.table.onlookers.size], [3 * JOINS, 1]);
  }),
);

testWithSsh('a flood of moves and releases does not reach the screens', () =>
  receiving(async (reception, line) => {
    const child = piped(line);
    child.stdout.resume();
    const guest = await until(() => reception.guests[0]);
    const heard = [];
    guest.receive = ({ phase }) => heard.push(phase);
    child.stdin.write(`${'\x1b[<35;9;9M\x1b[<0;9;9m'.repeat(2000)}\x03`);
    await once(child, 'close');
    for (const phase of ['move', 'release']) {
      const { length } = heard.filter((one) => one === phase);
      assert.ok(length >= 240 && length < 1000, `${length} of ${phase}`);
    }
  }),
);

testWithSsh('a caller who never logs in, or never asks for a terminal, is hung up on', () =>
  receiving(async (_, line) => {
    WAITS.terminal = 50;
    assert.match((await answerTo(line, ['-N'])).err, /closed by remote host|reset/);
    WAITS.logIn = 50;
    await once(connect(line.port, '127.0.0.1').resume(), 'close');
  }),
);

test.run();
