import type Libsql from 'libsql';

// libsql aborts the whole process on text that is not UTF-8, which one spoilt byte on the disk can cause. So it is asked
// for bytes, and they are decoded here. A spoilt byte then reads as U+FFFD.

const asBytes = ({ name }: { name: string }) =>
  `iif(typeof("${name}") = 'text', cast("${name}" as blob), "${name}") as "${name}"`;

/** Prepares a statement that gives bytes wherever it would give text. */
export function prepareForBytes(db: Libsql.Database, text: string): Libsql.Statement {
  const statement = db.prepare(text);
  if (!statement.reader) return statement;
  const columns = statement.columns().map(asBytes).join();
  return db.prepare(
    text.startsWith('select') ? `select ${columns} from (${text})` : text.replace(/(?<= returning ).*/, columns),
  );
}

export function decoded(rows: unknown[]): unknown[] {
  for (const row of rows as Record<string, unknown>[]) {
    for (const [column, value] of Object.entries(row)) {
      if (value instanceof ArrayBuffer) row[column] = Buffer.from(value).toString();
    }
  }
  return rows;
}
