import type { Advice } from '../coach/advice.js';
import type { Review, Tone } from '../coach/review.js';
import { slipTexts } from '../coach/safety.js';
import type { Tree } from '../coach/tree.js';
import type { DayResult } from '../modes/daily.js';
import type { Lesson } from '../modes/mode.js';
import type { Board } from '../round/board.js';
import type { Wordings } from '../round/text.js';

// A round's page has one note, which says the thing that matters most now. It is chosen here, so
// that the full screen and plain mode agree on it.

export type Note = {
  /** A slip, a reason and a closing may take several rows. Other lines are meant for one each. */
  readonly kind: 'slip' | 'reason' | 'coach' | 'lesson' | 'closing' | 'other';
  readonly lines: readonly Wordings[];
  /** This gives the note its colour, as it does a remark in the history. */
  readonly tone?: Tone;
  /** A tree is drawn in place of the lines, where there is room for it. */
  readonly tree?: Tree;
};

const undoOffer: Wordings = ['Enter u to go back (it counts as help).', 'Enter u to go back.'];

function slipNote(lines: Note['lines']): Note {
  return { kind: 'slip', lines, tone: 'doubtful' };
}

export function noteInPlay(
  board: Board,
  { slip, advice, lesson }: { slip?: number; advice?: Advice; lesson?: Lesson },
): Note | undefined {
  if (slip) return slipNote([slipTexts(board), undoOffer]);
  if (advice) return { kind: 'coach', lines: advice.note, tone: 'good' };
  if (!lesson) return undefined;
  const { rule, tip } = lesson;
  return { kind: 'lesson', lines: tip ? [rule, [tip]] : [rule] };
}

type Result = {
  readonly slip?: number;
  /** The last page stays in the shell, where nothing can be entered. */
  readonly canTakeBack: boolean;
  readonly dayResult?: DayResult;
  readonly tree?: Tree;
};

function noteOnDay({ summary, streak, marks, legend, next }: DayResult): Note {
  const firstLine: Wordings = [
    `${summary}. ${next[0]}`,
    `${summary}. ${next.at(-1)}`,
    `${streak}. ${next.at(-1)}`,
  ];
  return { kind: 'other', lines: [firstLine, [marks], [legend]] };
}

export function noteOnResult(
  review: Review,
  { slip, canTakeBack, dayResult, tree }: Result,
): Note | undefined {
  if (dayResult) return noteOnDay(dayResult);
  const { closing, takeaway } = review;
  if (!closing) return takeaway ? { kind: 'other', lines: [takeaway] } : undefined;
  return slip
    ? slipNote(canTakeBack ? [closing, undoOffer] : [closing])
    : { kind: 'closing', lines: [closing], tree };
}
