import { setTimeout as sleep } from 'node:timers/promises';
import {
  type FetchingStrategyOptions,
  type IIdentifyThrottler,
  type SessionInfo,
  WebSocketShard,
  WebSocketShardDestroyRecovery,
  WebSocketShardEvents,
  WebSocketShardStatus,
} from '@discordjs/ws';
import { GatewayCloseCodes, type GatewayDispatchPayload } from 'discord.js';
import { messageOf } from '../../support/errors.ts';
import type { Log } from '../../support/log.ts';

const RESUME_MS = 15_000;
const LONGEST_PAUSE_MS = 15_000;
// Discord resets the token after 1,000 logins in a day, so a connection that keeps dropping waits longer each time.
const LONGEST_LOGIN_PAUSE_MS = 120_000;
const STEADY_MS = 120_000;
const NEVER = new Promise<never>(() => {});

const pauseAfter = (failures: number, longestMs: number) => Math.min(500 * (2 ** failures - 1), longestMs);

export interface ShardTools {
  options: FetchingStrategyOptions;
  throttler: IIdentifyThrottler;
  log: Log;
  onDispatch(payload: GatewayDispatchPayload, shardId: number): void;
  /** Says whether the code is final. */
  onClose(code: number): boolean;
}

/** One connection to the gateway. The library reconnects by itself, but never backs off or gives up on a session. */
export class Shard {
  readonly #socket: WebSocketShard;
  #session: SessionInfo | null = null;
  #resumeTimer: NodeJS.Timeout | undefined;
  #failedConnections = 0;
  #hastyLogins = 0;
  #loggedInAt = 0;
  #attempt = 0;
  #isClosed = false;

  constructor(
    private readonly id: number,
    private readonly tools: ShardTools,
  ) {
    const context = {
      options: tools.options,
      retrieveSessionInfo: () =>
        this.#socket.status === WebSocketShardStatus.Idle ? this.#beforeConnecting() : this.#session,
      updateSessionInfo: (_: number, session: SessionInfo | null) => {
        this.#session = session;
      },
      waitForIdentify: (_: number, signal: AbortSignal) => this.#beforeLoggingIn(signal),
    };
    this.#socket = new WebSocketShard(context, id)
      .on(WebSocketShardEvents.Dispatch, ({ data }) => tools.onDispatch(data, id))
      .on(WebSocketShardEvents.Ready, () => this.#onConnected())
      .on(WebSocketShardEvents.Resumed, () => this.#onConnected())
      .on(WebSocketShardEvents.Closed, ({ code }) => this.#onClosed(code))
      .on(WebSocketShardEvents.Error, ({ error }) =>
        tools.log.warn({ shard: id }, `The gateway failed: ${messageOf(error)}`),
      );
  }

  get isConnected(): boolean {
    return this.#socket.status === WebSocketShardStatus.Ready;
  }

  connect(): void {
    // This rejects at the first error, which is logged, while the library goes on trying.
    this.#socket.connect().catch(() => {});
  }

  close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#resumeTimer);
    return this.#socket.destroy();
  }

  /** The library asks for the session just before it connects, which is the one place where it can be made to wait. */
  async #beforeConnecting(): Promise<SessionInfo | null> {
    const attempt = ++this.#attempt;
    const waitMs = pauseAfter(this.#failedConnections++, LONGEST_PAUSE_MS);
    if (!this.#isClosed) this.tools.log.info({ shard: this.id, waitMs }, 'Connecting to the gateway');
    await sleep(waitMs);
    return this.#isClosed || attempt !== this.#attempt ? NEVER : this.#session;
  }

  async #beforeLoggingIn(signal: AbortSignal): Promise<void> {
    this.#hastyLogins = Date.now() - this.#loggedInAt < STEADY_MS ? this.#hastyLogins + 1 : 0;
    const waitMs = pauseAfter(this.#hastyLogins, LONGEST_LOGIN_PAUSE_MS);
    if (waitMs > 0) this.tools.log.warn({ shard: this.id, waitMs }, 'Waiting before logging in again');
    await sleep(waitMs, undefined, { signal });
    await this.tools.throttler.waitForIdentify(this.id, signal);
    this.#loggedInAt = Date.now();
  }

  #onConnected(): void {
    clearTimeout(this.#resumeTimer);
    this.#resumeTimer = undefined;
    this.#failedConnections = 0;
    this.tools.log.info({ shard: this.id }, 'Connected to the gateway');
  }

  #onClosed(code: number): void {
    if (this.#isClosed || this.tools.onClose(code)) return;
    this.tools.log.warn({ shard: this.id, code }, `The gateway closed (${code} ${GatewayCloseCodes[code] ?? ''})`);
    this.#resumeTimer ??= setTimeout(() => this.#abandonSession(), RESUME_MS);
  }

  #abandonSession(): void {
    if (!this.#session) return;
    this.tools.log.warn({ shard: this.id }, 'The session could not be resumed, so a new one replaces it');
    this.#session = null;
    // A connection still being made is left to fail by itself, as the library cannot end one cleanly.
    if (this.#socket.status !== WebSocketShardStatus.Resuming) return;
    void this.#socket.destroy({ recover: WebSocketShardDestroyRecovery.Reconnect });
  }
}
