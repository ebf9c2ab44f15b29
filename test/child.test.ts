import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Child } from '../src/support/child.ts';
import { scratchFolder } from './support/scratch.ts';

const BUILT = new URL('../dist/support/child.js', import.meta.url);
const LIMITS = { heapMb: 32 };

/** A child that runs each question as code, once it has left its id in a file. */
function program() {
  const folder = scratchFolder({
    'child.mjs': `import { writeFileSync } from 'node:fs';
      import { answerParent } from '${BUILT}';
      answerParent(async (code) => {
        writeFileSync(new URL('pid', import.meta.url), String(process.pid));
        return { value: eval(code) };
      });`,
  });
  const pid = () => Number(readFileSync(join(folder, 'pid'), 'utf8'));
  return { file: pathToFileURL(join(folder, 'child.mjs')), pid, hasBegun: () => existsSync(join(folder, 'pid')) };
}

/** An orphan that has died may wait to be reaped, which Linux shows. */
function isRunning(pid) {
  try {
    return process.kill(pid, 0) && !(existsSync('/proc') && readFileSync(`/proc/${pid}/stat`, 'utf8').includes(') Z'));
  } catch {
    return false;
  }
}

test.each([
  ['runs out of memory', 'for (const all = []; ; ) all.push(Array(1e5).fill(0))'],
  ['throws', 'throw new Error()'],
  ['is killed', "process.kill(process.pid, 'SIGKILL')"],
])('a child that %s is reported, and the next question is answered', async (_, code) => {
  const child = new Child(program().file);
  expect([await child.ask(code, LIMITS), await child.ask('1 + 1', LIMITS)]).toEqual(['died', { value: 2 }]);
});

test('a child that runs out of time is stopped', async () => {
  const { file, pid } = program();
  expect(await new Child(file).ask('for (;;);', { ...LIMITS, ms: 3000 })).toBe('tooSlow');
  await expect.poll(() => isRunning(pid())).toBe(false);
});

test('an idle child ends', async () => {
  const { file, pid } = program();
  await new Child(file).ask('1', LIMITS);
  await expect.poll(() => isRunning(pid())).toBe(false);
});

test('a child gets neither the token nor NODE_OPTIONS', async () => {
  vi.stubEnv('DISCORD_TOKEN', 'secret').stubEnv('NODE_OPTIONS', '--max-old-space-size=2048');
  onTestFinished(() => void vi.unstubAllEnvs());
  expect((await new Child(program().file).ask('JSON.stringify(process.env)', LIMITS)).value).not.toMatch(/secret|2048/);
});

test('a busy child does not outlive a parent that is killed', async () => {
  const { file, pid, hasBegun } = program();
  const code = `new (await import('${BUILT}')).Child(new URL('${file}')).ask('for (;;);', { heapMb: 32 })`;
  const parent = spawn(process.execPath, ['--input-type=module', '-e', code]);
  await expect.poll(() => hasBegun() && pid()).toBeTruthy();
  parent.kill('SIGKILL');
  await once(parent, 'exit');
  await expect.poll(() => isRunning(pid())).toBe(false);
});
