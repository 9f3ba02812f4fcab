// The levels of an LDtk project, as sketches.
import { InputError, quote, withinAsync } from '../core/input-error.ts';
import { conform, parseJson } from '../core/json.ts';
import { checkLevels, checkSize, MapError } from '../maps/findings.ts';
import { inNaturalOrder, levelNamed } from '../maps/level-names.ts';
import { isDoorway } from './exits.ts';
import type { Glossary } from './glossary.ts';
import { piecesOfLayer } from './ldtk-layers.ts';
import { type LdtkLevel, LevelSchema, type Project, ProjectSchema } from './ldtk-schema.ts';
import { isTile, meaningOfLayer } from './meanings.ts';
import { notesOf, type Properties, pointersIn, type Reference } from './properties.ts';
import { footOf } from './shapes.ts';
import { Budget, isShaped, label, type Piece, type ReadBeside, type Sketch } from './sketch.ts';
import { inLevel } from './terrain.ts';

/** `id` is its name, after that of its world if there are several. */
type Entry = Project['levels'][number] & { id: string };

const isStart = ({ meaning }: Piece): boolean => meaning?.kind === 'start';

export class LdtkProject {
  readonly #project: Project;
  readonly #entries: Entry[];
  readonly #byIid: Map<string, Entry>;

  constructor(
    document: unknown,
    readonly read: ReadBeside,
    readonly glossary: Glossary,
  ) {
    this.#project = conform(ProjectSchema, document, MapError);
    const { levels, worlds } = this.#project;
    this.#entries = [{ identifier: '', levels }, ...worlds].flatMap((world) =>
      world.levels.map((level): Entry => {
        const prefix = worlds.length > 1 ? `${world.identifier}/` : '';
        return { ...level, id: prefix + level.identifier };
      }),
    );
    if (this.#entries.length === 0) throw new MapError('this LDtk project has no levels');
    this.#byIid = new Map(this.#entries.map((entry) => [entry.iid, entry]));
  }

  get levels(): string[] {
    return this.#entries.map(({ id }) => id);
  }

  /** With no level named: the first that has a start, or else the first of all. */
  async sketch(wanted: string | undefined, budget: Budget): Promise<Sketch> {
    const entries = this.#entries;
    const chosen =
      wanted === undefined
        ? await this.#firstWithStart()
        : entries[levelNamed(this.levels, wanted)];
    return this.#sketch(chosen ?? (entries[0] as Entry), budget);
  }

  /** In the order of play, and with each door coming out at the entity that it refers to. */
  async sketchAll(budget: Budget): Promise<{ id: string; sketch: Sketch }[]> {
    checkLevels(this.#entries.length);
    const sketches = new Map<Entry, Sketch>();
    for (const entry of this.#entries) sketches.set(entry, await this.#sketch(entry, budget));
    this.#findArrivals(sketches);
    const sketchOf = (entry: Entry): Sketch => sketches.get(entry) as Sketch;
    const listed = this.#inOrder();
    const first = listed.find((entry) => sketchOf(entry).pieces.some(isOwnStart)) ?? listed[0];
    const row = this.#rowFrom(first as Entry);
    const order = row.length === listed.length ? row : [...new Set([first as Entry, ...listed])];
    return order.map((entry) => ({ id: entry.id, sketch: sketchOf(entry) }));
  }

  /** The project's own order, unless the names differ only in their numbers. */
  #inOrder(): Entry[] {
    const patterns = new Set(this.levels.map((id) => id.replace(/\d+/g, '0')));
    return patterns.size === 1 ? inNaturalOrder(this.#entries, ({ id }) => id) : this.#entries;
  }

  /** The levels that touch one another in the world, for as long as there is only one way on. */
  #rowFrom(first: Entry): Entry[] {
    const row = new Set([first]);
    for (const { __neighbours } of row) {
      const onward = __neighbours
        .flatMap(({ levelIid, dir }) => (/^[nesw]$/.test(dir) && this.#byIid.get(levelIid)) || [])
        .filter((entry) => !row.has(entry));
      if (onward.length === 1) row.add(onward[0] as Entry);
    }
    return [...row];
  }

  #findArrivals(sketches: ReadonlyMap<Entry, Sketch>): void {
    const things = [...sketches].flatMap(([entry, { pieces, bounds }]) =>
      pieces.filter(isShaped).map((piece) => ({ entry, piece, bounds })),
    );
    const byId = new Map(things.map((one) => [one.piece.thing.id, one]));
    for (const { entry, piece } of things) {
      const reference = this.#foreignIn(entry, piece.thing.properties);
      const there = reference && byId.get(reference.id);
      if (!piece.link || !there?.bounds || !mayBeDoor(piece)) continue;
      piece.link.arrival = inLevel(there.bounds, footOf(there.piece.form));
      // A door that is only ever come out of is no exit.
      if (!there.piece.link && !there.piece.isTold && mayBeDoor(there.piece))
        Object.assign(there.piece, { meaning: { kind: 'start' }, isInherited: true, isTold: true });
    }
  }

  #foreignIn({ iid }: Entry, properties: Properties): (Reference & { to: string }) | undefined {
    for (const reference of pointersIn(properties).flatMap(({ references }) => references)) {
      const there = reference.level && reference.level !== iid && this.#byIid.get(reference.level);
      if (there) return { ...reference, to: there.id };
    }
    return undefined;
  }

  async #firstWithStart(): Promise<Entry | undefined> {
    // The search reads the chosen level too, which must not count twice against its limit.
    const budget = new Budget();
    for (const entry of this.#entries) {
      const pieces = await this.#open(entry, ({ layerInstances }) =>
        layerInstances
          .filter(({ __type }) => __type === 'Entities' || __type === 'IntGrid')
          .flatMap((layer) => piecesOfLayer(this.#project, layer, layer.__gridSize, budget)),
      );
      this.glossary.overrule(pieces);
      if (pieces.some(isStart)) return entry;
    }
    return undefined;
  }

  #sketch(entry: Entry, budget: Budget): Promise<Sketch> {
    return this.#open(entry, ({ layerInstances: layers, pxWid, pxHei, fieldInstances }) => {
      const grid = gridOf(layers);
      const [width, height] = [Math.ceil(pxWid / grid), Math.ceil(pxHei / grid)];
      checkSize(width, height);
      const pieces = layers.flatMap((layer) => piecesOfLayer(this.#project, layer, grid, budget));
      this.glossary.overrule(pieces);
      for (const piece of pieces.filter(isShaped)) {
        const to = this.#foreignIn(entry, piece.thing.properties)?.to;
        if (to) piece.link = { to };
      }
      const notes = notesOf(fieldInstances);
      return {
        name: entry.identifier.replaceAll('_', ' '),
        notes: { ...notes, next: notes.next ?? this.#foreignIn(entry, fieldInstances)?.to },
        bounds: { x: 0, y: 0, width, height },
        tileSize: { x: grid, y: grid },
        pieces,
        warnings: [],
      };
    });
  }

  #open<T>(entry: Entry, use: (level: LdtkLevel) => T): Promise<T> {
    return withinAsync(label('level', entry.id), async () => use(await levelOf(entry, this.read)));
  }
}

const mayBeDoor = (piece: Piece): boolean => !piece.meaning || isDoorway(piece);

/** Not a door that stands in for one. */
const isOwnStart = (piece: Piece): boolean =>
  isStart(piece) && !(piece.isTold && piece.isInherited);

async function levelOf(entry: Entry, read: ReadBeside): Promise<LdtkLevel> {
  if (entry.layerInstances || !entry.externalRelPath) return conform(LevelSchema, entry, MapError);
  const text = await read(entry.externalRelPath);
  if (text === null) throw new InputError(`its file ${quote(entry.externalRelPath)} is missing`);
  return conform(LevelSchema, parseJson(text), MapError);
}

/** Each layer has a grid of its own. That of the ground is the one to play on. */
function gridOf(layers: LdtkLevel['layerInstances']): number {
  const grids = layers.filter(({ __type }) => __type === 'IntGrid');
  const painted = [...grids, ...layers.filter(({ __type }) => __type === 'Tiles')];
  const ground = painted.find(({ __identifier }) => isTile(meaningOfLayer(__identifier), 'wall'));
  const grid = (ground ?? painted[0] ?? layers[0])?.__gridSize;
  if (!grid) throw new MapError('it has no layers');
  return grid;
}
