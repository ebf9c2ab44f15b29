import { type Kysely, sql } from 'kysely';

// Migration 008 turns the rounds of formats 1 to 4 into format 5. Like any released migration it is never edited, so it
// uses none of the bot's own types or rules.

const BATCH = 200;

/** The 19 commonest letters of each language that formats 1 and 2 had. */
const COMMONEST: Record<string, string> = {
  en: 'eariotnslcudpmhgbfy',
  es: 'aeorinlctsdumpbgvfh',
  fr: 'eraiotnlucspmdgbfvh',
  de: 'enrasitlhucgmokbfdp',
  pt: 'aoreictnlsdmupbghvf',
  ru: 'аоеркинтлспвумдбьгя',
};

interface FormerMove {
  kind: string;
  letters: string;
  cells: number;
  points?: number;
}

interface FormerGame {
  language: string;
  moves: FormerMove[];
  ending?: string;
}

interface FormerRound {
  game: FormerGame;
  channelId?: string;
  order?: object;
  toldOfPause?: unknown;
  boardId?: string;
  boardToken?: object;
  poster?: { id: string };
  formerPosters?: { id: string }[];
  formerBoardIds?: string[];
  formerBoardTokens?: Record<string, object>;
  lostBoardIds?: string[];
  isOutOfReach?: boolean;
  boardMovedAt?: number;
}

/** Formats 1 and 2 stored no points. A game that ended under them showed a point a cell; a running one showed none. */
function pointsOf({ kind, letters, cells }: FormerMove, { ending, language }: FormerGame): number {
  if (kind === 'hint') return 0;
  if (ending) return cells;
  if (cells === 0) return -1;
  const rank = COMMONEST[language]?.indexOf(letters) ?? -1;
  if (rank < 0) return 3;
  return rank < 9 ? 1 : 2;
}

function gameOf(game: FormerGame) {
  return { ...game, moves: game.moves.map((move) => ({ ...move, points: move.points ?? pointsOf(move, game) })) };
}

/** Boards were flat fields of their round. */
function withDelivery(round: FormerRound) {
  const { boardId, boardToken, formerBoardIds = [], formerBoardTokens, lostBoardIds = [], ...unposted } = round;
  const { poster, formerPosters = [], isOutOfReach, boardMovedAt, ...rest } = unposted;
  const messages = formerBoardIds.concat(boardId ?? []).map((id) => ({
    state: lostBoardIds.includes(id) ? 'lost' : 'posted',
    id,
    token: id === boardId ? boardToken : formerBoardTokens?.[id],
  }));
  const promised = formerPosters
    .concat(poster ?? [])
    .map((address) => ({ state: 'promised', id: address.id, address }));
  const boards = [...messages, ...promised].sort((a, b) => Number(BigInt(a.id) - BigInt(b.id)));
  return { ...rest, delivery: { boards, isOutOfReach, movedAt: boardMovedAt } };
}

/** Format 1 had no kind, names or revision. */
function roundOf(former: FormerRound) {
  const round = { revision: 0, names: {}, ...former, game: gameOf(former.game) };
  if (!former.channelId) return { ...round, kind: 'daily' };
  const { order, toldOfPause: _, ...rest } = withDelivery(round);
  return { ...rest, kind: 'channel', options: order };
}

/** A row that is no round stays as it is, to be set aside when it is loaded. */
function converted(text: string): string {
  try {
    return JSON.stringify(roundOf(JSON.parse(text)));
  } catch {
    return text;
  }
}

export async function convertRounds(db: Kysely<unknown>): Promise<void> {
  // An older process that is still running then fails, rather than take these rounds for unreadable or write its own.
  await sql`alter table rounds rename column state to contents`.execute(db);
  for (let after = ''; ; ) {
    const { rows } = await sql<{ slot: string; contents: string }>`
      select slot, contents from rounds where slot > ${after} order by slot limit ${BATCH}`.execute(db);
    const last = rows.at(-1);
    if (!last) return;
    const values = rows.map(({ slot, contents }) => sql`(${slot}, ${converted(contents)})`);
    await sql`update rounds set contents = batch.column2
      from (values ${sql.join(values)}) as batch where slot = batch.column1`.execute(db);
    after = last.slot;
  }
}
