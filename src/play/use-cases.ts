import type { Database } from '../store/database.ts';
import type { Meter } from '../support/meter.ts';
import type { Library } from '../words/library.ts';
import { Categories } from './categories.ts';
import { Daily } from './daily.ts';
import { Games } from './games.ts';
import { Scores } from './scores.ts';
import { ServerLists } from './server-lists.ts';
import { ServerSettings } from './settings.ts';
import { Slots } from './slots.ts';
import { Turns } from './turns.ts';

export type UseCases = ReturnType<typeof createUseCases>;

export function createUseCases(database: Database, library: Library, meter: Meter, now: () => number) {
  const slots = new Slots(database, meter, now);
  const categories = new Categories(library);
  return {
    games: new Games(slots, categories),
    turns: new Turns(slots),
    daily: new Daily(slots, library),
    scores: new Scores(database, now),
    settings: new ServerSettings(database, categories),
    lists: new ServerLists(database, library, now),
  };
}
