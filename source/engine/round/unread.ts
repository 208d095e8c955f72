/** Stands in for a record whose file could not be read, so that no page shows it as empty. */
export type Unread = 'unread';

/** For work that goes on without the record. */
export function ifRead<Value>(record: Value | Unread): Value | undefined {
  return record === 'unread' ? undefined : record;
}

/** Follows the record's name, where its figures would have been. */
export const unreadText = 'could not be read';
