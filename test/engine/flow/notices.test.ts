import { expect, test } from 'vitest';
import { withNotice } from '../../../source/engine/flow/notices.js';

const told = (...notices) => notices.reduce(withNotice, { notices: [], troubleLines: [] });
const noticeOf = (kind, text = kind) => ({ kind, texts: [text], line: kind });

test('notices stand with the gravest first, and their lines in the order that they came', () => {
  const kinds = ['no-sound', 'unread', 'bad-entry', 'damaged', 'unsaved'];
  const { notices, troubleLines } = told(...kinds.map((kind) => noticeOf(kind)));
  expect(notices.map(({ kind }) => kind)).toEqual(kinds.toReversed());
  expect(troubleLines).toEqual(kinds);
});

test('a trouble that comes again is counted once, and keeps its first words', () => {
  const first = noticeOf('unsaved', 'Round not saved');
  expect(told(first, noticeOf('unsaved', 'Setting not saved'))).toEqual({
    notices: [first],
    troubleLines: ['unsaved'],
  });
});
