import type { Database } from '../store/engine/database.ts';
import { parseJson, type Registration, registrationSchema } from '../store/json.ts';
import { loadMetadata, saveMetadata } from '../store/metadata.ts';

/** What the bot keeps about itself. */
export class Metadata {
  constructor(private readonly database: Database) {}

  async registration(): Promise<Registration | undefined> {
    const text = await this.database.run((sql) => loadMetadata(sql, 'commands'));
    return text ? parseJson(registrationSchema, text) : undefined;
  }

  saveRegistration(registration: Registration): Promise<void> {
    return this.database.run((sql) => saveMetadata(sql, 'commands', JSON.stringify(registration)));
  }
}
