import { KIT_IDS, KITS } from '../../../content/kits/kits.ts';
import { LAST_VICE, VICE_LEVELS } from '../../../content/vices/vices.ts';
import { RULES_VERSION } from '../../../engine/world.ts';
import { bestScores, cellOfBest, describePace, type ListedScore } from '../../../profile/score.ts';
import type { App } from '../../app/app.ts';
import { bold, type Span } from '../../canvas.ts';
import { Ink } from '../../palette.ts';
import {
  capitalised,
  clockTime,
  counted,
  describeOutcome,
  readableSeed,
  shortened,
} from '../../text/wording.ts';
import { Menu, orNotice, plain, type Row } from '../../widgets/menu.ts';
import { type ScreenOption, takeOption } from '../../widgets/options.ts';
import { watchParts } from '../viewer/watch-run.ts';

const TABS = ['Runs', 'By kit and vice', 'Dailies', 'For two'];
const KINDS_OF_RUN = ['run', 'run', 'daily run', 'run for two'];
const KIT_WIDTH = 9;

const inkOf = (score: ListedScore): number => (score.outcome === 'won' ? bold(Ink.gold) : Ink.text);

export async function openScores(app: App): Promise<void> {
  const scores = await app.store.scores();
  const dailies = scores
    .filter(({ daily }) => daily)
    .sort((a, b) => Date.parse(b.seed) - Date.parse(a.seed));
  const runsFor = (count: number): ListedScore[] =>
    scores.filter(({ players }) => players === count);
  const lists = [runsFor(1), null, dailies, runsFor(2)].map(
    (list) => list && { list, rows: list.map((score) => rowOf(app, score)) },
  );
  const menu = new Menu(app, {
    title: 'Scores',
    width: 80,
    keys: 'Enter watch, R retry seed, G race, Tab next, Esc back',
    padKeys: 'Enter watch, <y> retry or race, Left/Right list, Esc back',
    detailRows: 3,
    tabs: { names: TABS },
    rows(width, tab) {
      const rows = lists[tab]?.rows ?? tableRows(scores, width);
      return rows.length > 0 ? rows : [plain(`No ${KINDS_OF_RUN[tab]} has ended yet.`)];
    },
    onKey(key, selected, tab) {
      const score = lists[tab]?.list[selected];
      return score !== undefined && takeOption(app, 'This run', optionsFor(app, score), key);
    },
  });
  app.open(menu);
}

const optionsFor = (app: App, score: ListedScore): ScreenOption[] => [
  ['r', 'Retry its seed', () => void retry(app, score).catch(orNotice(app, 'Cannot retry'))],
  ['g', 'Race its ghost', () => void race(app, score).catch(orNotice(app, 'Cannot race'))],
];

function rowOf(app: App, score: ListedScore): Row {
  const terms = [
    score.endedAt.slice(0, 10),
    capitalised(score.kit),
    score.vice > 0 && `vice ${score.vice}`,
    score.daily && 'daily',
    score.players > 1 && 'for two',
    describePace(score),
    counted(score.kills, 'kill'),
    !score.ranked && 'unranked',
  ];
  return {
    label: [
      [`${score.rank ?? '-'}`.padStart(3).padEnd(5), Ink.dim],
      [shortened(describeOutcome(score), 38).padEnd(39), inkOf(score)],
      [shortened(readableSeed(score.seed), 12), Ink.dim],
    ],
    value: [
      score.rules === RULES_VERSION
        ? [` ${score.points ?? ''}`, inkOf(score)]
        : [` rules ${score.rules}`, Ink.fire],
      [` ${clockTime(score.ticks).padStart(5)}`, Ink.text],
    ],
    detail: `${terms.filter(Boolean).join(', ')}. ${score.recording}`,
    choose: () => watchParts(app, score.recordings),
  };
}

/** In a narrow window, points are given in thousands. */
function tableRows(scores: readonly ListedScore[], width: number): Row[] {
  const room = Math.floor((width - KIT_WIDTH) / VICE_LEVELS.length);
  const cellOf = (score: ListedScore | undefined): Span => {
    const cell = cellOfBest(score);
    const fitted = cell.length > room ? cell.replace(/\d{3}(?=\D$)/, 'k') : cell;
    return [fitted.padStart(room), score ? inkOf(score) : Ink.faint];
  };
  const levels = VICE_LEVELS.map((level) => `${level} `.padStart(room)).join('');
  return [
    plain('Vice'.padEnd(KIT_WIDTH) + levels, Ink.dim),
    ...bestScores(scores).map(
      ({ kit, best }): Row => ({
        label: [[KITS[kit].name.padEnd(KIT_WIDTH), Ink.text], ...best.map(cellOf)],
      }),
    ),
    plain('The best ranked run of each. A star marks a win.', Ink.dim),
  ];
}

/** A retry is a new run, so it is played under today's rules. A custom map is only in the recording. */
async function retry(app: App, { seed, kit, vice, map, recording }: ListedScore): Promise<void> {
  app.go.newRun({
    seed,
    depth: 1,
    kit: KIT_IDS.find((id) => id === kit),
    vice: Math.min(vice, LAST_VICE),
    map: map === null ? null : await app.store.mapIn(recording),
  });
}

/** Only the first part of a recording starts where a new run does. */
export async function race(app: App, { recordings }: ListedScore): Promise<void> {
  const ghost = await app.store.openGhost(recordings[0] as string);
  app.go.newRun(ghost.origin, ghost);
}
