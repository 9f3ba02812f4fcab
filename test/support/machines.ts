import { writeJsonMap } from '../../src/maps/json-writer.ts';
import { loadMap } from '../../src/maps/load-map.ts';
import { levelOf } from './scene.ts';

/** A drawn level, with machines as a JSON map gives them. */
export function levelWith(drawing, ...machines) {
  const map = { ...JSON.parse(writeJsonMap(levelOf(drawing))), machines };
  return loadMap({ file: 'test.json', text: JSON.stringify(map) }).level;
}
