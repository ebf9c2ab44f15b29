import { realpathSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runToEnd } from '../support/program.ts';
import { scratchFolder } from '../support/scratch.ts';

test.each([
  ['in UTF-16', { '.env': Buffer.from('\ufeffDISCORD_TOKEN=abc\r\n', 'utf16le') }, /\.env is there.*UTF-8/],
  ['with its line in quotes', { '.env': '"DISCORD_TOKEN=abc" \r\n' }, /\.env is there.*no quotes/],
  ['with an empty token', { '.env': 'DISCORD_TOKEN=' }, /\.env is there.*Bot page/],
  ['saved as .env.txt', { '.env.txt': 'DISCORD_TOKEN=abc' }, /\.env\.txt is not read\. Rename/],
  ['that is a folder', { '.env/inside': '' }, /\.env cannot be read/],
])('a .env %s is named as the cause, with its fix', async (_, files, cause) => {
  expect(await runToEnd([], { cwd: scratchFolder(files) })).toMatchObject({
    status: 1,
    err: expect.stringMatching(cause),
  });
});

test('with no .env, the folder that was searched is named', async () => {
  const cwd = scratchFolder();
  expect((await runToEnd([], { cwd })).err).toContain(`no .env in ${realpathSync(cwd)}`);
});

test.each([
  ['DISCORD_TOKEN', '"a.b.c"', /DISCORD_TOKEN is in quotes/],
  ['DATABASE_URL', "'postgres://127.0.0.1:1/db'", /DATABASE_URL is in quotes/],
  ['DISCORD_TOKEN', 'aB3dE5fG7hI9jK1lM3nO5pQ7rS9tU1vW', /Client Secret/],
  ['DISCORD_TOKEN', 'ab12'.repeat(16), /Public Key/],
  ['DISCORD_TOKEN', '1586364934030098432', /Application ID/],
  ['DATABASE_URL', 'postgres://me:a/b@127.0.0.1:1/db', /password.*%2F/],
])('%s=%s is told by its own cause', async (name, value, cause) => {
  expect((await runToEnd([], { cwd: scratchFolder(), env: { DISCORD_TOKEN: 'a.b.c', [name]: value } })).err).toMatch(
    cause,
  );
});

test.each(['', '"'])('a # in a database password between %j is named, with its fix', async (quote) => {
  const cwd = scratchFolder({
    '.env': `DISCORD_TOKEN=a.b.c\nDATABASE_URL=${quote}postgres://me:pa#ss@127.0.0.1:1/db${quote}`,
  });
  expect((await runToEnd([], { cwd })).err).toMatch(/^DATABASE_URL is cut short at a #.*%23/);
});
