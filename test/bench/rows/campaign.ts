// From spawning the game to the end of its first frame, on a campaign of 100 levels and on one of
// 10: the median of 11 starts, in turns. The levels are copies of the crypt, or of a starter.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { inProject, median, ms, times, within } from '../measure.ts';
import { scratchFile, Terminal, VITIUM } from '../processes.ts';

const STARTS = 11;
const MAPS = { text: 'crypt.txt', Tiled: 'starter-tiled.tmx', LDtk: 'starter-ldtk.ldtk' };

function campaignOf(map, count) {
  const text = readFileSync(inProject(`maps/${map}`), 'utf8');
  if (extname(map) === '.ldtk') {
    const project = JSON.parse(text);
    const levels = times(count, (n) => ({
      ...project.levels[0],
      identifier: `L${n}`,
      iid: `${n}`,
    }));
    return scratchFile(`${count}.ldtk`, JSON.stringify({ ...project, levels }));
  }
  const folder = join(dirname(scratchFile(map, text)), `${count} of ${map}`);
  mkdirSync(folder);
  for (let n = 0; n < count; n++) writeFileSync(join(folder, n + extname(map)), text);
  return folder;
}

async function startOn(path) {
  const game = new Terminal([VITIUM, '--seed', '1', '--campaign', path]);
  const elapsed = (await game.frame('@')) - game.startedAt;
  await game.quit();
  return elapsed;
}

export default async function campaign() {
  const lines = [];
  for (const [format, map] of Object.entries(MAPS)) {
    const [short, long] = [campaignOf(map, 10), campaignOf(map, 100)];
    const [few, many] = [[], []];
    for (let start = 0; start < STARTS; start++) {
      few.push(await startOn(short));
      many.push(await startOn(long));
    }
    lines.push(
      within(`Start of 100 ${format} levels`, ms, median(many), '10 levels', median(few), 1.25),
    );
  }
  return lines;
}
