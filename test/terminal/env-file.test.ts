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
