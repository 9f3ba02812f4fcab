// `vitium codex`: all the content, a line each.

import { CODEX } from '../content/codex.ts';
import { jsonLine, print } from './print.ts';

export async function codex({ json }: { json?: boolean }): Promise<void> {
  const widthOf = (field: 'kind' | 'id' | 'name'): number =>
    Math.max(...CODEX.map((entry) => entry[field].length));
  const columns = (['kind', 'id', 'name'] as const).map((field) => ({
    field,
    width: widthOf(field),
  }));
  const lines = CODEX.map(({ key: _, ...entry }) => {
    if (json) return jsonLine(entry);
    const heading = columns.map(({ field, width }) => entry[field].padEnd(width)).join('  ');
    return `${heading}  ${entry.description}${entry.school ? ` (${entry.school})` : ''}`;
  });
  await print(lines.join('\n'));
}
