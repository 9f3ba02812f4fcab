import { KIT_IDS } from '../../content/kits/kits.ts';
import { RULES_VERSION } from '../../engine/world.ts';
import { readLabel } from '../../replay/label.ts';
import { mapFor, readScriptText } from '../../storage/open.ts';
import { describePace, type ListedScore, listScores } from '../../storage/scores.ts';
import { bold } from '../canvas.ts';
import { Ink } from '../palette.ts';
import { clockTime, counted, describeOutcome, readableSeed, shortened } from '../text/wording.ts';
import type { App } from './app.ts';
import { Menu, orNotice, plain, type Row } from './menu.ts';
import { watchParts } from './watch-run.ts';

export async function openScores(app: App): Promise<void> {
  await app.archive.settled();
  const scores = await listScores(app.home, app.archive.report);
  const rowOf = (score: ListedScore): Row => ({
    label: [
      [`${score.rank ?? '-'}`.padStart(3).padEnd(5), Ink.dim],
      [
        shortened(describeOutcome(score), 38).padEnd(39),
        score.outcome === 'won' ? bold(Ink.gold) : Ink.text,
      ],
      [shortened(readableSeed(score.seed), 12), Ink.dim],
    ],
    value: [
      [score.rules === RULES_VERSION ? '' : ` rules ${score.rules}`, Ink.fire],
      [` ${clockTime(score.ticks).padStart(5)}`, Ink.text],
    ],
    detail: `${score.endedAt.slice(0, 10)}, ${describePace(score)}, ${counted(score.kills, 'kill')}${score.ranked ? '' : ', unranked'}. ${score.recording}`,
    choose: () => watchParts(app, score.recordings),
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
        if (score) void retry(app, score).catch(orNotice(app, 'Cannot retry'));
        return Boolean(score);
      },
    }),
  );
}

/** A retry is a new run, so it is played under today's rules. A custom map is only in the recording. */
async function retry(app: App, { seed, kit, map, recording }: ListedScore): Promise<void> {
  const script = map === null ? null : await readScriptText(recording);
  const headed = script && { file: script.file, header: readLabel(script.text).header };
  app.go.newRun({
    seed,
    depth: 1,
    kit: KIT_IDS.find((id) => id === kit),
    map: await mapFor({}, headed),
  });
}
