// How a run ended, as anyone who was there sees it.

import { bossOf } from '../../../content/bosses/boss.ts';
import { seconds } from '../../../core/units.ts';
import type { EnemyId } from '../../../engine/ids.ts';
import type { World } from '../../../engine/world.ts';
import type { Score } from '../../../profile/score.ts';
import { isBeneath } from '../../../run/route.ts';
import type { Screen, Station } from '../../app/station.ts';
import { bold, type Canvas } from '../../canvas.ts';
import { keyLine } from '../../hud/key-line.ts';
import { inHand } from '../../input/pad-names.ts';
import type { Key } from '../../input/reports.ts';
import { Ink } from '../../palette.ts';
import { drawDawn } from '../../scene/dawn.ts';
import { drawMending, MENDED } from '../../story/mended.ts';
import { lessonOf } from '../../text/lesson-of-death.ts';
import { describeOutcome } from '../../text/wording.ts';
import { wrap } from '../../text/wrap.ts';
import { Menu, paragraph, plain, type Row } from '../../widgets/menu.ts';

const EPILOGUE =
  'Vitium comes apart, and the stone closes over the flaw. Far above, it is morning.';
const LABEL_WIDTH = 9;

export const labelled = (label: string, value: string, width: number): Row[] =>
  wrap(value, width - LABEL_WIDTH).map((line, index) => ({
    label: [
      [(index === 0 ? label : '').padEnd(LABEL_WIDTH), Ink.dim],
      [line, Ink.text],
    ],
  }));

export interface RunEnding {
  score: Score;
  /** Whom it was a practice against. */
  boss: EnemyId | undefined;
}

/** What is one person's own: the rows under the headline, and what they can do next. */
export interface Sequel {
  rows(width: number): Row[];
  keys: string;
  padKeys?: string;
  choose(key: Key): void;
}

const WIDTH = 72;
const SUNRISE_TICKS = seconds(3);

/** A win takes the whole screen: the morning, with the run's figures under it. */
class Victory implements Screen {
  #ticks = 0;

  constructor(
    readonly app: Station,
    readonly rows: (width: number) => Row[],
    readonly sequel: Sequel,
    readonly drawPicture: typeof drawDawn,
  ) {}

  isLive(): boolean {
    return this.#ticks < SUNRISE_TICKS;
  }

  tick(): void {
    this.#ticks++;
  }

  onKey(key: Key): void {
    if (key.phase === 'press') this.sequel.choose(key);
  }

  draw(canvas: Canvas): void {
    const width = Math.min(canvas.width - 2, WIDTH + 6);
    const left = (canvas.width - width) >> 1;
    const rows = this.rows(width);
    const top = Math.max(0, canvas.height - rows.length - 1);
    canvas.scrolling = null;
    canvas.clearRows(0, canvas.height, Ink.black);
    // It rises in steps, since each repaints the whole sky.
    this.drawPicture(canvas, top, Math.floor((20 * this.#ticks) / SUNRISE_TICKS) / 20);
    for (const [index, { label }] of rows.entries()) canvas.spans(left, top + index, label);
    canvas.cursor = { column: Math.max(0, left - 1), row: top };
    canvas.spans(
      left,
      canvas.height - 1,
      keyLine(inHand(this.app, this.sequel.keys, this.sequel.padKeys)),
    );
  }
}

export function outcomeScreen(
  app: Station,
  world: World,
  { score, boss }: RunEnding,
  sequel: Sequel,
): Screen {
  if (score.outcome === 'won' && !boss) {
    const epilogue = isBeneath(world) ? MENDED : EPILOGUE;
    const story = `Victory. ${world.stage === 'custom' ? 'You found the way out.' : epilogue}`;
    return new Victory(
      app,
      (width) => [...paragraph(story, width, bold(Ink.gold)), ...sequel.rows(width)],
      sequel,
      isBeneath(world) ? drawMending : drawDawn,
    );
  }
  const beaten = score.outcome === 'won' && boss && bossOf(boss);
  const [title, headline, ink, moral] = beaten
    ? ['Practice won', `${beaten.name} is beaten.`, Ink.gold, `"${beaten.lastWords}"`]
    : ['You died', `${describeOutcome(score)}.`, Ink.health, lessonOf(world)];
  const rows = (width: number): Row[] => [
    plain(''),
    ...paragraph(headline, width, bold(ink)),
    ...paragraph(moral, width, Ink.exit),
    plain(''),
    ...sequel.rows(width),
    plain(''),
  ];
  return new Menu(app, {
    title,
    width: WIDTH,
    keys: sequel.keys,
    padKeys: sequel.padKeys,
    rows,
    onKey(key) {
      sequel.choose(key);
      return true;
    },
  });
}
