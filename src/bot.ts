import { GatewayDispatchEvents } from 'discord.js';
import type { Config } from './config.ts';
import { Boards } from './discord/board/boards.ts';
import { inviteLink, registerCommands } from './discord/install.ts';
import { Router } from './discord/router.ts';
import { Api } from './discord/transport/api.ts';
import { Gateway } from './discord/transport/gateway.ts';
import { Membership } from './discord/transport/membership.ts';
import type { Monitor } from './ops/monitor.ts';
import { Upkeep } from './play/upkeep.ts';
import { createUseCases } from './play/use-cases.ts';
import { Database } from './store/database.ts';
import type { Log } from './support/log.ts';
import { type Meter, NO_METER } from './support/meter.ts';
import type { Shards } from './support/shards.ts';
import { Tasks } from './support/tasks.ts';
import { within } from './support/waiting.ts';
import { describeProblem } from './text/report.ts';
import { Library } from './words/library.ts';

const SECOND_MS = 1000;
const MINUTE_MS = 60_000;
const HOUR_MS = 3_600_000;
const SHUTDOWN_MS = 11_000;

/** Wires the parts together, starts them and stops them. */
export class Bot {
  readonly gateway: Gateway;
  readonly #tasks: Tasks;
  #database: Database | undefined;
  #monitor: Monitor | undefined;
  #boards: Boards | undefined;

  constructor(
    private readonly config: Config,
    private readonly log: Log,
    private readonly now: () => number = Date.now,
  ) {
    this.gateway = new Gateway(config, log);
    this.#tasks = new Tasks(log);
  }

  async start(): Promise<void> {
    const { config, log, now } = this;
    const tasks = this.#tasks;
    const library = await Library.open(config.wordsDir, (...problem) => log.warn(describeProblem(...problem)));
    const database = await Database.open(config.databaseUrl);
    this.#database = database;
    const meter = await this.#startMonitor(database);
    const api = new Api(config, log, meter);
    const useCases = createUseCases({ database, library, meter, log, now, missPauseMs: config.missPauseMs });
    const refresh = () => Promise.all([useCases.blocks.refresh(), useCases.settings.refresh()]);
    await refresh();
    const boards = new Boards({ api, records: useCases.records, settings: useCases.settings, tasks });
    this.#boards = boards;
    const router = new Router({ boards, ...useCases }, api, tasks, meter);
    const membership = new Membership();
    const { applicationId, shards } = await this.gateway.connect(api, (event, shard) =>
      event.t === GatewayDispatchEvents.InteractionCreate ? router.receive(event.d) : membership.receive(event, shard),
    );
    log.info(`Invite the bot to a server: ${inviteLink(applicationId)}`);
    tasks.repeat('learn of blocks and settings', MINUTE_MS, refresh);
    this.#scheduleUpkeep(new Upkeep(database, useCases.turns, shards, now), boards, membership, shards);
    const registered = shards.ids.includes(0) && registerCommands(api, useCases.notes, applicationId, config.guildId);
    // Registering can wait for hours, in which the gateway may close for good.
    await Promise.race([registered, this.gateway.failure.then((error) => Promise.reject(error))]);
    log.info('Ready');
  }

  /** Takes no more events, finishes those in flight, and lets go of everything. What is left undrawn stays owed. */
  async stop(): Promise<void> {
    const briefly = (purpose: string, work?: Promise<unknown>) =>
      work && within(SECOND_MS, this.#tasks.run(purpose, work));
    await briefly('leave the gateway', this.gateway.disconnect());
    await within(SHUTDOWN_MS, this.#tasks.finish());
    await briefly('note the boards that are drawn', this.#boards?.release(0));
    this.#monitor?.close();
    await briefly('close the database', this.#database?.close());
  }

  async #startMonitor(database: Database): Promise<Meter> {
    if (!this.config.metrics) return NO_METER;
    const { startMonitor } = await import('./ops/monitor.ts');
    const probe = () => database.probe(Date.now() + SECOND_MS).then(() => true);
    this.#monitor = await startMonitor(this.config.metrics, async () => ({
      database: (await within(SECOND_MS, this.#tasks.run('write to the database', probe()))) ?? false,
      gateway: this.gateway.isConnected,
    }));
    return this.#monitor.meter;
  }

  #scheduleUpkeep(upkeep: Upkeep, boards: Boards, membership: Membership, shards: Shards): void {
    const tasks = this.#tasks;
    membership.onChange = (guildId, isPresent) => tasks.run('note a server', upkeep.notePresence([guildId], isPresent));
    tasks.repeat('end overdue games', SECOND_MS, () => upkeep.endOverdueGames(this.config.idleMs));
    tasks.repeat('draw owed boards', SECOND_MS / 2, () => boards.drawOwed(shards));
    tasks.repeat('release idle boards', SECOND_MS, () => boards.release());
    tasks.repeat('review servers', HOUR_MS, () => upkeep.reviewServers(membership.guilds));
    tasks.repeat('erase outdated data', HOUR_MS, () => upkeep.eraseOutdated());
  }
}
