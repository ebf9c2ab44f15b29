// What an owner reads in the terminal.
import { cpSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { configIn } from '../../src/config.ts';
import { launch, runToEnd } from '../support/program.ts';
import { scratchFolder } from '../support/scratch.ts';
import { openWorld } from '../support/world.ts';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

/** The built program in another folder: with `files` under src/ it is a clone, and without them a package. */
function installed(files) {
  const folder = scratchFolder(files);
  for (const part of ['dist', 'scripts', 'package.json']) cpSync(part, join(folder, part), { recursive: true });
  for (const part of ['node_modules', 'words']) symlinkSync(resolve(part), join(folder, part), 'junction');
  return { cwd: folder, entry: join(folder, 'dist/cli.js') };
}

test('--version prints the version', async () => {
  expect(await runToEnd(['--version'], {})).toEqual({ status: 0, out: `${version}\n`, err: '' });
});

test('the log gives the version, the invite link and the next step, and no warning', async () => {
  const { out } = (await (await openWorld({ boot: false })).spawn()).output;
  expect(out).toMatch(new RegExp(`${version}.*/hangman start.*oauth2`, 's'));
  expect(out).not.toContain('old build');
});

test('a build that is older than its sources says so', async () => {
  const world = await openWorld({ boot: false });
  const bot = launch([], { ...installed({ 'src/cli.ts': 'newer();' }), env: world.env });
  onTestFinished(() => bot.kill('SIGKILL'));
  await expect.poll(() => bot.output.out).toMatch(/old build.*npm run build/);
});

test.each([
  ['a clone', { 'src/cli.ts': '' }, 'node . play'],
  ['a package', {}, 'hangman-bot play'],
])('in %s, usage names the command that its owner has', async (_, files, command) => {
  expect((await runToEnd(['--help'], installed(files))).out).toContain(`\n  ${command} `);
});

test("the terminal game's tip works as it is typed", async () => {
  const [, entry, args] = (await runToEnd(['play', '--language', 'de'], {})).out.match(/: node (\S+) (.*)/);
  expect(await runToEnd(args.split(' '), { entry })).toMatchObject({
    status: 0,
    out: expect.stringContaining('Leben'),
  });
});

test('every bad setting is named at once', () => {
  const env = { GAME_IDLE_SECONDS: 'soon', WORDS_DIR: 'nowhere', LOG_LEVEL: 'loud' };
  expect(() => configIn(env)).toThrow(/DISCORD_TOKEN.*\nWORDS_DIR.*\nGAME_IDLE_SECONDS.*\nLOG_LEVEL/);
});

test.each([
  ['.env', { '.env': 'DISCORD_TOKEN=was.reset' }, '', /put it in \.env.*guided set-up/],
  ['the environment', {}, 'was.reset', /set it in the environment/],
])('a rejected token from %s is told where the new one goes', async (_, files, DISCORD_TOKEN, advice) => {
  const { env } = await openWorld({ boot: false });
  const ended = await runToEnd([], { cwd: scratchFolder(files), env: { ...env, DISCORD_TOKEN } });
  expect(ended).toMatchObject({ status: 1, err: expect.stringMatching(advice) });
});

test('a language whose word folder is missing is named, and the others still play', async () => {
  const place = installed({});
  const words = join(place.cwd, 'words');
  rmSync(words);
  cpSync('words', words, { recursive: true, filter: (path) => basename(path) !== 'es' });
  const { status, out, err } = await runToEnd(['play', '--language', 'fr'], { ...place, input: 'e\n' });
  expect([status, out, err]).toEqual([0, expect.stringContaining('_'), expect.stringMatching(/es cannot be found/)]);
});
