// Kills the game at random moments of play. Each time, the save must load, be at most ten seconds
// old, and agree with its recording.
// Usage: npm run kills [-- KILLS [AT_ONCE]]
import { setTimeout as sleep } from 'node:timers/promises';
import * as assert from 'uvu/assert';
import { between, pick, stream } from '../src/core/random.ts';
import { hashOf } from '../src/engine/world.ts';
import { Archive } from '../src/storage/archive.ts';
import { findHome } from '../src/storage/home.ts';
import { resumeRun } from '../src/storage/resume.ts';
import { inTerminal } from './support/pty.ts';
import { replay } from './support/replay.ts';
import { savesIn } from './support/saves.ts';
import { SCREEN } from './support/screens.ts';

const [kills = 200, atOnce = 10] = process.argv.slice(2).map(Number);
const OLDEST = 10_000;

/** Gives the save's age in milliseconds. */
async function killOnce(number) {
  const random = stream(String(number), 'kills');
  // Opening the bag saves. Half of the games do so all the time, so that kills land inside writes.
  const keys = number % 2 ? [...'adddws jl'] : ['d', 'a', 'j', 'ii', 'ii'];
  const { root, killedAt } = await inTerminal(['--seed', `${number}`], {}, async (game) => {
    await game.waitFor(SCREEN.play);
    // At any depth, with a build, and with a fire lit.
    const depth = 1 + (number % 9);
    const setUp = [`goto ${depth}`, `outfit ${depth}`, 'element fire 2'];
    await game.press(`\`${setUp.join('\r')}\rhp 1000000\r\``, '1000000');
    const end = Date.now() + between(random, 100, 2 * OLDEST);
    while (Date.now() < end) {
      game.send(pick(random, keys));
      await sleep(random(60));
    }
    assert.is(game.status, null, game.errors);
    return { root: game.home, killedAt: Date.now() };
  });

  const [save] = await savesIn(root);
  assert.ok(save, 'there is no save');
  const archive = new Archive(findHome(root), () => {});
  const stored = await resumeRun(archive, save.id);
  assert.equal(archive.problems, []);
  const { run } = stored;
  stored.release();
  const { world, failures } = await replay(run.recording);
  assert.equal([failures, hashOf(world)], [[], hashOf(save.world)]);
  const age = killedAt - save.savedAt;
  assert.ok(age <= OLDEST, `the save is ${age} ms old`);
  return age;
}

const ages = [];
const numbers = Array.from({ length: kills }, (_, index) => index + 1).values();
async function work() {
  for (const number of numbers) {
    await killOnce(number).then(
      (age) => ages.push(age),
      (error) => console.log(`kill ${number}: ${error.message}`),
    );
  }
}
await Promise.all(Array.from({ length: atOnce }, work));
const oldest = (Math.max(0, ...ages) / 1000).toFixed(1);
console.log(`${ages.length} of ${kills} kills left a good save; the oldest was ${oldest} s old`);
process.exitCode = ages.length === kills ? 0 : 1;
