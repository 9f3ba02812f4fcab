import { freshSeed } from '../../storage/open.ts';
import type { Score } from '../../storage/scores.ts';
import type { StoredRun } from '../../storage/stored-run.ts';
import { bold } from '../canvas.ts';
import { Ink } from '../palette.ts';
import { figuresOf } from '../text/obituary.ts';
import { describeOutcome } from '../text/wording.ts';
import type { App } from './app.ts';
import { Menu, paragraph, plain, type Row, wrap } from './menu.ts';

const EPILOGUE =
  'Vitium comes apart, and the stone closes over the flaw. Far above, it is morning.';
const LABEL_WIDTH = 9;

const labelled = (label: string, value: string, width: number): Row[] =>
  wrap(value, width - LABEL_WIDTH).map((line, index) => ({
    label: [
      [(index === 0 ? label : '').padEnd(LABEL_WIDTH), Ink.dim],
      [line, Ink.text],
    ],
  }));

export function endingMenu(
  app: App,
  { run: { world }, info, recordingPath }: StoredRun,
  score: Score,
): Menu {
  const won = score.outcome === 'won';
  const victory = world.stage === 'custom' ? 'You found the way out.' : EPILOGUE;
  const headline = won ? victory : `${describeOutcome(score)}.`;
  const figures = [
    ...figuresOf(world, score),
    ['Replay', app.withoutFolders(recordingPath)] as const,
  ];
  const rows = (width: number): Row[] => [
    plain(''),
    ...paragraph(headline, width, bold(won ? Ink.gold : Ink.health)),
    plain(''),
    ...figures.flatMap(([label, value]) => labelled(label, value, width)),
    plain(''),
  ];
  const anew = (): void => app.go.newRun({ ...info.origin, seed: freshSeed() });
  const choices: Record<string, () => void> = {
    enter: anew,
    n: anew,
    r: () => app.go.newRun(info.origin),
    v: () => app.go.recordingOf(info.id),
    escape: app.go.title,
    q: () => app.host.quit(),
  };
  return new Menu(app, {
    title: won ? 'Victory' : 'You died',
    width: 72,
    keys: 'Enter new run, R retry seed, V view replay, Esc title, Q quit',
    rows,
    onKey: ({ name }) => {
      // A key that is still down from the fight chooses nothing.
      if (!app.latestKey.isHeld) choices[name]?.();
      return true;
    },
  });
}
