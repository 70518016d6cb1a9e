import type { Database, SqlValue } from './database';

/** Where a case is read from: the file, or what another thread read there. */
export type Rows = Pick<Database, 'json' | 'all'>;

/** The results of some queries, in order. JSON stays text, which passes between threads fastest. */
export type Recording = unknown[];

/** It spares parsing, and gives an empty list for all JSON. So no query may depend on what one of those found. */
export function recordedIn(recording: Recording, db: Database): Rows {
  function recorded<Result>(result: Result): Result {
    recording.push(result);
    return result;
  }
  return {
    json<Value>(sql: string, ...values: SqlValue[]) {
      recorded(db.value<string>(sql, ...values) ?? 'null');
      return [] as Value;
    },
    all: <Row>(sql: string, ...values: SqlValue[]) => recorded(db.all<Row>(sql, ...values)),
  };
}

/** Answers the same queries, asked in the same order. */
export function replayed(recording: Recording): Rows {
  let next = 0;
  return {
    json: () => JSON.parse(recording[next++] as string),
    all: <Row>() => recording[next++] as Row[],
  };
}
