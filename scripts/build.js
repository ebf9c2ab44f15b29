// Installs what is missing, and compiles if the sources have changed. With --dev, it also installs what the tests need.
// It runs on a fresh clone, so it uses Node alone.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync, existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const HASH_FILE = 'sources.sha256';

const read = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : undefined);
const remove = (path) => rmSync(path, { recursive: true, force: true });

function filesIn(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesIn(`${folder}/${entry.name}`) : `${folder}/${entry.name}`,
  );
}

/** Of contents, not dates, which copying a tree changes. */
function hashOfSources() {
  const files = ['tsconfig.json', ...filesIn('src').filter((file) => file.endsWith('.ts'))].sort();
  return createHash('sha256')
    .update(JSON.stringify(files.map((file) => [file, read(file)])))
    .digest('hex');
}

function run(command, purpose) {
  // Output goes to standard error, because `npm pack` prints its result on standard output.
  if (spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] }).status === 0) return;
  console.error(`Could not ${purpose}. The cause is above; any earlier build still starts with: node .`);
  process.exit(1);
}

function isInstalled([folder, { version, optional }]) {
  const manifest = read(`${folder}/package.json`);
  return manifest ? JSON.parse(manifest).version === version : optional;
}

function installMissing(needsDev) {
  const { packages = {} } = JSON.parse(read('package-lock.json') ?? '{}');
  const needed = Object.entries(packages).filter(([folder, { dev }]) => folder && (needsDev || !dev));
  if (needed.every(isInstalled)) return;
  const dev = needsDev || existsSync('node_modules/typescript') ? '--include=dev' : '--omit=dev';
  // `npm ci` would empty node_modules first. The last two flags undo what an outer `npm install --global` or
  // `npm pack --dry-run` passes down.
  run(
    `npm install ${dev} --no-save --ignore-scripts --no-audit --global=false --dry-run=false`,
    'install the packages',
  );
}

/** The type check is `npm run typecheck`'s job: it takes ten times as long, and more memory than a small host has. */
function compile(hash) {
  remove('dist.new');
  run('node node_modules/typescript/bin/tsc --noCheck --outDir dist.new', 'compile');
  chmodSync('dist.new/cli.js', 0o755);
  writeFileSync(`dist.new/${HASH_FILE}`, hash);
  remove('dist');
  renameSync('dist.new', 'dist');
}

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
// A package has its build, but no sources.
const hash = existsSync('src') && hashOfSources();
const isStale = hash && hash !== read(`dist/${HASH_FILE}`);
installMissing(isStale || process.argv.includes('--dev'));
if (isStale) compile(hash);
