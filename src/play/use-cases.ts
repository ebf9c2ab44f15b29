import type { Database } from '../store/engine/database.ts';
import { Alarm } from '../support/alarm.ts';
import type { Log } from '../support/log.ts';
import type { Meter } from '../support/meter.ts';
import type { Library } from '../words/library.ts';
import { Blocks } from './blocks.ts';
import { BoardRecords } from './board-records.ts';
import { Categories } from './categories.ts';
import { Daily } from './daily.ts';
import { Games } from './games.ts';
import { ListImports } from './list-imports.ts';
import { Metadata } from './metadata.ts';
import { Scores } from './scores.ts';
import { ServerLists } from './server-lists.ts';
import { Servers } from './servers.ts';
import { ServerSettings } from './settings.ts';
import { Slots } from './slots.ts';
import { Solo } from './solo.ts';
import { Turns } from './turns.ts';
import { Upkeep } from './upkeep.ts';

export type UseCases = ReturnType<typeof createUseCases>;

interface Parts {
  database: Database;
  library: Library;
  meter: Meter;
  log: Log;
  now(): number;
  missPauseMs: number;
}

// Long enough for a write that was given up, or another process's part in the same event, to finish.
const WATCH_MS = 30_000;

export function createUseCases({ database, library, meter, log, now, missPauseMs }: Parts) {
  const alarms = { timeOuts: new Alarm(now), boards: new Alarm(now) };
  const wake = () => {
    for (const alarm of [alarms.timeOuts, alarms.boards]) alarm.ring(WATCH_MS);
  };
  const slots = new Slots(database, meter, log, now, wake);
  const categories = new Categories(library);
  const turns = new Turns(slots, missPauseMs);
  const settings = new ServerSettings(database, categories);
  const blocks = new Blocks(database, slots);
  const lists = new ServerLists(database, library);
  return {
    now,
    alarms,
    wake,
    turns,
    settings,
    blocks,
    /** Reads again what is kept in memory, which another process may have changed. */
    refresh: () => Promise.all([blocks.refresh(), settings.refresh()]),
    games: new Games(slots, categories, blocks),
    daily: new Daily(slots, library),
    solo: new Solo(slots, categories),
    scores: new Scores(database, now, wake),
    lists,
    imports: new ListImports(lists, now),
    servers: new Servers(database, now),
    upkeep: new Upkeep(database, turns, now),
    records: new BoardRecords(database, slots),
    metadata: new Metadata(database),
  };
}
