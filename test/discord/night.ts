// A match on a server's own list, with its host and two players.
import { nextBoard } from '../support/party.ts';
import { boardIn, maskOf } from '../support/screen.ts';
import { openWorld, says } from '../support/world.ts';

export const NEXT = /Next round/;
export const TIE_BREAK = /Tie-break/;
export const AGAIN = /Play again/;
export const MINUTE_MS = 60_000;
/** Each is worth 10 points, and has a length of its own. */
export const WORDS = ['jazz', 'happy', 'planet'];

export async function night({ database, isLocked, words = WORDS, ...options } = {}) {
  const world = await openWorld({ database });
  const server = world.server();
  const { channel, admin, run } = server;
  const type = async (list) =>
    admin.submit(await run('words edit', { name: 'prize' }), list.map((word) => `${word} | a hint`).join('\n'));
  await type(words);
  if (isLocked) await run('words lock', { name: 'prize' });
  const [host, ann, bo] = ['Host', 'Ann', 'Bo'].map((name) => world.player({ name, isModerator: name === 'Host' }));
  const started = await host.run(channel, 'start', { category: 'prize', ...options });
  const answer = () => WORDS[maskOf(boardIn(channel)).length - 4];
  const win = async (player) => {
    await player.guess(channel, answer());
    await says(channel, /won/);
  };
  return { world, host, ann, bo, started, answer, win, type, ...server };
}

export async function tied(options) {
  const scene = await night({ rounds: 2, ...options });
  await scene.win(scene.ann);
  await nextBoard(scene.host, scene.channel, NEXT);
  await scene.win(scene.bo);
  return scene;
}
