// Installs what is missing, and compiles if the sources have changed. With --dev, it also installs what the tests need.
// It runs on a fresh clone, so it uses Node alone.
import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { HASH_FILE, hashOfSources, isBuildStale, read } from './sources.js';

/** npm lists here what it has installed, once it has finished. */
const INSTALLED = 'node_modules/.package-lock.json';
/** There while this script installs, so it is left behind if that is cut short. */
const INSTALLING = 'node_modules/.installing';
// Left to itself, npm takes more memory than a small host has.
const SMALL_HEAP = '--max-semi-space-size=1 --max-old-space-size=160';

const remove = (path) => rmSync(path, { recursive: true, force: true });

function readJson(path) {
  try {
    return JSON.parse(read(path));
  } catch {
    return {};
  }
}

/** Output goes to standard error, because `npm pack` prints its result on standard output. */
const run = (command, env) =>
  spawnSync(command, { shell: true, stdio: ['ignore', 2, 2], env: { ...process.env, ...env } }).status;

function fail(purpose) {
  const next = existsSync('dist')
    ? 'The earlier build still starts with: node .'
    : 'Run the command again. If it fails again, first delete the node_modules folder.';
  console.error(`Could not ${purpose}; the cause is above. ${next}`);
  process.exit(1);
}

function belongsToAnotherManager() {
  const isOtherRunning = /^(pnpm|yarn|bun)/.test(process.env.npm_config_user_agent ?? '');
  const marks = ['.pnpm', '.yarn-integrity', '.yarn-state.yml'].map((name) => `node_modules/${name}`);
  return (isOtherRunning && existsSync('node_modules')) || marks.some(existsSync);
}

function isInstalled([folder, { version, optional }]) {
  return existsSync(folder) ? readJson(`${folder}/package.json`).version === version : optional;
}

/** npm would take a half-unpacked package for a whole one. */
function removeUnfinished(locked) {
  const { packages: finished = {} } = readJson(INSTALLED);
  for (const [folder, { version }] of locked) if (finished[folder]?.version !== version) remove(folder);
}

function install(needsDev) {
  console.error('Installing packages. This can take a minute.');
  mkdirSync('node_modules', { recursive: true });
  writeFileSync(INSTALLING, '');
  // `npm ci` would empty node_modules first. The last two flags undo what an outer `npm install --global` or
  // `npm pack --dry-run` passes down.
  const command = 'npm install --no-save --ignore-scripts --no-audit --no-fund --global=false --dry-run=false';
  const status =
    needsDev || existsSync('node_modules/vitest')
      ? run(`${command} --include=dev`)
      : run(`${command} --omit=dev --maxsockets=1`, {
          NODE_OPTIONS: `${SMALL_HEAP} ${process.env.NODE_OPTIONS ?? ''}`,
        });
  // npm undoes an install that fails, but not one that is killed, which a shell reports as 129 to 143.
  const wasKilled = status === null || (status > 128 && status < 144);
  if (!wasKilled) remove(INSTALLING);
  if (status !== 0) fail('install the packages');
}

function installMissing({ needsDev, needsCompiler }) {
  const locked = Object.entries(readJson('package-lock.json').packages ?? {}).filter(([folder]) => folder);
  if (locked.length === 0 || belongsToAnotherManager()) return;
  const isNeeded = ([folder, { dev }]) => (dev ? needsDev : needsCompiler || !folder.includes('typescript'));
  const wasCutShort = existsSync(INSTALLING) || !(existsSync(INSTALLED) || existsSync('dist'));
  if (wasCutShort) removeUnfinished(locked);
  if (wasCutShort || !locked.filter(isNeeded).every(isInstalled)) install(needsDev);
}

/** The type check is `npm run typecheck`'s job: it takes ten times as long, and more memory than a small host has. */
function compile() {
  const hash = hashOfSources();
  remove('dist.new');
  if (run('node node_modules/typescript/bin/tsc --noCheck --noResolve --outDir dist.new') !== 0) fail('compile');
  chmodSync('dist.new/cli.js', 0o755);
  writeFileSync(`dist.new/${HASH_FILE}`, hash);
  remove('dist');
  renameSync('dist.new', 'dist');
}

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const isStale = isBuildStale();
installMissing({ needsDev: process.argv.includes('--dev'), needsCompiler: isStale });
if (isStale) compile();
