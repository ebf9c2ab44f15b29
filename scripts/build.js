// Brings node_modules into line with the lock file, then compiles. It runs on a fresh clone, so it uses Node alone.
import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

function isInstalled([folder, { version, optional }]) {
  const manifest = `${folder}/package.json`;
  return existsSync(manifest) ? readJson(manifest).version === version : optional;
}

function run(command) {
  // Output goes to standard error, because `npm pack` prints its result on standard output.
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const locked = Object.entries(readJson('package-lock.json').packages).filter(([folder]) => folder);
// The last two flags undo what an outer `npm install --global` or `npm pack --dry-run` passes down.
if (!locked.every(isInstalled)) run('npm ci --include=dev --ignore-scripts --global=false --dry-run=false');
rmSync('dist', { recursive: true, force: true });
run('node node_modules/typescript/bin/tsc');
chmodSync('dist/cli.js', 0o755);
