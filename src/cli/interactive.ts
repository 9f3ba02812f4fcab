import type { Settings } from '../profile/settings.ts';
import { Timeline } from '../replay/timeline.ts';
import { requireTerminal, runSession } from '../terminal/session.ts';
import type { App } from '../ui/app/app.ts';
import { TodaysReplayer } from '../ui/playback/todays-replayer.ts';
import { doubtsNotice } from '../ui/screens/play/doubts.ts';
import { startRun } from '../ui/screens/play/start-run.ts';
import { showTitle } from '../ui/screens/title/title.ts';
import { watch } from '../ui/screens/viewer/watch.ts';
import type { Launch } from './launch.ts';
import { type GameOptions, Status } from './options.ts';
import { complain } from './print.ts';

/** NO_COLOR is not among them: it is only a default, which a stored setting overrides. */
function overridesOf({ pace, speed, zoom, sound, ascii, color }: GameOptions): Partial<Settings> {
  const flags = { pace, speed, zoom, sound, ascii, colours: color ? undefined : 'none' };
  return Object.fromEntries(Object.entries(flags).filter(([, value]) => value !== undefined));
}

const RUN_FLAGS = [
  'seed',
  'daily',
  'map',
  'campaign',
  'depth',
  'kit',
  'vice',
  'boss',
  'tutorial',
  'race',
  'partner',
] as const;
const namesARun = (options: GameOptions): boolean =>
  RUN_FLAGS.some((flag) => options[flag] !== undefined);

/** All that was played. A run that was taken over holds what was watched, up to that moment. */
function recordingsOf(app: App, timeline: Timeline | null): (string | null | undefined)[] {
  const runs = [...app.played.values()];
  const played = runs.map((run) => run.recording);
  if (!timeline) return played;
  const { replayer, furthest } = timeline;
  return replayer instanceof TodaysReplayer && runs.includes(replayer.run)
    ? [...played, furthest?.recording]
    : [(furthest ?? replayer).recording, ...played];
}

export async function runInTerminal(launch: Launch): Promise<void> {
  requireTerminal();
  const { options, outputs } = launch;
  const timeline = launch.kind === 'keyboard' ? null : new Timeline(launch.replayer);
  const begin = async (app: App): Promise<void> => {
    const caveats = launch.kind === 'script' ? launch.caveats : [];
    if (timeline) watch(app, timeline, caveats, () => app.host.quit());
    else if (launch.kind === 'keyboard' && namesARun(options)) {
      startRun(app, launch.start, options.daily ? launch.start.seed : undefined);
      if (launch.doubts.length > 0) app.open(doubtsNotice(app, launch.doubts));
    } else await showTitle(app);
  };
  try {
    const { app, status, cast } = await runSession(
      { ...options, overrides: overridesOf(options) },
      begin,
    );
    if (timeline?.failure) complain(timeline.failure);
    process.exitCode = status || (timeline?.failure ? Status.failed : Status.ran);
    outputs.close(recordingsOf(app, timeline), cast);
  } finally {
    process.stdin.destroy();
  }
}
