// What an object of Tiled's, or an entity of LDtk's, is taken for.
import { within } from '../core/input-error.ts';
import { plainName } from '../maps/names.ts';
import {
  endowmentsOf,
  isTile,
  leadsElsewhere,
  likeliest,
  type Meaning,
  meaningOfName,
  meaningOfProperties,
  type Properties,
} from './meanings.ts';
import { type Geometry, label, type Piece } from './sketch.ts';

/** A layer, as the things in it see it. */
export interface Interpretation {
  source: string;
  meaning: Meaning | null;
}

export interface Clues {
  /** Its class, name and tags, the most telling first. */
  names: string[];
  properties: Properties;
  /** What the tile that it is drawn as means, and the name of that tile's picture. */
  tile?: Interpretation & { picture: string };
}

export function pieceOfObject(
  { names, properties, tile }: Clues,
  layer: Interpretation,
  form: Geometry,
): Piece {
  // A bare `spawn` is the start only if nothing says what else it spawns.
  const isBare = (name: string): boolean => /^spawn(er|point)?$/.test(plainName(name));
  const own = likeliest([
    ...names.filter((name) => !isBare(name)).map(meaningOfName),
    meaningOfProperties(properties),
    tile?.meaning ?? null,
    ...names.filter(isBare).map(meaningOfName),
  ]);
  // Among the enemies, `Spike` is somebody's name.
  const isMistaken = layer.meaning?.kind === 'enemy' && own?.kind === 'tile';
  let meaning = likeliest([isMistaken ? null : own, layer.meaning]);
  // A picture's name counts where little else is known. One of a wall may be only a picture.
  const pictured = meaningOfName(tile?.picture ?? '');
  if (!own && pictured?.kind === 'scenery') meaning = pictured;
  else if (meaning?.kind !== 'tile' && !isTile(pictured, 'wall'))
    meaning = likeliest([meaning, pictured]);
  const isDoor = (!own || own.kind === 'door') && leadsElsewhere(properties);
  if (isDoor) meaning = { kind: 'exit' };

  const name = names.find((one) => meaningOfName(one)) ?? (names.find(Boolean) || tile?.picture);
  const which = name ? label('object', name) : tile?.source || 'objects with no name';
  const source = `${layer.source}, ${which}`;
  const endowments = meaning?.kind === 'enemy' && within(source, () => endowmentsOf(properties));
  return { source, meaning, isInherited: !own, isDoor, form, ...endowments };
}
