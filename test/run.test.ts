import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';

// The runner also reads a test file's text, so these are spelt in a way that it does not find here.
const [ONLY, SUITE, RUN] = ['only', 'suite', 'run'];
const PASSES = "test('passes', () => {});";
const END = `test.${RUN}();`;

/** Runs the runner on a folder of these files, and gives its status and its lines. */
function runOn(bodies, timeout = 60_000) {
  const folder = mkdtempSync(join(tmpdir(), 'vitium-runner-'));
  try {
    writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
    for (const [name, body] of Object.entries(bodies)) {
      const header = `import { ${SUITE}, test } from ${JSON.stringify(import.meta.resolve('uvu'))};`;
      writeFileSync(join(folder, `${name}.test.ts`), `${header}\n${body}\n`);
    }
    const env = {
      ...process.env,
      VITIUM_TEST_FOLDER: folder,
      VITIUM_TEST_TIMEOUT: String(timeout),
    };
    const { status, stdout } = spawnSync(process.execPath, ['--import', 'tsx', 'test/run.ts'], {
      env,
      encoding: 'utf8',
    });
    const failed = [...stdout.matchAll(/^FAIL .*?(\w+)\.test\.ts: /gm)].map(([, name]) => name);
    return { status, failed: failed.sort(), last: stdout.trimEnd().split('\n').at(-1) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

test('passing tests pass, and the last line counts them', () => {
  assert.equal(runOn({ good: `${PASSES}\n${PASSES}\n${END}` }), {
    status: 0,
    failed: [],
    last: '2 passed, 0 failed',
  });
});

test('each way in which uvu passes falsely is a failure', () => {
  const bodies = {
    beforeHookThrows: `test.before(() => { throw new Error('no'); });\n${PASSES}\n${END}`,
    throwsString: `test('throws', () => { throw 'no'; });\n${END}`,
    neverRun: PASSES,
    addedAfterRun: `${PASSES}\n${END}\n${PASSES}`,
    suiteNeverRun: `${SUITE}('other')('passes', () => {});\n${PASSES}\n${END}`,
    onlyLeftIn: `test.${ONLY}('passes', () => {});\n${PASSES}\n${END}`,
  };
  const { status, failed, last } = runOn(bodies);
  assert.equal([status, failed], [1, Object.keys(bodies).sort()]);
  assert.match(last, /^\d+ passed, 6 failed/);
});

test('finding no test file is a failure', () => {
  assert.equal(runOn({}), { status: 1, failed: [], last: '0 passed, 1 failed' });
});

test('a live timer is a failure, not a hang', () => {
  const { status, failed } = runOn(
    { timer: `setInterval(() => {}, 1000);\n${PASSES}\n${END}` },
    1500,
  );
  assert.equal([status, failed], [1, ['timer']]);
});

test.run();
