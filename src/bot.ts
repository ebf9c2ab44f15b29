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
import { Tasks } from './support/tasks.ts';
import { within } from './support/waiting.ts';
import { describeProblem } from './text/report.ts';
import { Library } from './words/library.ts';

const HOUR_MS = 3_600_000;
const PROBE_MS = 1000;
const SHUTDOWN_MS = 12_000;

/** Wires the parts together, starts them and stops them. */
export class Bot {
  readonly gateway: Gateway;
  readonly #tasks: Tasks;
  #database: Database | undefined;
  #monitor: Monitor | undefined;

  constructor(
    private readonly config: Config,
    private readonly log: Log,
    private readonly now: () => number = Date.now,
  ) {
    this.gateway = new Gateway(config, log);
    this.#tasks = new Tasks(log);
  }

  async start(): Promise<void> {
    const { config, log, gateway } = this;
    const library = await Library.open(config.wordsDir, (...problem) => log.warn(describeProblem(...problem)));
    this.#database = await Database.open(config.databaseUrl);
    const meter = await this.#startMonitor(this.#database);
    const api = new Api(config, log, meter);
    const useCases = createUseCases(this.#database, library, meter, this.now);
    const boards = new Boards({ api, turns: useCases.turns, tasks: this.#tasks });
    const router = new Router({ boards, ...useCases }, api, this.#tasks, meter);
    gateway.onInteraction((interaction) => router.receive(interaction));
    const membership = new Membership(gateway);
    const { applicationId, shards } = await gateway.connect();
    this.#scheduleUpkeep(new Upkeep(this.#database, useCases.turns, shards, this.now), boards, membership);
    if (shards.ids.includes(0)) await registerCommands(api, applicationId, config.guildId);
    log.info(`Ready. Invite the bot to a server: ${inviteLink(applicationId)}`);
  }

  /** Takes no more events, finishes those in flight, and lets go of everything. */
  async stop(): Promise<void> {
    await within(PROBE_MS, this.gateway.disconnect());
    await within(SHUTDOWN_MS, this.#tasks.finish());
    this.#monitor?.close();
    if (this.#database) await within(PROBE_MS, this.#database.close());
  }

  async #startMonitor(database: Database): Promise<Meter> {
    if (!this.config.metrics) return NO_METER;
    const { startMonitor } = await import('./ops/monitor.ts');
    const probe = () => database.probe(Date.now() + PROBE_MS).then(() => true);
    this.#monitor = await startMonitor(this.config.metrics, async () => ({
      database: (await within(PROBE_MS, probe())) ?? false,
      gateway: this.gateway.isConnected,
    }));
    return this.#monitor.meter;
  }

  #scheduleUpkeep(upkeep: Upkeep, boards: Boards, membership: Membership): void {
    const tasks = this.#tasks;
    membership.onChange = (guildId, isPresent) => tasks.run('note a server', upkeep.notePresence([guildId], isPresent));
    tasks.repeat('end overdue games', 1000, () =>
      upkeep.endOverdueGames(this.config.idleMs, (round) => round.kind === 'channel' && boards.show(round)),
    );
    tasks.repeat('drop idle boards', 2000, async () => boards.dropIdle(Date.now()));
    tasks.repeat('review servers', HOUR_MS, () => upkeep.reviewServers(membership.guilds));
    tasks.repeat('erase outdated data', HOUR_MS, () => upkeep.eraseOutdated());
  }
}
