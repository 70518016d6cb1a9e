import type { Database, SqlValue } from './database';

/** Where a case is read from: the file, or what another thread read there. */
export interface Rows extends Pick<Database, 'json' | 'all'> {
  /** Where this is given, only what `pack` returns passes between the threads. The recording thread gets no rows. */
  packed?<Packed, Row>(pack: (db: Rows) => Packed, unpack: (packed: Packed) => Row[]): Row[];
}

/** The results of some queries, in order. JSON stays text, which passes between threads fastest. */
export type Recording = unknown[];

export function recordedIn(recording: Recording, db: Database): Rows {
  function recorded<Result>(result: Result): Result {
    recording.push(result);
    return result;
  }
  return {
    json: (sql, ...values) => JSON.parse(recorded(db.value<string>(sql, ...values) ?? 'null')),
    all: <Row>(sql: string, ...values: SqlValue[]) => recorded(db.all<Row>(sql, ...values)),
    packed(pack) {
      recording.push(pack(db));
      return [];
    },
  };
}

/** Answers the same queries, asked in the same order. */
export function replayed(recording: Recording): Rows {
  let next = 0;
  return {
    json: () => JSON.parse(recording[next++] as string),
    all: <Row>() => recording[next++] as Row[],
    packed: (pack, unpack) => unpack(recording[next++] as ReturnType<typeof pack>),
  };
}
