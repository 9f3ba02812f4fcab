import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const root = mkdtempSync(join(tmpdir(), 'vitium-'));
process.on('exit', () => rmSync(root, { recursive: true, force: true }));

/** An empty folder that is removed when the test file ends. */
export const scratch = () => mkdtempSync(join(root, 'f'));

/** Writes a file in a new scratch folder, or in `folder`, and gives its path. */
export function fileOf(name, content, folder = scratch()) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

export const read = (file) => readFileSync(file, 'utf8');

/** Every file under a folder, by its path from there. */
export const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name).slice(folder.length + 1))
    .sort();
