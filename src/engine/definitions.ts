// What every kind of definition shares: it is checked as it is made, and filed under its id.

export class DefinitionError extends Error {}

/** Each number, or each of a list of them, must be whole and at least `least`. */
export function requireAtLeast(
  least: number,
  owner: string,
  fields: Record<string, number | readonly number[]>,
): void {
  const isBad = (value: number): boolean => !Number.isInteger(value) || value < least;
  for (const field in fields) {
    const values = fields[field] as number | readonly number[];
    const bad = (typeof values === 'number' ? [values] : values).find(isBad);
    if (bad !== undefined)
      throw new DefinitionError(
        `${owner}: ${field} must be a whole number of at least ${least}, not ${bad}`,
      );
  }
}

/** Files definitions in one of the engine's tables, and gives them back. */
export function register<Definitions extends object>(
  table: object,
  definitions: Definitions,
): Definitions {
  const taken = Object.keys(definitions).find((id) => Object.hasOwn(table, id));
  if (taken) throw new DefinitionError(`the id "${taken}" is defined twice`);
  // A whole module is filed at once, so a constant that it exports would pass for a definition.
  const stray = Object.entries(definitions).find(([, definition]) => !definition?.name);
  if (stray) throw new DefinitionError(`"${stray[0]}" is exported among definitions, but is none`);
  Object.assign(table, definitions);
  return definitions;
}
