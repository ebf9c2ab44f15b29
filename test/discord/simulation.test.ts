import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DATABASES } from '../support/scratch.ts';
import { boardIn, stateOf, triedOn } from '../support/screen.ts';
import { openWorld, showsOnly } from '../support/world.ts';

const ANSWER = 'uncopyrightable';
// Short of the whole answer and of ten misses, so that no game ends and every guess must land.
const LETTERS = [...'uncopyrightadfjk'];
const [CHANNELS, WAVES] = [6, 12];

const FAULTS = [
  (world) => world.discord.fail(/^PATCH/, { times: 3 }),
  (world) => world.discord.fail(/^PATCH/, { applied: true, times: 2 }),
  (world) => world.discord.fail(/callback$/, { applied: true, times: 2 }),
  (world) => world.discord.fail(/callback$/, { times: 2 }),
  (world) => world.discord.fail(/^PATCH/, { status: 429, headers: { 'Retry-After': '0.1' } }),
  (world) => world.discord.limit(/^PATCH \/webhooks/, { seconds: 0.3 }),
  (world) => world.discord.limit(/^(PATCH|DELETE)/, { seconds: 0.3, isGlobal: true }),
  (world) => world.discord.delay(/^PATCH/, { arrival: 200, times: 2 }),
  (world) => world.discord.delay(/callback$/, { receipt: 200, times: 2 }),
  (world) => world.discord.expireTokens(),
  (world) => world.restart(),
  async (world) => void setTimeout(await world.lockDatabase(), 150),
];

const action = fc.record({
  game: fc.nat(CHANNELS - 1),
  how: fc.constantFrom('press', 'press', 'guess', 'board'),
  letter: fc.constantFrom(...LETTERS),
  isRepeated: fc.boolean(),
});
const wave = fc.array(action, { minLength: 8, maxLength: 12 });

/** The rules, worked out apart from the bot's own code. */
function stateAfter(letters) {
  const mask = [...ANSWER].map((letter) => (letters.has(letter) ? letter : '_')).join('');
  return `${mask} ${10 - [...letters].filter((letter) => !ANSWER.includes(letter)).length}`;
}

async function perform(world, game, { how, letter, isRepeated }) {
  const player = world.player();
  if (how === 'board') return player.run(game.channel, 'board');
  game.guessed.add(letter);
  const board = boardIn(game.channel);
  const interaction = await (how === 'press'
    ? player.press(board, letter, game.board.versions[0])
    : player.guess(game.channel, letter));
  if (isRepeated) interaction.deliver();
}

function checkHistory(message) {
  let before = [];
  for (const version of message.versions) {
    const tried = triedOn(version);
    expect(stateOf(version)).toBe(stateAfter(new Set(tried)));
    expect(tried).toEqual(expect.arrayContaining(before));
    before = tried;
  }
}

test.each(DATABASES)('%s: through many players, faults and restarts, every board obeys the rules', async (database) => {
  const jitters = fc.sample(fc.nat(25), 500);
  const network = { jitter: () => jitters[jitters.push(jitters.shift()) - 1] };
  const world = await openWorld({ database, network, lists: { 'fixed.txt': ANSWER } });
  const started = await Promise.all(Array.from({ length: CHANNELS }, () => world.game({ lives: 10 })));
  const games = started.map((game) => ({ ...game, guessed: new Set() }));
  for (const [turn, actions] of fc.sample(wave, WAVES).entries()) {
    await world.discord.quiet(50);
    await FAULTS[turn % FAULTS.length](world);
    await Promise.all(actions.map((next) => perform(world, games[next.game], next)));
    for (const { channel, guessed } of games) await showsOnly(channel, stateAfter(guessed));
  }
  const everyBoard = games.flatMap(({ channel }) => channel.messages.filter(({ embeds }) => embeds.length > 0));
  for (const board of everyBoard) checkHistory(board);
});
