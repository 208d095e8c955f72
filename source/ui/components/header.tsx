import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { switchText } from '../../engine/flow/menu.js';
import { isAnyOn, type Run } from '../../engine/flow/state.js';
import type { View } from '../../engine/flow/view.js';
import { type Board, guessesLeft } from '../../engine/round/board.js';
import { useLayout } from '../layout/page-layout.js';
import { colors } from '../theme.js';
import { useEngine } from '../use-engine.js';
import { RunLine } from './run-line.js';

type Props = {
  readonly title: string;
  readonly board?: Board;
  readonly run?: Run;
};

const mostDots = 10;

/** Ways to show the guesses left, longest first. */
function gauges(board: Board | undefined): string[] {
  if (!board?.rules.guesses) return [''];
  const left = guessesLeft(board);
  const words = `${left} left`;
  if (board.rules.guesses > mostDots) return [words];
  const dots = [...'■'.repeat(left).padEnd(board.rules.guesses, '□')];
  return [`${dots.join(' ')}  ${words}`, `${dots.join('')} ${words}`, words];
}

type Wording = { readonly brand: string; readonly name: string; readonly gauge: string };

/** Best first. The brand shrinks before the dots do, and the screen's own name goes last. */
function wordings({ title, board }: Props, { isPractice }: View): Wording[] {
  const practice = isPractice ? ' · practice' : '';
  const name = `${title}${board?.rules.hints === false ? ', no hints' : ''}${practice}`;
  const branded = gauges(board).flatMap((gauge) =>
    ['GUESS THE NUMBER', 'GUESS'].map((brand) => ({ brand, name: ` · ${name}`, gauge })),
  );
  const unbranded = [name, title + practice].flatMap((each) =>
    gauges(board).map((gauge) => ({ brand: '', name: each, gauge })),
  );
  return [...branded, ...unbranded];
}

function soundState({ sound, soundProblem, isExiting }: View): string {
  if (isExiting) return '';
  const isOn = isAnyOn(sound);
  return `  ♪ ${isOn && soundProblem ? 'n/a' : switchText(isOn).padEnd(3)}`;
}

export function Header(props: Props): ReactElement {
  const { board, run } = props;
  const { width } = useLayout();
  const { view } = useEngine();
  const sound = soundState(view);
  const choices = wordings(props, view);
  const fits = ({ brand, name, gauge }: Wording): boolean =>
    `${brand}${name}  ${gauge}${sound}`.length <= width;
  const choice = choices.find(fits) ?? choices.at(-1);

  return (
    <Box flexDirection="column">
      <Box justifyContent="space-between">
        <Text wrap="truncate">
          <Text bold color={colors.accent}>
            {choice?.brand}
          </Text>
          {choice?.name}
        </Text>
        <Text>
          {choice?.gauge}
          <Text color={colors.muted}>{sound}</Text>
        </Text>
      </Box>
      {run && board && <RunLine run={run} board={board} />}
    </Box>
  );
}
