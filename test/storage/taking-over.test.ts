// A game may be suspended at any point of a write, and wake to find its run taken up elsewhere.

import { existsSync, writeFileSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { lockFile } from '../../src/storage/home.ts';
import { RecordingFile } from '../../src/storage/recording-file.ts';
import { saveFile } from '../../src/storage/saves.ts';
import { Desk } from '../support/app.ts';
import { filesIn, read } from '../support/home.ts';

const idIn = ({ home }) => filesIn(home.saves)[0].replace(/\..*/, '');

test('a write that was drafted before the run was taken up cannot be finished', async () => {
  const first = await Desk.playing();
  await first.tick(5).leave();
  const draft = `${saveFile(first.home, idIn(first))}.1.draft`;
  writeFileSync(draft, 'stale');
  const second = await Desk.resuming(first.root);
  assert.not.ok(existsSync(draft));
  await second.leave();
});

test('a write that was only begun is given up, and the run goes on as a copy', async () => {
  const first = await Desk.playing();
  await first.tick(5).leave();
  const id = idIn(first);
  const desk = await Desk.resuming(first.root);
  await desk.app.store.settled();
  const { write } = RecordingFile.prototype;
  let taken = null;
  RecordingFile.prototype.write = function (...given) {
    RecordingFile.prototype.write = write;
    writeFileSync(lockFile(desk.home, id), 'another window');
    taken = { path: this.path, text: read(this.path) };
    return write.apply(this, given);
  };
  await desk.press('d').tick(30).leave();
  assert.is(read(taken.path), taken.text);
  assert.match(desk.app.store.problems.join(), /^Another window[^,]*, so[^,]*$/);
});

test.run();
