import { missHolding } from '../game/fair-play.ts';
import type { Game, Move } from '../game/game.ts';
import { isContender } from '../game/match.ts';
import { type Action, act, hasTimedOut, skip, stop } from '../game/moves.ts';
import { isRefusal } from '../game/refusal.ts';
import { beatenBy } from '../game/solving.ts';
import { echoOf } from '../game/spelling.ts';
import { promisedBy, withBoard } from '../round/delivery.ts';
import { rightsOf } from '../round/rights.ts';
import { awaitsNextRound, type ChannelRound, holdsSlot, isInLaterRound, type Round } from '../round/round.ts';
import type { Sql } from '../store/schema.ts';
import { ageOf } from '../support/clock.ts';
import { isNewer } from '../support/ids.ts';
import type { Message } from '../text/catalogue.ts';
import { guessOf } from '../text/describe.ts';
import { translator } from '../text/translate.ts';
import { isObscene } from '../words/blocklist.ts';
import type { Origin } from './origin.ts';
import { hasOpenPrivateBoard, isPrivateId, slotOf } from './private-boards.ts';
import type { Decision, Outcome, Slots } from './slots.ts';

const BOARD_MOVE_MS = 10_000;

const nameIn = ({ names }: Round, player: string, { language }: Origin) =>
  names[player] ?? translator(language)('someone');

/** A command from before the game began was not meant for it. */
const isMeantFor = ({ id }: Round, eventId: string, roundId?: string) =>
  roundId ? id === roundId : !isNewer(id, eventId);

async function noGame(sql: Sql, origin: Origin): Promise<Message> {
  return { code: (await hasOpenPrivateBoard(sql, origin)) ? 'onlyPrivateOpen' : 'noGame' };
}

function timedOut(round: Round): Round {
  if (awaitsNextRound(round)) return { ...round, match: { ...round.match, ending: 'timedOut' } };
  return { ...round, game: { ...round.game, ending: 'timedOut' } };
}

/** A wrong word is echoed without its digits and punctuation, so that form is judged too. */
function screened(action: Action, { language }: Game, { isMuted }: Origin): Action {
  if (action.kind !== 'guess' || action.text.length === 1) return action;
  const forms = [action.text, echoOf(action.text, language)];
  return { hidesText: isMuted || forms.some((text) => isObscene(text, language)), ...action };
}

/** The board explains the pause to those who tap, and a typed guess is told privately. */
function paused(round: ChannelRound, miss: Move, origin: Origin): Decision {
  if (origin.isTap) return { ...round, pausedBy: miss.kind === 'hint' ? 'hint' : 'miss' };
  const player = nameIn(round, miss.player, origin);
  if (miss.kind === 'hint') return { code: 'justHinted', player };
  return { code: 'justMissed', player, guess: guessOf(miss, round.game.language) };
}

/** What happens to a game under way. */
export class Turns {
  constructor(
    private readonly slots: Slots,
    private readonly missPauseMs: number,
  ) {}

  /** Acts on the game that a control names, or without `roundId` on the channel's. */
  take(origin: Origin, action: Action, roundId?: string): Promise<Outcome> {
    return this.slots.change(slotOf(origin, roundId), origin.id, async (round, sql) => {
      const isMeant = round && isMeantFor(round, origin.id, roundId);
      const tooLate = round && this.#tooLate(round, origin, action);
      if (tooLate) return tooLate;
      if (isMeant && !round.game.ending) return this.#move(round, origin, action);
      if (isMeant && awaitsNextRound(round)) return { code: 'matchRunning' };
      if (isInLaterRound(round)) return { code: 'roundBegun' };
      if (roundId) return { code: isPrivateId(roundId) ? 'privateOver' : 'gameOver' };
      return noGame(sql, origin);
    });
  }

  stop(origin: Origin): Promise<Outcome> {
    const { id, channelId, player, isModerator } = origin;
    return this.slots.change(channelId, id, (round, sql) => {
      if (!holdsSlot(round) || round.kind !== 'channel') return noGame(sql, origin);
      if (!isMeantFor(round, id) && !isInLaterRound(round)) return { code: 'noGame' };
      const now = this.slots.now();
      if (!rightsOf(round, origin, now).mayStop) return { code: round.isLocked ? 'hostOnly' : 'cannotStop' };
      if (!awaitsNextRound(round)) return { ...round, game: stop(round.game, player, isModerator, now) };
      return { ...round, game: { ...round.game, stoppedAt: now }, match: { ...round.match, ending: 'stopped' } };
    });
  }

  skip(origin: Origin): Promise<Outcome> {
    return this.slots.change(origin.channelId, origin.id, (round) => {
      const now = this.slots.now();
      const maySkip = round?.kind === 'channel' && isMeantFor(round, origin.id) && rightsOf(round, origin, now).maySkip;
      if (maySkip) return { ...round, game: skip(round.game, now) };
      return { code: origin.isModerator ? 'nothingToSkip' : 'cannotSkip' };
    });
  }

  timeOut(slot: string, idleMs: number): Promise<Outcome> {
    return this.slots.change(slot, undefined, (round) =>
      holdsSlot(round) && hasTimedOut(round.game, idleMs, this.slots.now()) ? timedOut(round) : { code: 'noGame' },
    );
  }

  claimBoardMove(origin: Origin, roundId?: string): Promise<Outcome> {
    return this.slots.change(origin.channelId, origin.id, (round) => {
      const isMovable = holdsSlot(round) && round.kind === 'channel' && isMeantFor(round, origin.id, roundId);
      if (!isMovable) return { code: isInLaterRound(round) ? 'roundBegun' : roundId ? 'gameOver' : 'noGame' };
      const now = this.slots.now();
      if (ageOf(round.delivery.movedAt ?? -Infinity, now) < BOARD_MOVE_MS) return { code: 'boardJustMoved' };
      return { ...round, delivery: withBoard({ ...round.delivery, movedAt: now }, promisedBy(origin.address)) };
    });
  }

  #move(round: Round, origin: Origin, action: Action): Decision {
    const { player, name, at, address } = origin;
    // Idle games are left to the sweep, but a daily game must not take one move after its hour of grace.
    if (hasTimedOut(round.game, Infinity, this.slots.now())) return timedOut(round);
    if (round.kind === 'channel' && round.match && !isContender(round.match, player)) return { code: 'notTied' };
    const game = act(round.game, player, screened(action, round.game, origin), this.slots.now());
    if (isRefusal(game)) return game;
    const move = game.moves.at(-1);
    const miss = move && missHolding(round.game, move, at, this.missPauseMs);
    if (miss && round.kind === 'channel') return paused(round, miss, origin);
    const names = round.names[player] === name ? round.names : { ...round.names, [player]: name };
    if (round.kind !== 'channel') return { ...round, game, names };
    const delivery = { ...round.delivery, isOutOfReach: !address.canPost };
    return { ...round, game, names, delivery, pausedBy: undefined };
  }

  #tooLate(round: Round, origin: Origin, action: Action): Message | undefined {
    const before = round.kind === 'channel' ? round.match?.earlier.at(-1) : undefined;
    if (action.kind !== 'guess' || action.text.length === 1) return undefined;
    const first = beatenBy(action.text, round.game, before, this.slots.now());
    return first && first !== origin.player ? { code: 'tooLate', player: nameIn(round, first, origin) } : undefined;
  }
}
