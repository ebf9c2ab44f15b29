import { isTranslated, LANGUAGE_CODES, TRANSLATED_CODES } from '../game/languages.ts';
import { PROGRAM } from '../installation.ts';

export const USAGE = `Usage:
  ${PROGRAM}
      Run the Discord bot. Settings come from the environment or .env
  ${PROGRAM} play [options]
      Play in the terminal
      --words FILE         Your own list, instead of a category
      --category NAME      general (the default), random, animals, food…
      --difficulty LEVEL   easy, medium, hard or evil
      --language CODE      ${TRANSLATED_CODES.join(', ')}; en by default. With your own words also
                           ${LANGUAGE_CODES.filter((code) => !isTranslated(code)).join(', ')}
      --lives N            3 to 10; 7 by default
      --min-length N, --max-length N
  ${PROGRAM} words check FILE [--language CODE]
      Show how a word file is read
  ${PROGRAM} database backup FILE
      Write a whole copy of the SQLite database to a new file, even while the bot runs
  ${PROGRAM} database copy TARGET
      Copy the data at DATABASE_URL into an empty database
  ${PROGRAM} --version`;
