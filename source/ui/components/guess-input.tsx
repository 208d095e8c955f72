import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Board } from '../../engine/round/board.js';
import { variantOf } from '../../engine/round/twists/table.js';
import { undoBinding } from '../input/bindings.js';
import { useDraft, useTypedGuess } from '../input/draft.js';
import { colors } from '../theme.js';
import { useEngine } from '../use-engine.js';
import { TextField } from './text-field.js';

type Props = { readonly board: Board; readonly hasUndo: boolean; readonly width: number };

export function GuessInput({ board, hasUndo, width }: Props): ReactElement {
  const engine = useEngine();
  const { dispatch } = engine;
  const [draft, setDraft] = useDraft();
  const typed = useTypedGuess(board.rules);
  const isWasted = typed !== undefined && variantOf(board).isWasted(board, typed);
  const warning = isWasted ? ' already ruled out' : '';
  const fieldWidth = width - '› '.length - warning.length;

  function submit(text: string): void {
    setDraft('');
    dispatch({ type: 'submit', text });
  }

  return (
    <>
      <Text color={colors.accent}>› </Text>
      <Box width={fieldWidth}>
        <TextField
          value={draft}
          width={fieldWidth}
          whenEmpty={[
            { keys: ['ctrl+d'], onPress: () => dispatch({ type: 'quit' }) },
            hasUndo ? undoBinding(engine) : {},
          ]}
          onChange={setDraft}
          onSubmit={submit}
          onSubmitAll={(texts) => dispatch({ type: 'submit-all', texts })}
        />
      </Box>
      <Text color={colors.warning}>{warning}</Text>
    </>
  );
}
