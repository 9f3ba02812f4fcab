// The real OpenSSH client, calling a game that the test itself hosts on the loopback address.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { test } from 'uvu';
import { environment } from './cli.ts';
import { scratch } from './home.ts';
import { inTerminal } from './pty.ts';
import { lineOn, sshWords } from './ssh-line.ts';

const hasSsh = spawnSync('ssh', ['-V']).status === 0;
if (!hasSsh) console.log('Skipped: the tests of hosting need the OpenSSH client, ssh.');
export const testWithSsh = hasSsh ? test : test.skip;

/** Runs `use` on a game that shows its invitation, and the port and code that it gives. */
export const hosting = (args, options, use) =>
  inTerminal(['--host', '0', ...args], options, async (host) =>
    use(host, await host.waitFor(lineOn)),
  );

export const knownHosts = join(scratch(), 'known_hosts');

/** Runs `use` on ssh in a terminal of its own. */
export const calling = (line, { flags = [], ...options }, use) =>
  inTerminal([], { ...options, command: ['ssh', ...sshWords(line, knownHosts, flags)] }, use);

/** ssh on pipes, which is a terminal that answers nothing. */
export function piped(line, flags = ['-tt'], command = []) {
  const words = [...sshWords(line, knownHosts, flags), ...command];
  return spawn('ssh', words, { env: environment(scratch()) });
}

/** What ssh says, for a call that ends by itself. */
export async function answerTo(line, flags, command) {
  const child = piped(line, flags, command);
  const [out, err, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { out, err, status };
}
