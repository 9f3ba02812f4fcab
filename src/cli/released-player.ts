// This release's side of the seam. Once the rules have changed, a later build bundles this file
// from the released commit, to play the recordings made today.
import { InputError } from '../core/input-error.ts';
import { newRunInfo } from '../profile/run-info.ts';
import { parseScript } from '../replay/parse.ts';
import type { Release, ReleasedReplayer, Request } from '../replay/seam.ts';
import { startOn } from '../storage/open.ts';
import { formatSave } from '../storage/save-format.ts';
import { Canvas } from '../ui/canvas.ts';
import { cellsOf } from '../ui/playback/cells.ts';
import { pictureOf } from '../ui/playback/picture.ts';
import { TodaysReplayer } from '../ui/playback/todays-replayer.ts';

function playerFor({ file, text, seed, depth, map, records }: Request): ReleasedReplayer {
  const script = parseScript(file, text);
  const warnings: string[] = [];
  const start = startOn(map, { seed, depth }, script, (warning) => warnings.push(warning));
  const player = new TodaysReplayer(start, script, records);
  const save = (): string =>
    formatSave({
      ...newRunInfo(start, 'takenOver'),
      savedAt: 0,
      recorded: null,
      world: player.run.world,
    });
  const spectate: ReleasedReplayer['spectate'] = () => {
    const picture = pictureOf(player);
    return {
      ...picture,
      draw(width, height) {
        const canvas = new Canvas(width, height);
        const lastWorldRow = picture.draw(canvas);
        return { cells: cellsOf(canvas), lastWorldRow };
      },
    };
  };
  return Object.assign(player, { warnings, save, spectate });
}

export const open: Release['open'] = (request) => {
  try {
    return playerFor(request);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.message;
  }
};
