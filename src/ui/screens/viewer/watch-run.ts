// From a menu to the viewer. A file that cannot be played is a notice, and leaving goes to the title.
import { Timeline } from '../../../replay/timeline.ts';
import type { App } from '../../app/app.ts';
import { Menu, orNotice, paragraph, plain } from '../../widgets/menu.ts';
import { watch } from './watch.ts';

const WHY_PARTS = 'This run is recorded in parts, since the rules or the file changed on the way.';

export async function watchRun(app: App, id: string): Promise<void> {
  watchParts(app, await app.store.recordingsOf(id));
}

export function watchParts(app: App, files: readonly string[]): void {
  const rows = files.map((file, index) => ({
    ...plain(`Part ${index + 1}`),
    detail: file,
    choose: () => void watchFile(app, file),
  }));
  if (rows.length === 1) rows[0]?.choose();
  else
    app.open(
      new Menu(app, {
        title: 'Watch which part?',
        width: 72,
        keys: 'Enter watch, Esc back',
        rows: (width) => [...paragraph(WHY_PARTS, width), ...rows],
      }),
    );
}

const watchFile = (app: App, file: string): Promise<void> =>
  app.store
    .openRecording(file)
    .then(
      ({ replayer, caveats }) => watch(app, new Timeline(replayer), caveats, app.go.title),
      orNotice(app, 'Cannot play the recording'),
    );
