import { basename } from 'node:path';
import type { World } from '../../engine/world.ts';
import type { Start } from '../../replay/run.ts';
import { figuresOf } from '../../storage/obituary.ts';
import { freshSeed } from '../../storage/open.ts';
import type { Score } from '../../storage/scores.ts';
import { bold } from '../canvas.ts';
import { Ink } from '../palette.ts';
import { describeOutcome } from '../text/wording.ts';
import type { App } from './app.ts';
import { Menu, paragraph, plain, type Row, wrap } from './menu.ts';
import { startRun } from './play.ts';
import { showTitle } from './title.ts';
import { watchFile } from './watch.ts';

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
  world: World,
  score: Score,
  start: Start,
  recording: string,
): Menu {
  const won = score.outcome === 'won';
  const victory = world.stage === 'custom' ? 'You found the way out.' : EPILOGUE;
  const headline = won ? victory : `${describeOutcome(score)}.`;
  const figures = [...figuresOf(world, score), ['Replay', basename(recording)] as const];
  const rows = (width: number): Row[] => [
    plain(''),
    ...paragraph(headline, width, bold(won ? Ink.gold : Ink.health)),
    plain(''),
    ...figures.flatMap(([label, value]) => labelled(label, value, width)),
    plain(''),
  ];
  const anew = (): void => startRun(app, { ...start, seed: freshSeed() });
  const choices: Record<string, () => void> = {
    enter: anew,
    n: anew,
    r: () => startRun(app, start),
    v: () => void watchFile(app, recording),
    escape: () => void showTitle(app),
    q: () => app.host.quit(),
  };
  return new Menu(app, {
    title: won ? 'Victory' : 'You died',
    width: 72,
    keys: 'Enter new run, R retry seed, V view replay, Esc title, Q quit',
    rows,
    onKey: ({ name }) => {
      choices[name]?.();
      return true;
    },
  });
}
