// Each command as a whole process, on a small input and a large one. These have no target.
import { botRun, busyScript, endless, storeys } from '../inputs.ts';
import { megabytes, ms } from '../measure.ts';
import { PROBED, runNode, scratchFile, Terminal, VITIUM } from '../processes.ts';

const lineOf = (what, { elapsed, peak }) => ({
  Command: what,
  Time: ms(elapsed),
  'Peak memory': megabytes(peak),
});

async function firstFrame(words) {
  const game = new Terminal([...PROBED, VITIUM, ...words]);
  const elapsed = (await game.frame()) - game.startedAt;
  const { peak } = await game.usage();
  await game.quit();
  return { elapsed, peak };
}

async function seekToEnd(recording) {
  const game = new Terminal([...PROBED, VITIUM, recording]);
  const began = await game.frame();
  game.type('\x1b[F');
  const elapsed = (await game.frame('End')) - began;
  const { peak } = await game.usage();
  await game.quit();
  return { elapsed, peak };
}

export default async function commands() {
  const minute = scratchFile('minute.txt', botRun('1', 3600, endless).recording);
  const long = scratchFile('long.txt', botRun('1', 72_000, endless).recording);
  const hours = scratchFile('hours.txt', busyScript(10 * 216_000));
  const small = scratchFile('small.txt', storeys(80, 24, 20));
  const large = scratchFile('large.txt', storeys(1024, 256, 4900));
  const cast = scratchFile('out.cast', '');
  const whole = {
    '`--version`': ['--version'],
    '`scores`, none yet': ['scores'],
    '`check`, 80x24': ['check', small],
    '`check`, 1024x256 with 4,900 entities': ['check', large],
    '`catalog`, one seed': ['catalog', '--seed', '1'],
    '`simulate`, one run': ['simulate', '--runs', '1'],
    '`--headless`, a minute': ['--headless', minute],
    '`--headless`, a minute on the 1024x256 map': [
      '--headless',
      scratchFile('busy.txt', busyScript(3600)),
      '--map',
      large,
    ],
    '`--headless`, ten hours': ['--headless', hours],
    '`--headless --events`, 20 minutes': ['--headless', long, '--events'],
    '`--headless --cast`, a minute': ['--headless', minute, '--cast', cast, '--overwrite'],
  };
  const opened = {
    'First frame, the title': [],
    'First frame, watching a minute': [minute],
    'First frame, watching ten hours': [hours],
    'First frame, `--bot`': ['--bot', '--seed', '1'],
    'First frame, the 1024x256 map': ['--map', large],
  };
  const lines = Object.entries(whole).map(([what, words]) =>
    lineOf(what, runNode([...PROBED, VITIUM, ...words])),
  );
  for (const [what, words] of Object.entries(opened))
    lines.push(lineOf(what, await firstFrame(words)));
  for (const [length, recording] of Object.entries({ '20 minutes': long, 'ten hours': hours }))
    lines.push(lineOf(`Seeking to the end of ${length}`, await seekToEnd(recording)));
  return lines;
}
