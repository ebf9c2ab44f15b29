// scripts/build.js, on small projects of its own.
import { spawnSync } from 'node:child_process';
import { chmodSync, cpSync, existsSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from './support/scratch.ts';

describe('compiling', () => {
  /** A project of one source file, built once. */
  function built() {
    const tsconfig = JSON.stringify({ compilerOptions: { rootDir: 'src', types: [] }, include: ['src'] });
    const folder = scratchFolder({
      'package.json': '{"type":"module"}',
      'tsconfig.json': tsconfig,
      'src/cli.ts': 'first();',
    });
    cpSync('scripts', join(folder, 'scripts'), { recursive: true });
    symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
    const build = () => spawnSync(process.execPath, [join(folder, 'scripts/build.js')]).status;
    build();
    return { build, source: join(folder, 'src/cli.ts'), output: join(folder, 'dist/cli.js') };
  }

  test('compiles nothing when the sources say the same', () => {
    const { build, source, output } = built();
    const { mtimeMs } = statSync(output);
    writeFileSync(source, 'first();');
    expect([build(), statSync(output).mtimeMs]).toEqual([0, mtimeMs]);
  });

  test.each([
    ['compiles a changed source', 'second();', 0, 'second'],
    ['keeps the last build when compiling fails', 'second(;', 1, 'first'],
  ])('%s', (_, text, status, kept) => {
    const { build, source, output } = built();
    writeFileSync(source, text);
    expect([build(), readFileSync(output, 'utf8')]).toEqual([status, expect.stringContaining(kept)]);
  });
});

describe('installing', () => {
  const manifest = JSON.stringify({ version: '1.0.0' });
  const lock = (packages) => JSON.stringify({ packages });
  const NEEDED = { 'node_modules/needed': { version: '1.0.0' } };
  const UNPACKED = { 'node_modules/needed/package.json': manifest };
  const FINISHED = { ...UNPACKED, 'node_modules/.package-lock.json': lock(NEEDED) };

  /** Its npm only notes how it was called, and then does `ending`. */
  function project(files, ending = 'exit 0') {
    const folder = scratchFolder({
      'package.json': '{"type":"module"}',
      'package-lock.json': lock({ ...NEEDED, 'node_modules/tester': { version: '1.0.0', dev: true } }),
      'bin/npm': `#!/bin/sh\necho "$@" >> calls\n${ending}`,
      ...files,
    });
    chmodSync(join(folder, 'bin/npm'), 0o755);
    cpSync('scripts', join(folder, 'scripts'), { recursive: true });
    const has = (path) => existsSync(join(folder, path));
    const build = (env?) =>
      spawnSync(process.execPath, [join(folder, 'scripts/build.js')], {
        env: { PATH: `${join(folder, 'bin')}${delimiter}${process.env.PATH}`, ...env },
        encoding: 'utf8',
      });
    const calls = () => (has('calls') ? readFileSync(join(folder, 'calls'), 'utf8').trim().split('\n') : []);
    return { has, build, calls };
  }

  test('a fresh clone gets no development packages', () => {
    const { build, calls } = project({});
    build();
    expect(calls()).toEqual([expect.stringContaining('--omit=dev')]);
  });

  test.each([
    ['that has what it needs', FINISHED],
    ["that is built, and was copied without npm's own files", { ...UNPACKED, 'dist/cli.js': '' }],
    ['that pnpm installed', { 'node_modules/.pnpm/lock.yaml': '' }],
    ['that Yarn is installing', { 'node_modules/other/index.js': '' }, { npm_config_user_agent: 'yarn/1.22' }],
  ])('a tree %s is left alone', (_, files, env?) => {
    const { build, calls } = project(files);
    expect([build(env).status, calls()]).toEqual([0, []]);
  });

  test.each([
    ["npm's own first install", UNPACKED],
    ["this script's install", { ...UNPACKED, 'dist/cli.js': '', 'node_modules/.installing': '' }],
  ])('when %s was cut short, a half-unpacked package is installed again', (_, files) => {
    const { build, calls, has } = project(files);
    build();
    expect([has('node_modules/needed'), calls().length]).toEqual([false, 1]);
  });

  test.each([
    ['is killed is marked as cut short', 'kill -9 $$', true],
    ['fails by itself is not', 'exit 1', false],
  ])('an install that %s', (_, ending, isMarked) => {
    const { build, has } = project({}, ending);
    expect([build().status, has('node_modules/.installing')]).toEqual([1, isMarked]);
  });

  test('a failure points to an earlier build only if there is one', () => {
    const advice = [{}, { 'dist/cli.js': '' }].map((files) => project(files, 'exit 1').build().stderr);
    expect(advice).toEqual([expect.stringMatching(/Run the command again/), expect.stringMatching(/earlier build/)]);
  });
});
