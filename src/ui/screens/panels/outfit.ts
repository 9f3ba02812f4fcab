import { Menu, paragraph, plain } from '../../widgets/menu.ts';
import type { LiveRun } from './live-run.ts';

/** For a run that begins deep down, where a first sword takes ten hits to kill. */
export function outfitMenu(live: LiveRun): Menu {
  const { app, world } = live;
  const { depth } = world;
  const accept = (): void => {
    app.close();
    live.command({ verb: 'outfit', depth });
  };
  return new Menu(app, {
    title: `Practice at depth ${depth}`,
    width: 60,
    keys: 'Up/Down select, Enter choose',
    rows: (width) => [
      ...paragraph('A run that comes this far has better weapons, some charms and gold.', width),
      plain(''),
      { ...plain('Take gear fit for this depth'), choose: accept },
      { ...plain('Keep the starting gear'), choose: () => app.close() },
    ],
  });
}
