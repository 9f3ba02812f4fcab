import { existsSync, readFileSync } from 'node:fs';
import { loadMap } from '../../src/maps/load-map.ts';

/** A map from the folder beside the project, or null, with a note, where that is absent. */
export function realMap(name) {
  const url = new URL(`../../../shared/maps/${name}`, import.meta.url);
  if (existsSync(url)) return loadMap({ file: name, text: readFileSync(url, 'utf8') });
  console.log(`\nskipped: ../shared/maps/${name} is absent`);
  return null;
}
