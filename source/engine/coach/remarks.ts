import { numbersLeft } from '../round/board.js';
import type { Wordings } from '../round/text.js';
import { middleGuess, mostLeftBy } from './best-guess.js';
import type { JudgedTurn } from './judge.js';

export type Tone = 'good' | 'neutral' | 'doubtful' | 'bad';

/** A word on one guess. Each of its shorter wordings still gives the judgement. */
export type Remark = { readonly tone: Tone; readonly texts: Wordings };

/** In numbers left, which anyone can check. */
function comparison({ position, guess }: JudgedTurn): string {
  const middle = middleGuess(position);
  return `${guess} could leave ${mostLeftBy(position, guess)}; ${middle} leaves ${mostLeftBy(position, middle)} at most`;
}

function remarkOnBest({ position, answer }: JudgedTurn): Remark {
  const numbers = numbersLeft(position);
  if (numbers > 1 && position.ordinal === position.rules.guesses) {
    return { tone: 'neutral', texts: [`last guess, 1 in ${numbers}`, 'last guess'] };
  }
  const isLuckyHit = numbers > 1 && answer === 'correct';
  if (!isLuckyHit) return { tone: 'good', texts: ['best guess'] };
  return {
    tone: 'good',
    texts: [`best guess, and a 1 in ${numbers} hit`, `best guess, 1 in ${numbers}`, 'best guess'],
  };
}

function remarkOnCostly(turn: JudgedTurn): Remark {
  const { position, answer, isClose } = turn;
  const full = comparison(turn);
  const tone = isClose ? 'neutral' : 'doubtful';
  if (answer === 'correct') {
    const hit = `lucky hit, 1 in ${numbersLeft(position)}`;
    return { tone, texts: [`${hit}: ${full}`, hit, 'lucky hit'] };
  }
  if (isClose) return { tone, texts: [`close: ${full}`, 'close to the best'] };
  const left = numbersLeft(turn.after);
  const middle = middleGuess(position);
  const wasLucky = left < mostLeftBy(position, middle);
  return {
    tone,
    texts: [full, wasLucky ? 'lopsided, but lucky' : `lopsided; middle was ${middle}`, 'lopsided'],
  };
}

export function remarkOn(turn: JudgedTurn): Remark {
  if (turn.quality === 'ruled-out') return { tone: 'bad', texts: ['already ruled out'] };
  return turn.quality === 'best' ? remarkOnBest(turn) : remarkOnCostly(turn);
}
