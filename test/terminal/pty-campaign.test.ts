import { rmSync } from 'node:fs';
import { test } from 'uvu';
import { object, objectLayer, tileLayer, tmx } from '../support/editors.ts';
import { fileOf, scratch } from '../support/home.ts';
import { inTerminal } from '../support/pty.ts';

test('a campaign shows its guesses before play, and continues with its files gone', async () => {
  const [home, folder] = [scratch(), scratch()];
  const things = ['start', 'exit', 'Gribble'].map((name, x) => object(name, x + 0.5, 1));
  const ground = tileLayer('Ground', ['....', '1111']);
  fileOf('porch.tmx', tmx(4, 2, ground + objectLayer('Things', ...things)), folder);
  fileOf('stairs.txt', 'greeting: Mind the {step}, and press {use}.\n@>\n##', folder);
  fileOf('tower.txt', 'name: The Tower\n@>\n##', folder);
  await inTerminal(['--campaign', folder], { home }, async (game) => {
    await game.waitFor('Gribble=nothing');
    await game.press('\r', 'To: stairs');
    await game.press('e', 'Mind the {step}, and press E.');
    await game.quit();
  });
  rmSync(folder, { recursive: true });
  await inTerminal([], { home }, async (game) => {
    await game.waitFor('stairs, seed');
    await game.press('\r', 'Ready when you are');
    await game.press('\r', 'To: The Tower');
    await game.press('e', /The Tower +Seed/);
  });
});

test('the title begins our own campaign', () =>
  inTerminal([], {}, async (game) => {
    await game.waitFor('Press Enter');
    await game.press('g', 'race your own ghost');
    await game.press('\r', /The Flues +Seed 1 +0:\d\d/);
  }));

test.run();
