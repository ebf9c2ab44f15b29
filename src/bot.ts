import type { Server } from 'node:http';
import { resolve } from 'node:path';
import { GatewayDispatchEvents } from 'discord.js';
import type { Config } from './config.ts';
import { Boards, SWEEP } from './discord/board/boards.ts';
import { Installer, inviteLink } from './discord/install.ts';
import { Router } from './discord/router.ts';
import { Api } from './discord/transport/api.ts';
import { Gateway } from './discord/transport/gateway.ts';
import { Membership } from './discord/transport/membership.ts';
import type { Monitor } from './ops/monitor.ts';
import { answerOnPort } from './ops/port.ts';
import { createUseCases, type UseCases } from './play/use-cases.ts';
import { Database } from './store/engine/database.ts';
import { isMissingFile } from './store/engine/url.ts';
import { deadlineIn } from './support/clock.ts';
import type { SetupError } from './support/errors.ts';
import type { Log } from './support/log.ts';
import { type Meter, NO_METER } from './support/meter.ts';
import type { Shards } from './support/shards.ts';
import { Tasks } from './support/tasks.ts';
import { within } from './support/waiting.ts';
import { describeProblem } from './text/report.ts';
import { Library } from './words/library.ts';

const SECOND_MS = 1000;
const HOUR_MS = 3_600_000;
const SHUTDOWN_MS = 11_000;

/** Wires the parts together, starts them and stops them. */
export class Bot {
  readonly gateway: Gateway;
  #fail: (error: SetupError) => void = () => {};
  /** Settles when the bot cannot go on until a person has put something right. */
  readonly failure = new Promise<SetupError>((resolve) => {
    this.#fail = resolve;
  });
  readonly #tasks: Tasks;
  readonly #membership = new Membership();
  #database: Database | undefined;
  #monitor: Monitor | undefined;
  #port: Server | undefined;
  #boards: Boards | undefined;

  constructor(
    private readonly config: Config,
    private readonly log: Log,
    private readonly now: () => number = Date.now,
  ) {
    this.gateway = new Gateway(config, log);
    this.#tasks = new Tasks(log);
    void this.gateway.failure.then(this.#fail);
  }

  /** `invite` is given the link as soon as it is known, since registering the commands can take long. */
  async start(invite: (link: string) => void): Promise<void> {
    const { config, log, now } = this;
    const tasks = this.#tasks;
    const database = await this.#openDatabase();
    const library = await Library.open(config.wordsDir, (...problem) => log.warn(describeProblem(...problem)));
    const meter = await this.#startMonitor(database);
    if (config.port) this.#port = await answerOnPort(config.port, () => this.gateway.isConnected, log);
    const api = new Api(config, log, meter);
    const useCases = createUseCases({ database, library, meter, log, now, missPauseMs: config.missPauseMs });
    await useCases.refresh();
    const boards = new Boards({ api, tasks, ...useCases });
    this.#boards = boards;
    const router = new Router({ boards, ...useCases }, { api, tasks, meter, membership: this.#membership });
    const { applicationId, shards } = await this.gateway.connect(api, (event, shard) => {
      if (event.t === GatewayDispatchEvents.InteractionCreate) router.receive(event.d);
      else this.#membership.receive(event, shard);
      // A new session has missed events, which another process may have taken.
      if (event.t === GatewayDispatchEvents.Ready) useCases.wake();
    });
    invite(inviteLink(applicationId));
    this.#scheduleUpkeep(useCases, boards, shards);
    if (shards.ids.includes(0))
      await this.#install(new Installer(api, useCases.metadata, log, applicationId, config.guildId));
    log.info('Ready');
  }

  /** Takes no more events, finishes those in flight, and lets go of everything. What is left undrawn stays owed. */
  async stop(): Promise<void> {
    const briefly = (purpose: string, work?: Promise<unknown>) =>
      work && within(SECOND_MS, this.#tasks.run(purpose, work));
    await briefly('leave the gateway', this.gateway.disconnect());
    await within(SHUTDOWN_MS, this.#tasks.finish());
    await briefly('note the boards that are drawn', this.#boards?.settle());
    this.#monitor?.close();
    this.#port?.close().closeAllConnections();
    await this.#database?.close();
  }

  async #openDatabase(): Promise<Database> {
    const { databaseUrl } = this.config;
    const isNewFile = isMissingFile(databaseUrl);
    const onWait = (why: string) => this.log.warn(why);
    this.#database = await Database.open(databaseUrl, { mustTakeWrites: true, onWait, onLoss: this.#fail });
    if (isNewFile) {
      this.log.info(
        `Created a new database at ${resolve(databaseUrl)}, since that file was missing or empty. Some hosts wipe ` +
          'their disks at each restart or deploy: there, set DATABASE_URL to a path on a lasting volume, or to a postgres:// URL.',
      );
    }
    return this.#database;
  }

  async #startMonitor(database: Database): Promise<Meter> {
    if (!this.config.metrics) return NO_METER;
    const { startMonitor } = await import('./ops/monitor.ts');
    const probe = () => database.probe(deadlineIn(SECOND_MS)).then(() => true);
    this.#monitor = await startMonitor(this.config.metrics, async () => ({
      database: (await within(SECOND_MS, this.#tasks.run('write to the database', probe()))) ?? false,
      gateway: this.gateway.isConnected,
    }));
    return this.#monitor.meter;
  }

  /** The owner may change the application's settings at any time, and no event tells of it. */
  async #install(installer: Installer): Promise<void> {
    // Registering can wait for hours, in which the gateway may close for good.
    await Promise.race([installer.install(), this.gateway.failure.then((error) => Promise.reject(error))]);
    this.#tasks.repeat('register the commands', HOUR_MS, () => installer.install(), { startsNow: false });
  }

  #scheduleUpkeep({ alarms, servers, upkeep, refresh, wake }: UseCases, boards: Boards, shards: Shards): void {
    const tasks = this.#tasks;
    const membership = this.#membership;
    membership.onChange = (guildId, isMember) =>
      tasks.run('note a server', servers.noteMembership([guildId], isMember));
    // Another process may have ended a game first, and left its board undrawn.
    const endOverdueGames = () =>
      upkeep.endOverdueGames(shards, this.config.idleMs).finally(() => alarms.boards.ring());
    tasks.repeat('end overdue games', SECOND_MS, () => alarms.timeOuts.runIfDue(endOverdueGames));
    tasks.repeat('draw owed boards', SWEEP.everyMs, async () => {
      await boards.settle();
      await alarms.boards.runIfDue(() => boards.drawOwed(shards));
    });
    tasks.repeat('review servers', HOUR_MS, () => servers.review(membership.guilds, shards));
    tasks.repeat('erase outdated data', HOUR_MS, () => upkeep.eraseOutdated());
    tasks.repeat('learn what other processes stored', HOUR_MS, () => refresh().then(wake));
  }
}
