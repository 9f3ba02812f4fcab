// Tells the ground from the air, where the names leave that open.
import { groupsOf } from '../core/groups.ts';
import type { Cell } from '../core/units.ts';
import type { Area } from '../engine/terrain/level.ts';
import { TILES } from '../engine/terrain/tile.ts';
import { MapError } from '../maps/findings.ts';
import {
  GROUND,
  guessed,
  isPlainPlatforms,
  isSoil,
  isTile,
  namesCollision,
  SCENERY,
  terrain,
} from './meanings.ts';
import { blockOf, footOf } from './shapes.ts';
import { isPainted, type Painted, type Piece, type Sketch } from './sketch.ts';
import { TRODDEN } from './terrain.ts';

const OUTWEIGHS = 2;
/** As shares of the map. */
const FULLEST_GROUND = 0.85;
const LEAST_AIR = 0.1;

const isRock = ({ meaning }: Piece): boolean => isTile(meaning, 'wall');

function areaOf(pieces: readonly Piece[]): number {
  return pieces.reduce((sum, { form }) => {
    const { width, height } = Array.isArray(form)
      ? { width: form.length, height: 1 }
      : blockOf(form);
    return sum + width * height;
  }, 0);
}

export function settleGround({ pieces, bounds }: Sketch): void {
  settlePlatforms(pieces);
  const isNamed = pieces.some(
    (piece) => isRock(piece) && (isPainted(piece) || namesCollision(piece.source)),
  );
  const ends = pieces
    .filter(({ meaning }) => meaning?.kind === 'start' || meaning?.kind === 'exit')
    .flatMap(({ form }) => (Array.isArray(form) ? form.slice(0, 1) : [footOf(form)]));
  for (const layer of groupsOf(pieces.filter(isPainted), (piece) => piece.layer)) {
    const unsure = layer.filter(
      (piece) => piece.isInherited && (isRock(piece) || (!piece.meaning && !isNamed)),
    );
    for (const piece of bounds ? paintedAir(layer, unsure, ends, bounds) : []) {
      const [name] = piece.names;
      const source = `${piece.layer.source}, tile ${name?.split(':').at(-1)}`;
      Object.assign(piece, { source, name, meaning: guessed(SCENERY) });
    }
  }
  if (!isNamed) guessGround(pieces, bounds);
}

/** A layer `Platforms` is one-way where another layer is the ground. */
function settlePlatforms(pieces: readonly Piece[]): void {
  const isOfPlatforms = ({ layer }: Piece): boolean => isPlainPlatforms(layer.meaning?.by ?? '');
  const isGround = (piece: Piece): boolean =>
    isRock(piece) && (isPainted(piece) || piece.isTold || isTile(piece.layer.meaning, 'wall'));
  if (!pieces.some((piece) => isGround(piece) && !isOfPlatforms(piece))) return;
  for (const piece of pieces)
    if (isOfPlatforms(piece) && isRock(piece) && !piece.isTold) piece.meaning = terrain('platform');
}

/** In a layer that is painted all over, some tile stands for air: that which the start and the exit are in. */
function paintedAir(layer: Painted[], unsure: Painted[], ends: Cell[], bounds: Area): Painted[] {
  const size = bounds.width * bounds.height;
  if (layer.length < 2 || areaOf(layer) < FULLEST_GROUND * size) return [];
  const holds = ({ form }: Painted, { x, y }: Cell): boolean =>
    form.some((cell) => cell.x === x && cell.y === y);
  const [start] = ends;
  const isBuried =
    start && [0, 1].every((up) => unsure.some((one) => holds(one, { ...start, y: start.y - up })));
  const hasAir = layer.some(({ meaning }) => meaning?.kind === 'scenery');
  if (!isBuried && (areaOf(layer) < size || hasAir)) return [];

  const stoodIn = unsure.filter((piece) => ends.slice(0, 2).some((end) => holds(piece, end)));
  if (areaOf(stoodIn) >= LEAST_AIR * size) return stoodIn;
  // Failing that, air is what there is much of, and little of along the bottom.
  const airiness = ({ form }: Painted): number =>
    form.length / size - form.filter(({ y }) => y === bounds.height - 1).length / bounds.width;
  const ranked = unsure.map((piece) => ({ piece, worth: airiness(piece) }));
  const [airiest] = ranked.sort((a, b) => b.worth - a.worth);
  return airiest ? [...new Set([...stoodIn, airiest.piece])] : [];
}

/** Where no name says what the ground is, the largest of the nameless layers is taken for it. */
function guessGround(pieces: readonly Piece[], bounds: Area | null): void {
  const named = pieces.filter(
    ({ meaning }) => meaning?.kind === 'tile' && TILES[meaning.id].flags & TRODDEN,
  );
  // A few crates or ledges are not the ground.
  const least = OUTWEIGHS * areaOf(named);
  const most = bounds ? FULLEST_GROUND * bounds.width * bounds.height : Infinity;
  const open = pieces.filter((piece) => isPainted(piece) && !piece.isTold);
  const largestThat = (fits: (piece: Piece) => boolean): Piece[] | undefined =>
    groupsOf(open.filter(fits), ({ source }) => source)
      .filter((group) => areaOf(group) > least && areaOf(group) <= most)
      .sort((a, b) => areaOf(b) - areaOf(a))[0];
  const guess =
    largestThat(({ meaning }) => !meaning || isSoil(meaning)) ??
    (named.length > 0
      ? []
      : largestThat(({ meaning }) => /scenery|track/.test(meaning?.kind ?? '')));
  if (!guess)
    throw new MapError('nothing in it is ground; name a layer "Ground", or give --read LAYER=wall');
  for (const piece of guess) piece.meaning = guessed(GROUND);
}
