import type { Database } from '../store/database.ts';
import type { Log } from '../support/log.ts';
import type { Meter } from '../support/meter.ts';
import type { Library } from '../words/library.ts';
import { Blocks } from './blocks.ts';
import { BoardRecords } from './board-records.ts';
import { Categories } from './categories.ts';
import { Daily } from './daily.ts';
import { Games } from './games.ts';
import { Notes } from './notes.ts';
import { Scores } from './scores.ts';
import { ServerLists } from './server-lists.ts';
import { ServerSettings } from './settings.ts';
import { Slots } from './slots.ts';
import { Turns } from './turns.ts';

export type UseCases = ReturnType<typeof createUseCases>;

interface Parts {
  database: Database;
  library: Library;
  meter: Meter;
  log: Log;
  now(): number;
  missPauseMs: number;
}

export function createUseCases({ database, library, meter, log, now, missPauseMs }: Parts) {
  const slots = new Slots(database, meter, log, now);
  const categories = new Categories(library);
  return {
    now,
    games: new Games(slots, categories),
    turns: new Turns(slots, missPauseMs),
    daily: new Daily(slots, library),
    scores: new Scores(database, now),
    settings: new ServerSettings(database, categories),
    lists: new ServerLists(database, library, now),
    blocks: new Blocks(database),
    records: new BoardRecords(database, slots),
    notes: new Notes(database),
  };
}
