// What an object of Tiled's, or an entity of LDtk's, is taken for.
import { plainName } from '../maps/names.ts';
import { guessed, isTile, likeliest, meaningOfName } from './meanings.ts';
import { meaningOfProperties, namesIn } from './properties.ts';
import {
  type Geometry,
  type Interpretation,
  label,
  type Piece,
  type SketchLayer,
  type Thing,
} from './sketch.ts';

export interface Clues {
  /** Its class, name and tags, the most telling first. */
  names: string[];
  thing: Thing;
  /** What the tile that it is drawn as means, and the name of that tile's picture. */
  tile?: Interpretation & { picture: string };
}

export function pieceOfObject(
  { names, thing, tile }: Clues,
  layer: SketchLayer,
  form: Geometry,
): Piece {
  // A bare `spawn` is the start only if nothing says what else it spawns.
  const isBare = (name: string): boolean => /^spawn(er|point)?$/.test(plainName(name));
  const own = likeliest([
    ...names.filter((name) => !isBare(name)).map(meaningOfName),
    meaningOfProperties(thing.properties),
    tile?.meaning,
    ...names.filter(isBare).map(meaningOfName),
  ]);
  // Among the enemies, `Spike` is somebody's name. Among the lifts, a `Platform` is one of them.
  const isMistaken =
    (layer.meaning?.kind === 'enemy' && own?.kind === 'tile') ||
    (layer.meaning?.kind === 'machine' && isTile(own, 'platform'));
  let meaning = likeliest([isMistaken ? null : own, layer.meaning]);
  // A picture's name counts where little else is known. One of a wall may be only a picture.
  const pictured = meaningOfName(tile?.picture ?? '');
  if (!own && pictured?.kind === 'scenery') meaning = pictured;
  else if (pictured && meaning?.kind !== 'tile' && !isTile(pictured, 'wall'))
    meaning = likeliest([meaning, guessed(pictured)]);

  const all = [...names, ...namesIn(thing.properties), ...(tile?.names ?? [])].filter(Boolean);
  const telling = all.find((name) => name === meaning?.by);
  const name = telling ?? (names.find(Boolean) || tile?.names[0]);
  return {
    source: `${layer.source}, ${name ? label('object', name) : 'objects with no name'}`,
    name,
    // The name of one object is more its own than its class is.
    names: [thing.name, ...all].filter(Boolean),
    layer,
    meaning,
    isInherited: !telling && (!own || isMistaken),
    form,
    thing,
  };
}
