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
  isWiped?: boolean;
}

interface FormerRound {
  game: FormerGame;
  channelId?: string;
  scope: string;
  order?: { category: string };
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

function gameOf({ isWiped, ...game }: FormerGame) {
  const moves = game.moves.map((move) => ({ ...move, points: move.points ?? pointsOf(move, game) }));
  return { ...game, moves, ending: isWiped ? 'wiped' : game.ending };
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

/** Whether each of the servers' own lists is locked, by its scope and name. */
type Locks = Map<string, boolean>;

/** Format 1 had no kind, names or revision. No format noted whose list a round was on, so that goes by today's lists. */
function roundOf(former: FormerRound, locks: Locks) {
  const round = { revision: 0, names: {}, ...former, game: gameOf(former.game) };
  if (!former.channelId) return { ...round, kind: 'daily' };
  const { order, toldOfPause: _, ...rest } = withDelivery(round);
  const isLocked = order && locks.get(`${former.scope}/${order.category}`);
  return { ...rest, kind: 'channel', options: order, isOwnList: isLocked !== undefined, isLocked };
}

/** A row that is no round stays as it is, to be set aside when it is loaded. */
function converted(text: string, locks: Locks): string {
  try {
    return JSON.stringify(roundOf(JSON.parse(text), locks));
  } catch {
    return text;
  }
}

async function locksIn(db: Kysely<unknown>): Promise<Locks> {
  const { rows } = await sql<{ list: string; is_locked: number }>`
    select scope || '/' || name as list, is_locked from lists`.execute(db);
  return new Map(rows.map(({ list, is_locked }) => [list, is_locked === 1]));
}

export async function convertRounds(db: Kysely<unknown>): Promise<void> {
  // An older process that is still running then fails, rather than take these rounds for unreadable or write its own.
  await sql`alter table rounds rename column state to contents`.execute(db);
  const locks = await locksIn(db);
  for (let after = ''; ; ) {
    const { rows } = await sql<{ slot: string; contents: string }>`
      select slot, contents from rounds where slot > ${after} order by slot limit ${BATCH}`.execute(db);
    const last = rows.at(-1);
    if (!last) return;
    const values = rows.map(({ slot, contents }) => sql`(${slot}, ${converted(contents, locks)})`);
    await sql`update rounds set contents = batch.column2
      from (values ${sql.join(values)}) as batch where slot = batch.column1`.execute(db);
    after = last.slot;
  }
}
