// Tells whether the build is of the sources that are there now. Both the build and the built bot ask.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';

export const HASH_FILE = 'sources.sha256';

const at = (path) => new URL(`../${path}`, import.meta.url);

export const read = (path) => (existsSync(at(path)) ? readFileSync(at(path), 'utf8') : undefined);

function filesIn(folder) {
  return readdirSync(at(folder), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesIn(`${folder}/${entry.name}`) : `${folder}/${entry.name}`,
  );
}

/** Of contents, not dates, which copying a tree changes. */
export function hashOfSources() {
  const files = ['tsconfig.json', ...filesIn('src').filter((file) => file.endsWith('.ts'))].sort();
  return createHash('sha256')
    .update(JSON.stringify(files.map((file) => [file, read(file)])))
    .digest('hex');
}

/** A package has its build, but no sources. */
export const isBuildStale = () => existsSync(at('src')) && hashOfSources() !== read(`dist/${HASH_FILE}`);
