import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { type Board, guessesLeft } from '../../engine/board.js';
import { switchText } from '../../engine/menu.js';
import { scoreText } from '../../engine/scoring.js';
import type { Run } from '../../engine/state.js';
import type { View } from '../../engine/view.js';
import { useLayout } from '../layout.js';
import { colors } from '../theme.js';
import { useGame } from '../use-game.js';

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
  const dots = [...'●'.repeat(left).padEnd(board.rules.guesses, '○')];
  return [`${dots.join(' ')}  ${words}`, `${dots.join('')} ${words}`, words];
}

/** Ways to name the screen, longest first. */
function names({ title, board }: Props, { isPractice }: View): { brand: string; name: string }[] {
  const practice = isPractice ? ' · practice' : '';
  const full = `${title}${board?.rules.hints === false ? ', no hints' : ''}${practice}`;
  return [
    { brand: 'GUESS THE NUMBER', name: ` · ${full}` },
    { brand: 'GUESS', name: ` · ${full}` },
    { brand: '', name: full },
    { brand: '', name: title + practice },
  ];
}

function soundState({ sound, soundProblem, isOver }: View): string {
  if (isOver) return '';
  const isOn = sound.effects || sound.music;
  return `  ♪ ${isOn && soundProblem ? 'n/a' : switchText(isOn).padEnd(3)}`;
}

function RunLine({ run, board }: { readonly run: Run; readonly board: Board }): ReactElement {
  const { width } = useLayout();
  const { highScore } = useGame().view.records;
  const figures = [
    `Score ${run.score.points}`,
    `Games ${run.score.games}`,
    `Attempts ${board.turns.length}`,
  ];
  const short = [...figures, `High ${highScore?.points ?? '-'}`];
  const lines = [
    [...figures, `High score ${highScore ? scoreText(highScore) : 'none yet'}`].join('  '),
    short.join('  '),
  ];
  return <Text>{lines.find((line) => line.length <= width) ?? short.join(' ')}</Text>;
}

export function Header(props: Props): ReactElement {
  const { board, run } = props;
  const { width } = useLayout();
  const { view } = useGame();
  const sound = soundState(view);
  const choices = names(props, view).flatMap((each) =>
    gauges(board).map((gauge) => ({ ...each, gauge })),
  );
  const choice =
    choices.find(({ brand, name, gauge }) => (brand + name + gauge + sound).length < width) ??
    choices.at(-1);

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
