import type { Hero } from '../../../engine/actors/hero.ts';
import { freshSeed } from '../../../profile/run-info.ts';
import type { Score } from '../../../profile/score.ts';
import type { App } from '../../app/app.ts';
import type { Screen } from '../../app/station.ts';
import type { KeptRun } from '../../app/store.ts';
import { bold } from '../../canvas.ts';
import { choosesInMenu } from '../../input/keys.ts';
import type { Key } from '../../input/reports.ts';
import { Ink } from '../../palette.ts';
import { dailyLines } from '../../text/daily.ts';
import { figuresOf } from '../../text/obituary.ts';
import { describeRace } from '../../text/race.ts';
import { describeUnstored } from '../../text/unstored.ts';
import { paragraph, plain, type Row } from '../../widgets/menu.ts';
import { optionsMenu, type ScreenOption, takeOption } from '../../widgets/options.ts';
import { labelled, outcomeScreen } from './outcome.ts';
import { tutorialEnding } from './tutorial-ending.ts';

const STILL_TRYING = 'The game keeps trying until you quit.';
const IN_DAILY_LINES = ['Seed', 'Time', 'Kit'];
const KEYS = 'Enter new run, R retry, V replay, Esc title, Q quit';
const PRACTICE_KEYS = 'Enter other gear, R retry, V replay, Esc title, Q quit';
const PAD_KEYS = 'Enter what next';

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
  const choose = (key: Key): void => {
    const { keys } = app.settings;
    // A key that is still down from the fight chooses nothing.
    if (app.latestKey.isHeld || takeOption(app, 'What next?', options, key)) return;
    if (key.name === 'enter') anew();
    // A fighting key may have been meant for the fight, so it only lists the options, after a pause.
    else if (choosesInMenu(keys, key.name) && !app.latestKey.isHurried)
      app.open(optionsMenu(app, 'What next?', options));
  };

  const { boss } = info.origin;
  const keys = boss ? PRACTICE_KEYS : KEYS;
  return outcomeScreen(
    app,
    world,
    { score, boss },
    { rows: figureRows, keys, padKeys: PAD_KEYS, choose },
  );
}
