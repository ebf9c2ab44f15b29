import { setTimeout as sleep } from 'node:timers/promises';
import {
  CloseCodes,
  type FetchingStrategyOptions,
  type IContextFetchingStrategy,
  type IIdentifyThrottler,
  type SessionInfo,
  WebSocketShard,
  WebSocketShardEvents,
  WebSocketShardStatus,
} from '@discordjs/ws';
import { GatewayCloseCodes, type GatewayDispatchPayload } from 'discord.js';
import { messageOf } from '../../support/errors.ts';
import type { Log } from '../../support/log.ts';

// Longer than the time-outs for the handshake and the greeting, which name their cause.
const MOST_UNREADY_SECONDS = 15;
const RESUME_TRIES = 2;
const LONGEST_PAUSE_MS = 15_000;
// Discord resets the token after 1,000 logins in a day, so a connection that keeps dropping waits longer each time.
const LONGEST_LOGIN_PAUSE_MS = 120_000;
const STEADY_MS = 120_000;

const pauseAfter = (failures: number, longestMs: number) => Math.min(500 * (2 ** failures - 1), longestMs);

export interface ShardTools {
  options: FetchingStrategyOptions;
  throttler: IIdentifyThrottler;
  log: Log;
  onDispatch(payload: GatewayDispatchPayload, shardId: number): void;
  /** Says whether the code is final. */
  onClose(code: number): boolean;
}

/**
 * Stays connected to the gateway. The library's own reconnecting never backs off or gives up on a session, so each of
 * its sockets is used for one connection, and replaced when that closes or stays unready.
 */
export class Shard {
  #socket: WebSocketShard | undefined;
  #session: SessionInfo | null = null;
  /** The next connection, or the check on this one. */
  #timer: NodeJS.Timeout | undefined;
  /** Connections that have ended since one was last ready, that one included. */
  #failures = 0;
  #isWaitingToLogIn = false;
  #hastyLogins = 0;
  #loggedInAt = -Infinity;

  constructor(
    private readonly id: number,
    private readonly tools: ShardTools,
  ) {}

  get isConnected(): boolean {
    return this.#socket?.status === WebSocketShardStatus.Ready;
  }

  connect(): void {
    const waitMs = pauseAfter(this.#failures, LONGEST_PAUSE_MS);
    this.tools.log.info({ shard: this.id, waitMs }, 'Connecting to the gateway');
    this.#timer = setTimeout(() => this.#openSocket(), waitMs);
  }

  async close(): Promise<void> {
    await this.#retireSocket()?.destroy();
  }

  #openSocket(): void {
    const { id, tools } = this;
    if (this.#session && this.#failures > RESUME_TRIES) {
      tools.log.warn({ shard: id }, 'The session could not be resumed, so a new one replaces it');
      this.#session = null;
    }
    const isCurrent = (): boolean => this.#socket === socket;
    const socket = new WebSocketShard(this.#contextFor(isCurrent), id)
      .on(WebSocketShardEvents.Dispatch, ({ data }) => tools.onDispatch(data, id))
      .on(WebSocketShardEvents.Ready, () => this.#onReady())
      .on(WebSocketShardEvents.Resumed, () => this.#onReady())
      .on(WebSocketShardEvents.Closed, ({ code }) => isCurrent() && this.#onClosed(code))
      .on(WebSocketShardEvents.Error, ({ error }) =>
        tools.log.warn({ shard: id }, `The gateway failed: ${messageOf(error)}`),
      );
    this.#socket = socket;
    this.#replaceIfUnready();
    // This rejects with an error that has been logged, and that a close follows.
    socket.connect().catch(() => {});
  }

  #contextFor(isCurrent: () => boolean): IContextFetchingStrategy {
    return {
      options: this.tools.options,
      // The library has no way to stop a socket between connections, other than to leave this question unanswered.
      retrieveSessionInfo: () => (isCurrent() ? this.#session : new Promise(() => {})),
      // A socket that has just closed still says whether its session can be resumed.
      updateSessionInfo: (_, session) => {
        if (isCurrent() || !this.#socket) this.#session = session;
      },
      waitForIdentify: (_, signal) => this.#waitToLogIn(signal),
    };
  }

  #retireSocket(): WebSocketShard | undefined {
    const socket = this.#socket;
    this.#socket = undefined;
    this.#failures++;
    clearTimeout(this.#timer);
    return socket;
  }

  #replaceIfUnready(): void {
    let unreadySeconds = 0;
    this.#timer = setInterval(() => {
      unreadySeconds = this.isConnected || this.#isWaitingToLogIn ? 0 : unreadySeconds + 1;
      if (unreadySeconds < MOST_UNREADY_SECONDS) return;
      this.tools.log.warn({ shard: this.id }, 'The connection did not become ready, so a new one replaces it');
      void this.close();
      this.connect();
    }, 1000);
  }

  async #waitToLogIn(signal: AbortSignal): Promise<void> {
    this.#hastyLogins = performance.now() - this.#loggedInAt < STEADY_MS ? this.#hastyLogins + 1 : 0;
    const waitMs = pauseAfter(this.#hastyLogins, LONGEST_LOGIN_PAUSE_MS);
    if (waitMs > 0) this.tools.log.warn({ shard: this.id, waitMs }, 'Waiting before logging in again');
    this.#isWaitingToLogIn = true;
    try {
      await sleep(waitMs, undefined, { signal });
      await this.tools.throttler.waitForIdentify(this.id, signal);
      this.#loggedInAt = performance.now();
    } finally {
      this.#isWaitingToLogIn = false;
    }
  }

  #onReady(): void {
    this.#failures = 0;
    this.tools.log.info({ shard: this.id }, 'Connected to the gateway');
  }

  #onClosed(code: number): void {
    this.#retireSocket();
    if (this.tools.onClose(code)) return;
    const about = { shard: this.id, code };
    // The library closes with a code of its own when Discord asks it to connect again, which is routine.
    if (code in CloseCodes) this.tools.log.info(about, 'Reconnecting to the gateway');
    else this.tools.log.warn(about, `The gateway closed (${code} ${GatewayCloseCodes[code] ?? 'ConnectionLost'})`);
    this.connect();
  }
}
