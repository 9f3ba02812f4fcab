// One level of an LDtk project, as a sketch.
import { InputError, quote, withinAsync } from '../core/input-error.ts';
import { conform, parseJson } from '../core/json.ts';
import { checkSize, listed, MapError } from '../maps/findings.ts';
import { plainName } from '../maps/names.ts';
import { piecesOfLayer } from './ldtk-layers.ts';
import { type LdtkLevel, LevelSchema, type Project, ProjectSchema } from './ldtk-schema.ts';
import { isTile, meaningOfLayer } from './meanings.ts';
import { Budget, label, type ReadBeside, type Sketch } from './sketch.ts';

const MOST_LEVELS_NAMED = 30;

type Entry = Project['levels'][number] & { fullName: string };

/** With no level named: the first that has a start, or else the first of all. */
export async function sketchLdtk(
  document: unknown,
  wanted: string | undefined,
  read: ReadBeside,
  budget: Budget,
): Promise<Sketch> {
  const project = conform(ProjectSchema, document, MapError);
  const entries = [{ identifier: '', levels: project.levels }, ...project.worlds].flatMap((world) =>
    world.levels.map((level): Entry => {
      const prefix = project.worlds.length > 1 ? `${world.identifier}/` : '';
      return { ...level, fullName: prefix + level.identifier };
    }),
  );
  const levels = entries.map(({ fullName }) => fullName);
  const open = <T>(entry: Entry, use: (level: LdtkLevel) => T): Promise<T> =>
    withinAsync(label('level', entry.fullName), async () => use(await levelOf(entry, read)));

  let chosen = entries[0];
  if (!chosen) throw new MapError('this LDtk project has no levels');
  if (wanted !== undefined) {
    const isWanted = (name: string): boolean => plainName(name) === plainName(wanted);
    chosen = entries.find(({ fullName, identifier }) => [fullName, identifier].some(isWanted));
    if (!chosen)
      throw new InputError(
        `it has no level ${quote(wanted)}; its levels are ${listed(levels.map(quote), MOST_LEVELS_NAMED)}`,
      );
  } else {
    // The search reads the chosen level too, which must not count twice against its limit.
    const searching = new Budget();
    for (const entry of entries) {
      if (!(await open(entry, (level) => hasStart(project, level, searching)))) continue;
      chosen = entry;
      break;
    }
  }
  const name = chosen.identifier.replaceAll('_', ' ');
  return open(chosen, (level) => ({ ...sketchLevel(project, level, budget), name, levels }));
}

async function levelOf(entry: Entry, read: ReadBeside): Promise<LdtkLevel> {
  if (entry.layerInstances || !entry.externalRelPath) return conform(LevelSchema, entry, MapError);
  const text = await read(entry.externalRelPath);
  if (text === null) throw new InputError(`its file ${quote(entry.externalRelPath)} is missing`);
  return conform(LevelSchema, parseJson(text), MapError);
}

const hasStart = (project: Project, { layerInstances }: LdtkLevel, budget: Budget): boolean =>
  layerInstances
    .filter(({ __type }) => __type === 'Entities' || __type === 'IntGrid')
    .flatMap((layer) => piecesOfLayer(project, layer, layer.__gridSize, budget))
    .some(({ meaning }) => meaning?.kind === 'start');

function sketchLevel(project: Project, level: LdtkLevel, budget: Budget): Omit<Sketch, 'name'> {
  // Each layer has a grid of its own. That of the ground is the one to play on.
  const layers = level.layerInstances;
  const grids = layers.filter(({ __type }) => __type === 'IntGrid');
  const painted = [...grids, ...layers.filter(({ __type }) => __type === 'Tiles')];
  const ground = painted.find(({ __identifier }) => isTile(meaningOfLayer(__identifier), 'wall'));
  const grid = (ground ?? painted[0] ?? layers[0])?.__gridSize;
  if (!grid) throw new MapError('it has no layers');
  const [width, height] = [Math.ceil(level.pxWid / grid), Math.ceil(level.pxHei / grid)];
  checkSize(width, height);
  return {
    bounds: { x: 0, y: 0, width, height },
    pieces: layers.flatMap((layer) => piecesOfLayer(project, layer, grid, budget)),
    warnings: [],
  };
}
