import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { findHome } from '../../src/storage/home.ts';
import { ProgressFile } from '../../src/storage/progress-file.ts';
import { fileOf, filesIn, read, scratch } from '../support/home.ts';

function open(root) {
  const problems = [];
  const file = new ProgressFile(findHome(root), (problem) => problems.push(problem));
  return Object.assign(file.progress, { problems, home: file.home, write: () => file.write() });
}

function homeWith(text) {
  const root = scratch();
  fileOf('progress.json', text, root);
  return root;
}

test('two games that write at once lose nothing, and one with no news writes nothing', async () => {
  const root = scratch();
  const [one, other] = [open(root), open(root)];
  await one.write();
  assert.equal(filesIn(root), []);
  one.unlocked.add('kit:mason');
  other.unlocked.add('kit:hunter');
  await Promise.allSettled([one.write(), other.write()]);
  // One that found the lock taken tries again at its next save.
  await one.write();
  await other.write();
  assert.equal([...open(root).unlocked], ['kit:hunter', 'kit:mason']);
});

test('a BOM and CRLF change nothing, and what a later release added is kept', async () => {
  const root = homeWith(
    '\ufeff{\r\n"format": 1, "kit": "bard", "unlocked": ["kit:bard"], "songs": 3}\r\n',
  );
  const progress = open(root);
  assert.equal([progress.kit, progress.problems], ['wanderer', []]);
  progress.met.add('actor:slime');
  await progress.write();
  const { unlocked, met, songs } = JSON.parse(read(progress.home.progress));
  assert.equal([unlocked, met, songs], [['kit:bard'], ['actor:slime'], 3]);
});

test('a file that was cut off is named, gives up what it can, and is set aside whole', async () => {
  const text = '{"format": 1, "unlocked": ["kit:mason"], "met": ["actor:sl';
  const root = homeWith(text);
  const progress = open(root);
  assert.ok(progress.hasKit('mason'));
  assert.match(progress.problems[0], /progress\.json: /);
  progress.hints.add('new');
  await progress.write();
  const aside = filesIn(root).find((name) => name.includes('damaged'));
  assert.is(read(`${root}/${aside}`), text);
  assert.equal([open(root).hasKit('mason'), open(root).problems], [true, []]);
});

test('damage costs the chosen kit or vice only if it is in that field', () => {
  for (const [fields, chosen] of [
    ['"kit": "mason", "vice": 2, "met": ["actor:sl', ['mason', 2]],
    ['"kit": "mason", "vice": -2}', ['mason', 0]],
    ['"kit": 7, "vice": 2}', ['wanderer', 2]],
  ]) {
    const { kit, vice, problems } = open(homeWith(`{"format": 1, ${fields}`));
    assert.equal([kit, vice, problems.length], [...chosen, 1]);
  }
});

test("a newer game's file is never written", async () => {
  const text = '{"format": 2, "unlocked": ["kit:mason"]}';
  const progress = open(homeWith(text));
  progress.hints.add('new');
  assert.match(await progress.write().catch(({ message }) => message), /a newer Vitium/);
  assert.is(read(progress.home.progress), text);
});

test.run();
