import { bossOf } from '../../../content/bosses/boss.ts';
import { seconds } from '../../../core/units.ts';
import type { Hero } from '../../../engine/actors/hero.ts';
import { freshSeed } from '../../../profile/run-info.ts';
import type { Score } from '../../../profile/score.ts';
import { isBeneath } from '../../../run/route.ts';
import type { App, Screen } from '../../app/app.ts';
import type { KeptRun } from '../../app/store.ts';
import { bold, type Canvas } from '../../canvas.ts';
import { keyLine } from '../../hud/key-line.ts';
import type { Key } from '../../input/decoder.ts';
import { choosesInMenu } from '../../input/keys.ts';
import { inHand } from '../../input/pad-names.ts';
import { Ink } from '../../palette.ts';
import { drawDawn } from '../../scene/dawn.ts';
import { drawMending, MENDED } from '../../story/mended.ts';
import { dailyLines } from '../../text/daily.ts';
import { lessonOf } from '../../text/lesson-of-death.ts';
import { figuresOf } from '../../text/obituary.ts';
import { describeRace } from '../../text/race.ts';
import { describeUnstored } from '../../text/unstored.ts';
import { describeOutcome } from '../../text/wording.ts';
import { wrap } from '../../text/wrap.ts';
import { Menu, paragraph, plain, type Row } from '../../widgets/menu.ts';
import { optionsMenu, type ScreenOption, takeOption } from '../../widgets/options.ts';
import { tutorialEnding } from './tutorial-ending.ts';

const EPILOGUE =
  'Vitium comes apart, and the stone closes over the flaw. Far above, it is morning.';
const STILL_TRYING = 'The game keeps trying until you quit.';
const IN_DAILY_LINES = ['Seed', 'Time', 'Kit'];
const LABEL_WIDTH = 9;

const labelled = (label: string, value: string, width: number): Row[] =>
  wrap(value, width - LABEL_WIDTH).map((line, index) => ({
    label: [
      [(index === 0 ? label : '').padEnd(LABEL_WIDTH), Ink.dim],
      [line, Ink.text],
    ],
  }));

const KEYS = 'Enter new run, R retry, V replay, Esc title, Q quit';
const PRACTICE_KEYS = 'Enter other gear, R retry, V replay, Esc title, Q quit';
const PAD_KEYS = 'Enter what next';
const WIDTH = 72;
const SUNRISE_TICKS = seconds(3);

/** A win takes the whole screen: the morning, with the run's figures under it. */
class Victory implements Screen {
  #ticks = 0;

  constructor(
    readonly app: App,
    readonly rows: (width: number) => Row[],
    readonly choose: (key: Key) => void,
    readonly drawPicture: typeof drawDawn,
  ) {}

  isLive(): boolean {
    return this.#ticks < SUNRISE_TICKS;
  }

  tick(): void {
    this.#ticks++;
  }

  onKey(key: Key): void {
    if (key.phase === 'press') this.choose(key);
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
    canvas.spans(left, canvas.height - 1, keyLine(inHand(this.app, KEYS, PAD_KEYS)));
  }
}

export function endingScreen(
  app: App,
  { run: { world }, info, recordingPath, ghost }: KeptRun,
  hero: Hero,
  score: Score,
  unlocked: readonly string[],
): Screen {
  if (info.origin.tutorial) return tutorialEnding(app);
  const figures = [
    // A daily's three lines say these already, and the screen is short.
    ...figuresOf(world, hero, score).filter(
      ([label]) => !(score.daily && IN_DAILY_LINES.includes(label)),
    ),
    ...(ghost ? [['Race', describeRace(ghost, world)] as const] : []),
    ...unlocked.map((news) => ['Unlocked', news] as const),
    ['Replay', app.store.withoutFolders(recordingPath)] as const,
  ];
  const unstoredRows = (width: number): Row[] => {
    const unstored = describeUnstored(app.store.unstored);
    return unstored
      ? [...paragraph(`${unstored} ${STILL_TRYING}`, width, bold(Ink.fire)), plain('')]
      : [];
  };
  const figureRows = (width: number): Row[] => [
    ...unstoredRows(width),
    ...(score.daily ? [...dailyLines(world, score), ''].map((line) => plain(line, Ink.exit)) : []),
    ...figures.flatMap(([label, value]) => labelled(label, value, width)),
  ];
  // A daily or a race only lends its kit and vice.
  const { kit, vice } = score.daily || ghost ? app.progress : info.origin;
  const anew = (): void => app.go.newRun({ ...info.origin, kit, vice, seed: freshSeed() });
  const options: ScreenOption[] = [
    ['n', 'New run', anew],
    ['r', 'Retry', () => app.go.newRun(info.origin, ghost)],
    ['v', 'Watch the replay', () => app.go.recordingOf(info.id)],
    ['escape', 'Title', app.go.title],
    ['q', 'Quit', () => app.host.quit()],
  ];
  const choose = (key: Key): boolean => {
    const { keys } = app.settings;
    // A key that is still down from the fight chooses nothing.
    if (app.latestKey.isHeld || takeOption(app, 'What next?', options, key)) return true;
    if (key.name === 'enter') anew();
    // A fighting key may have been meant for the fight, so it only lists the options.
    else if (choosesInMenu(keys, key.name)) app.open(optionsMenu(app, 'What next?', options));
    return true;
  };

  const { boss } = info.origin;
  if (score.outcome === 'won' && !boss) {
    const epilogue = isBeneath(world) ? MENDED : EPILOGUE;
    const story = `Victory. ${world.stage === 'custom' ? 'You found the way out.' : epilogue}`;
    return new Victory(
      app,
      (width) => [...paragraph(story, width, bold(Ink.gold)), ...figureRows(width)],
      choose,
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
    ...figureRows(width),
    plain(''),
  ];
  return new Menu(app, {
    title,
    width: WIDTH,
    keys: boss ? PRACTICE_KEYS : KEYS,
    padKeys: PAD_KEYS,
    rows,
    onKey: choose,
  });
}
