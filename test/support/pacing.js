// A busy machine can fire a timer 200 ms late, and the game would then rightly take a short pause
// for a longer one. A paced test that meets that is tried again, and in the end skipped.

export const lateTimer = 'a timer fired late';

export const retryWhenLate = { count: 4, condition: new RegExp(lateTimer) };
