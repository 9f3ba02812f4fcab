import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { scratch } from './home.ts';

/** The built game. `npm test` builds it first. */
export const BIN = fileURLToPath(new URL('../../bin/vitium.js', import.meta.url));

/** An environment that owes nothing to the one that the tests run in. */
export const environment = (home, more = {}) => ({
  PATH: process.env.PATH,
  LANG: 'C.UTF-8',
  TERM: 'xterm-256color',
  VITIUM_HOME: home,
  ...more,
});

/** Runs the command with no terminal. `json` is its output, a value to a line. */
export async function vitium(args, { input = '', home = scratch(), env = {}, cwd = home } = {}) {
  const child = spawn(process.execPath, [BIN, ...args], { cwd, env: environment(home, env) });
  child.stdin.on('error', () => {}).end(input);
  const [out, err, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return {
    status,
    out,
    err,
    get json() {
      return out.match(/.+/g).map((line) => JSON.parse(line));
    },
  };
}
