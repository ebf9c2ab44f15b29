import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { displayName } from '../../src/discord/origin.ts';
import { renderBoard } from '../../src/discord/render/game.ts';
import { sceneOf } from '../../src/discord/render/scene.ts';
import { LANGUAGES, TRANSLATED_CODES } from '../../src/game/languages.ts';
import { translator } from '../../src/text/translate.ts';
import { awkwardAnswer, awkwardListName, awkwardText, hasBrokenFence } from '../support/awkward.ts';
import { gameOf, move } from '../support/games.ts';
import { messageProblems } from '../support/limits.ts';
import { controlOn } from '../support/screen.ts';
import { answers, openWorld } from '../support/world.ts';

const PLAYERS = Array.from({ length: 40 }, (_, i) => String(10n ** 18n + BigInt(i)));
const forEachPlayer = (value) => Object.fromEntries(PLAYERS.map((player) => [player, value]));

/** The tenth tie-break of 20 rounds, at each of its moves. Everyone was tied before it, and each move is another player's. */
function lastRounds(language, { answer, meaning, name, listName, guesses }) {
  const earlier = Array(29).fill({ answer, isSolved: true, points: forEachPlayer(40), livesLost: 10 });
  const lengths = { minLength: 40, maxLength: Number.MAX_SAFE_INTEGER };
  const round = {
    kind: 'channel',
    id: PLAYERS[0],
    names: forEachPlayer(displayName(undefined, name)),
    listName,
    options: { category: listName, language, lives: 10, difficulty: 'medium', rounds: 20, clue: true, ...lengths },
    match: { rounds: 30, starter: PLAYERS[0], earlier },
    isLocked: true,
    brokenStreak: 1000,
  };
  const games = [gameOf(`${answer}\t${meaning}`, { language, lives: 10, hasFreeClue: true })];
  for (const [turn, guess] of guesses.entries()) {
    const next = move(games.at(-1), guess, PLAYERS[turn]);
    if (!next.code) games.push(next);
  }
  return [...games, { ...games[0], ending: 'timedOut' }].map((game) => ({ ...round, game }));
}

function problemsIn(world) {
  const { channels, violations } = world.discord.routes;
  const versions = [...channels.values()].flatMap(({ messages }) => messages.flatMap((message) => message.versions));
  return [...violations, ...versions.filter(hasBrokenFence)];
}

/** The stand-in judges each message and form that is sent for `play`. */
async function fitsWhenPlayed(language, inputs, play) {
  const world = await openWorld();
  const property = async ({ name, ...input }) => {
    const player = () => world.player({ name, locale: LANGUAGES[language].locales[0] });
    await play({ world, channel: world.discord.channel(), ann: player(), bo: player(), ...input });
    await world.discord.quiet(20);
    expect(problemsIn(world)).toEqual([]);
  };
  const input = fc.record({
    name: awkwardText(32),
    answer: awkwardAnswer(language),
    meaning: awkwardText(300),
    ...inputs,
  });
  await fc.assert(fc.asyncProperty(input, property), { numRuns: 4, endOnFailure: true });
}

describe.each(TRANSLATED_CODES)("in %s, Discord's limits and the code fences hold", (language) => {
  test('on every board of a long, crowded match', () => {
    const { letters, commonestFirst } = LANGUAGES[language];
    const guess = fc.oneof(fc.constantFrom(...letters), awkwardAnswer(language));
    const input = fc.record({
      answer: awkwardAnswer(language),
      meaning: awkwardText(300),
      name: awkwardText(32),
      listName: awkwardListName,
      guesses: fc.array(guess, { maxLength: 7 }).map((first) => [...first, ...commonestFirst]),
    });
    const property = (chosen) => {
      const boards = lastRounds(language, chosen).map((round) =>
        renderBoard(sceneOf(round, { in: () => () => false }), true),
      );
      expect([...boards.flatMap((board) => messageProblems(board)), ...boards.filter(hasBrokenFence)]).toEqual([]);
    };
    fc.assert(fc.property(input, property), { numRuns: 25 });
  });

  test('whatever is typed into a challenge', () =>
    fitsWhenPlayed(language, { typed: awkwardText(6000) }, async ({ channel, ann, bo, answer, meaning, typed }) => {
      const form = () => ann.run(channel, 'challenge', { language });
      const [refused, accepted, late] = [await form(), await form(), await form()];
      await ann.submit(refused, '`'.repeat(60), meaning);
      await answers(await ann.submit(accepted, answer, meaning), '```');
      await ann.submit(late, answer, meaning);
      await bo.guess(channel, typed);
      await bo.run(channel, 'hint');
      await bo.guess(channel, answer);
    }));

  test('whatever a list holds or is named', () => {
    const inputs = { list: awkwardListName, typed: awkwardText(4000) };
    return fitsWhenPlayed(language, inputs, async ({ world, channel, ann, list, answer, meaning, typed }) => {
      const admin = (path, values) => ann.run(channel, `admin ${path}`, values);
      const upload = (rows) =>
        admin('words add', { name: list, file: world.discord.attach(rows.join('\n')), language });
      await upload(['word\tclue', `${answer}\t${meaning}`, ...Array(30).fill(typed)]);
      const inCodePage = Array.from(
        { length: 60 },
        (_, i) => `ab${i}*(n.)\t${String.fromCharCode(0xc0 + i)}${'*'.repeat(50)}\t${i}`,
      );
      await admin('words add', {
        name: list,
        file: world.discord.attach(Buffer.from(inCodePage.join('\n'), 'latin1')),
        language,
      });
      await upload(Array(5).fill(`${meaning},${meaning},${meaning}`));
      await ann.submit(await admin('words edit', { name: list, language }), typed);
      const { original } = await ann.submit(
        await admin('words edit', { name: list, language }),
        `# answer | meaning\n${answer.replace(/[\\|]/g, '*')} | ${meaning}`,
      );
      const save = translator(language)('control.save');
      if (controlOn(original, RegExp(`^${save}$`))) await ann.press(original, RegExp(`^${save}$`));
      await answers(await ann.run(channel, 'start', { category: list, rounds: 20, clue: true }), '```');
      for (const command of ['hint', 'stop', 'stats', 'leaderboard', 'help']) await ann.run(channel, command);
      await admin('words export', { name: list });
      await admin('words remove', { name: list });
    });
  });
});

test("Discord's limits hold in a server with 25 lists and 200 blocked members", async () => {
  const world = await openWorld();
  const { channel, run, upload } = world.server();
  const names = Array.from({ length: 25 }, (_, i) => `${i}`.padEnd(32, i % 2 ? '_' : 'ж'));
  for (const [minute, name] of names.entries()) {
    world.time = Date.now() + minute * 60_000;
    await answers(await upload(name, 'otter'), /Saved/);
  }
  for (let count = 0; count < 200; count++) await run('block', { member: world.player({ name: '*'.repeat(32) }) });
  for (const language of TRANSLATED_CODES) {
    const admin = world.player({ locale: LANGUAGES[language].locales[0] });
    await admin.run(channel, 'admin settings', { language, category: names[1] });
    await admin.run(channel, 'admin words list');
    await admin.run(channel, 'start', { category: '*'.repeat(6000), min_length: 1, max_length: 1 });
    await admin.autocomplete(channel, 'start', { category: '' });
  }
  expect(problemsIn(world)).toEqual([]);
});
