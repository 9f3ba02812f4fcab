// Two seats at one run, with no terminal and no network.
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Button } from '../../src/core/buttons.ts';
import { Desk } from '../support/app.ts';

test("a stand-in's commands and buttons go into the one recording, beside the player's", async () => {
  const desk = (await Desk.playing()).command('join');
  const inputs = [{ verb: 'weapon', weapon: 'bow' }, Button.right, Button.right];
  desk.app.base.table.standIn = () => inputs.shift() ?? 0;
  desk.tick(3);
  assert.match(desk.run.recording, 'partner weapon bow\nwait / right 2\nwait\n');
  assert.equal(
    desk.world.heroes.map(({ weapon }) => weapon),
    ['sword', 'bow'],
  );
});

test.run();
