import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { toCommand } from '../../source/command/command.js';
import { parseArguments, UsageError } from '../../source/command/parse.js';
import { quoted } from '../../source/command/quoting.js';
import { adviceOn } from '../../source/command/suggestions.js';
import { needsUnix } from '../support/needs.js';
import { pretendWindows } from '../support/platform.js';

// A suggestion starts the game as this player did.
beforeEach(() => {
  vi.stubEnv('npm_lifecycle_event', 'start');
  vi.stubEnv('npm_config_user_agent', 'yarn/4.0.0');
});
afterEach(() => void vi.unstubAllEnvs());

async function complaintFor(words) {
  const error = await parseArguments(words)
    .then(toCommand)
    .catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UsageError);
  return error.message + (await adviceOn(words, false)).replace('yarn.cmd', 'yarn');
}

const levelChoices = 'use 1 to 5 or very-easy, easy, middle, hard, very-hard';

test.each([
  ['dance', 'unknown command "dance"'],
  ['--max 1000', '--max does not go with "guess". Try: yarn start custom --max 1000'],
  ['stat', 'unknown command "stat". Try: yarn start stats'],
  ['puzles 3', 'unknown command "puzles". Try: yarn start puzzles 3'],
  ['melu', 'unknown command "melu". Try: yarn start menu'],
  ['helu', 'unknown command "helu". Try: yarn start help'],
  ['easy', 'unknown command "easy". Try: yarn start levels easy'],
  ['very hard', 'unknown command "very". Try: yarn start levels very hard'],
  ['liar', 'unknown command "liar". Try: yarn start puzzles liar'],
  ['levels very', '"very" could be very easy or very hard'],
  ['50', 'unknown command "50"'],
  ['custom 1 1000', 'unexpected "1". Try: yarn start custom --min 1 --max 1000'],
  ['custom 1 to 9 4', 'unexpected "1". Try: yarn start custom --min 1 --max 9 --guesses 4'],
  ['custom 1000', 'unexpected "1000". Try: yarn start custom --max 1000'],
  ['reverse 1-1000', 'unexpected "1-1000". Try: yarn start reverse --min 1 --max 1000'],
  ['reverse 1 9 4', 'unexpected "1"'],
  ...[
    ['--seed class a', 'unknown command "a"'],
    ['--seed lesson plan', 'unknown command "plan"'],
    ['puzzles 4 --seed maths class', 'unexpected "class"'],
    ['arcade --seed=a b c --plain', 'unexpected "b"'],
    ['levels easy --seed class 7', 'unexpected "7"'],
    ['--seed good luck levels 2', 'unknown command "luck"'],
    ['--seed my coach', 'unknown command "coach"'],
    ['--seed maths – 2', 'unknown command "–"'],
    ['--seed a mneu', 'unknown command "mneu"'],
    ['--seed abc puzles 99', 'unknown command "puzles"'],
    ['--sed class a', 'unknown flag --sed'],
  ].map(([words, cause]) => [words, `${cause}. A seed with spaces needs quotes`]),
  ['levels --seed a 2 --coch', 'unknown flag --coch. Try: yarn start levels --seed a 2 --coach'],
  ['--seed a –coach', 'unknown command "–coach". Try: yarn start --seed a --coach'],
  ['--seed a --plain mneu', 'unknown command "mneu". Try: yarn start menu --seed a --plain'],
  ['--seed a --dance', 'unknown flag --dance'],
  ['--seed a stats', '--seed does not go with "guess stats"'],
  ['--seed abc levels 9', `unknown level "9": ${levelChoices}`],
  ['--seed abc Level 9', `unknown level "9": ${levelChoices}`],
  ['mneu --seed a', 'unknown command "mneu". Try: yarn start menu --seed a'],
  ['mneu --seed a\x1b', 'unknown command "mneu"'],
  ['custom --max 1 000', 'unexpected "000"'],
  ['custom 100 1', 'unexpected "100"'],
  ['custom 1 2 3 4', 'unexpected "1"'],
  [
    'custom 50 --min 7 --no-hints',
    'unexpected "50". Try: yarn start custom --max 50 --min 7 --no-hints',
  ],
  ['--max lots', '--max does not go with "guess"'],
  ['--max 9 --coach', '--max does not go with "guess". Try: yarn start custom --max 9 --coach'],
  ['puzles 99', 'unknown command "puzles"'],
  ['stat --coach', 'unknown command "stat"'],
  ...[...'‑–—−'].map((dash) => [
    `${dash}seed lesson`,
    `unknown command "${dash}seed". Try: yarn start --seed lesson`,
  ]),
  ['custom ––max 9', 'unexpected "––max". Try: yarn start custom --max 9'],
  ['custom --no‑hints', 'unknown flag --no‑hints. Try: yarn start custom --no-hints'],
  ['–h', 'unknown command "–h". Try: yarn start -h'],
  ['–dance', 'unknown command "–dance"'],
  ['--dance', 'unknown flag --dance'],
  ['--coch', 'unknown flag --coch. Try: yarn start --coach'],
  ['-coch', 'unknown flag -coch. Try: yarn start --coach'],
  ['--COACH', 'unknown flag --COACH. Try: yarn start --coach'],
  ['custom max 9', 'unexpected "max". Try: yarn start custom --max 9'],
  ['--no-colour', 'unknown flag --no-colour. Try: yarn start --no-color'],
  ['--sed=a', `unknown flag --sed. Try: yarn start ${quoted('--seed=a')}`],
  ['custom --mn 5', 'unknown flag --mn. Try: yarn start custom --min 5'],
  ['custom --mx 5', 'unknown flag --mx. Try: yarn start custom --max 5'],
  ['custom --mix 5', 'unknown flag --mix'],
  ['--mx 1000', 'unknown flag --mx. Try: yarn start custom --max 1000'],
  ['custom --hints', 'unknown flag --hints'],
  ['stats --coch', 'unknown flag --coch'],
  ['--x', 'unknown flag --x'],
  ['-x', 'unknown flag -x'],
  ['-1h', 'unknown flag -1h'],
  ['-1.2.3', 'unknown flag -1.2.3'],
  ['levels -1', 'unknown flag -1'],
  ['levels --seed --plain 2', '--seed needs a value'],
  ['--seed --plain', '--seed needs a value'],
  ['--no-seed', 'unknown flag --no-seed'],
  ['--plain=maybe', '--plain takes no value'],
  ['--seed', '--seed needs a value'],
  ['--seed a --seed=b', '--seed can be given only once'],
  ['levels 6', `unknown level "6": ${levelChoices}`],
  ['levels 1 2', 'unexpected "2"'],
  ['custom --min -1', '--min must be a whole number from 0 to 999999999'],
  ['custom --min 100', '--max (100) must be above the lowest number (100)'],
  ['custom --guesses 101', '--guesses must be a whole number from 1 to 100'],
  ['custom --max', '--max needs a value'],
  ['custom --max 0x10', '--max must be a whole number from 2 to 1000000000'],
  ['reverse --guesses 3', '--guesses does not go with "guess reverse"'],
  ['daily --seed a', '--seed does not go with "guess daily"'],
  ['daily --coach', '--coach does not go with "guess daily"'],
  ['arcade --no-hints', '--no-hints does not go with "guess arcade"'],
  ['--json', '--json does not go with "guess"'],
])('guess %j is refused', async (words, cause) => {
  const ending = cause.includes('Try: ') ? '' : ' (see --help)';
  expect(await complaintFor(words.split(' '))).toBe(cause + ending);
});

test.each(['–seed', '--sed'])("a suggestion for %s keeps a seed's own dashes", async (flag) => {
  expect(await complaintFor([flag, 'a–b'])).toMatch(/Try: yarn start --seed .a–b.$/);
});

test.each([
  [['mneu', '--seed', 'class 7'], `Try: yarn start menu --seed 'class 7'`],
  [['mneu', '--seed', 'a$b c'], `--seed 'a$b c'`],
  [['mneu', '--seed', 'good luck!'], `--seed 'good luck!'`],
  [['mneu', '--seed', 'a\\b'], '"mneu" (see --help)'],
])('the answer to %j ends with %s', async (words, ending) => {
  needsUnix('single quotes');
  expect((await complaintFor(words)).slice(-ending.length)).toBe(ending);
});

test.each([
  ['class 7', '. Try: yarn.cmd start arcade --seed "class 7"'],
  ['R&D', ' (see --help)'],
])('on Windows, a mistake with the seed %s gets %j', async (seed, advice) => {
  pretendWindows();
  vi.stubEnv('PATH', '');
  expect(await adviceOn(['arcde', '--seed', seed], false)).toBe(advice);
});
