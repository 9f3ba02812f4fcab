import { readdirSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { BUTTON_NAMES } from '../../src/core/buttons.ts';
import { defaultSettings, parseSettings } from '../../src/profile/settings.ts';
import { SYNTAX } from '../../src/replay/commands.ts';
import { vitium } from '../support/cli.ts';
import { read } from '../support/home.ts';
import { blocks } from '../support/pages.ts';

async function assertHolds(file, input) {
  const { status, err } = await vitium(['--headless', file], { input, cwd: '.' });
  assert.is(status, 0, err);
  assert.not.match(err, 'warning');
}

for (const name of readdirSync('test/scripts').filter((file) => file.endsWith('.script')))
  test(`${name} holds`, () => assertHolds(`test/scripts/${name}`));

test("the docs' scripts hold", async () => {
  const scripts = blocks('docs/scripts.md', 'vitium');
  assert.ok(scripts.length > 1);
  for (const script of scripts) await assertHolds('-', script);
});

test('the docs name every action and command', () => {
  const usages = Object.entries(SYNTAX).map(([verb, { usage }]) => `${verb} ${usage}`.trim());
  const page = read('docs/scripts.md').replaceAll('\\|', '|');
  assert.equal(
    [...BUTTON_NAMES, ...usages].filter((words) => !page.includes(`\`${words}\``)),
    [],
  );
});

test("the docs' settings are valid", () => {
  assert.not.equal(parseSettings(blocks('docs/playing.md', 'json')[0]), defaultSettings());
});

test.run();
