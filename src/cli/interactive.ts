import { setFlagsFromString } from 'node:v8';
import type { Timeline } from '../replay/timeline.ts';
import type { Settings } from '../storage/settings.ts';
import { requireTerminal, runSession } from '../terminal/session.ts';
import { startRun } from '../ui/screens/play.ts';
import { showTitle } from '../ui/screens/title.ts';
import { watchScript, watchSource } from '../ui/screens/watch.ts';
import type { Launch } from './game.ts';
import { type GameOptions, Status, wantsColour } from './options.ts';
import { complain } from './output.ts';

export function prepareTerminal(): (launch: Launch) => Promise<void> {
  requireTerminal();
  // A frame's garbage is small and brief. Left alone, V8 would grow its space for it by 14 MB.
  setFlagsFromString('--semi-space-growth-factor=1');
  return runInTerminal;
}

function overridesOf(options: GameOptions): Partial<Settings> {
  const { pace, speed, ascii } = options;
  const flags = { pace, speed, ascii, colours: wantsColour(options) ? undefined : 'none' };
  return Object.fromEntries(Object.entries(flags).filter(([, value]) => value !== undefined));
}

async function runInTerminal({ options, start, script, bot, record }: Launch): Promise<void> {
  const namesARun = [options.seed, options.daily, options.map, options.depth].some(
    (flag) => flag !== undefined,
  );
  const watched: Timeline[] = [];
  try {
    const { app, status, cast } = await runSession(
      { ...options, overrides: overridesOf(options) },
      async (app) => {
        if (script) watched.push(watchScript(app, script, start, () => app.host.quit()));
        else if (bot) watchSource(app, bot, start);
        else if (namesARun) startRun(app, start);
        else await showTitle(app);
      },
    );
    const failure = watched[0]?.failure;
    if (failure) complain(failure);
    await record(app.firstWithRun?.run);
    cast?.close();
    process.exitCode = status || (failure ? Status.failed : Status.ran);
  } finally {
    process.stdin.destroy();
  }
}
