import { Box, Text } from 'ink';
import { type ReactElement, useEffect } from 'react';
import {
  type Choice,
  choicesUnderGames,
  gameChoices,
  soundChoices,
} from '../../engine/flow/menu.js';
import { localDate } from '../../engine/modes/calendar.js';
import { highScoreText } from '../../engine/round/scoring.js';
import { BigText } from '../components/big-text.js';
import { BoxlessPage } from '../components/boxless-page.js';
import { ChoiceLine, ChoiceList } from '../components/choices.js';
import { useSelection } from '../input/use-selection.js';
import { bigTextRows } from '../pictures/big-font.js';
import { colors } from '../theme.js';
import { type Engine, useEngine } from '../use-engine.js';
import { usePlan } from '../use-plan.js';

/** A switch keeps one width, so that its row holds still. */
function withSetting(choice: Choice): Choice {
  return { ...choice, label: `${choice.label} ${choice.detail.padEnd('off'.length)}` };
}

/** The list, the high score and the other choices take ten rows, and the logo needs a blank one too. */
const rowsBesideLogo = 11;
/** Under this width the sound's switches take a row of their own. */
const oneRowOfOthers = 66;
const dayCheckMs = 5000;

/** The date is checked often, since a timer set for midnight stops while the machine sleeps. */
function useNewDay({ view, dispatch }: Engine): void {
  const { today } = view;
  useEffect(() => {
    const check = (): void => {
      if (today !== localDate(new Date())) dispatch({ type: 'notice-new-day' });
    };
    const timer = setInterval(check, dayCheckMs);
    return () => clearInterval(timer);
  }, [today, dispatch]);
}

export function MenuScreen(): ReactElement {
  const engine = useEngine();
  const { width, height, figureScale, airInLists } = usePlan();
  const { view } = engine;
  useNewDay(engine);
  const games = gameChoices(view);
  const switches = soundChoices(view).map(withSetting);
  const { selected, controlsFor } = useSelection('menu');
  const hasLogo = height >= bigTextRows(figureScale) + rowsBesideLogo;
  const otherRows =
    width >= oneRowOfOthers ? [[...choicesUnderGames, ...switches]] : [choicesUnderGames, switches];
  const rows = [...games.map((game) => [game]), ...otherRows];

  return (
    <BoxlessPage title="Menu" {...controlsFor(rows)} isCentred>
      <Box flexDirection="column" alignItems="center" rowGap={airInLists}>
        {hasLogo && <BigText text="GUESS?" color={colors.accent} width={width} />}
        <Text>{highScoreText(view.highScore)}</Text>
      </Box>
      <ChoiceList choices={games} selected={selected} />
      <Box flexDirection="column" alignItems="center">
        {otherRows.map((row) => (
          <ChoiceLine key={row[0]?.key} choices={row} selected={selected} />
        ))}
      </Box>
    </BoxlessPage>
  );
}
