import { InputError } from '../../core/input-error.ts';
import { readScript, startFrom } from '../../storage/open.ts';
import { describePace, type ListedScore, listScores } from '../../storage/scores.ts';
import { bold } from '../canvas.ts';
import { Ink } from '../palette.ts';
import { clockTime, counted, describeOutcome, shortened } from '../text/wording.ts';
import type { App } from './app.ts';
import { Menu, notice, plain, type Row } from './menu.ts';
import { startRun } from './play.ts';
import { watchFile } from './watch.ts';

export async function openScores(app: App): Promise<void> {
  await app.archive.settled();
  const scores = await listScores(app.home, (problem) => app.report(problem));
  const rowOf = (score: ListedScore, index: number): Row => ({
    label: [
      [`${score.ranked ? index + 1 : '-'}`.padStart(3).padEnd(5), Ink.dim],
      [
        shortened(describeOutcome(score), 38).padEnd(39),
        score.outcome === 'won' ? bold(Ink.gold) : Ink.text,
      ],
      [shortened(score.seed, 12), Ink.dim],
    ],
    value: [[` ${clockTime(score.ticks)}`, Ink.text]],
    detail: `${score.endedAt.slice(0, 10)}, ${describePace(score)}, ${counted(score.kills, 'kill')}${score.ranked ? '' : ', unranked'}. ${score.recording}`,
    choose: () => void watchFile(app, score.recording),
  });
  const rows = scores.length > 0 ? scores.map(rowOf) : [plain('No run has ended yet.')];
  app.open(
    new Menu(app, {
      title: 'Scores',
      width: 80,
      keys: 'Enter watch, R retry seed, Esc back',
      rows: () => rows,
      onKey: ({ name }, selected) => {
        const score = name === 'r' && scores[selected];
        if (score) void retry(app, score);
        return Boolean(score);
      },
    }),
  );
}

/** A custom map is only in the recording. */
async function retry(app: App, { seed, map, recording }: ListedScore): Promise<void> {
  try {
    startRun(
      app,
      await startFrom({ seed }, map === null ? null : await readScript(recording), () => {}),
    );
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    app.open(notice(app, 'Cannot retry', [error.message]));
  }
}
