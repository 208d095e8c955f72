import { Box, Text } from 'ink';
import type { ComponentProps, ReactElement } from 'react';
import type { PlayerAction } from '../../engine/flow/actions.js';
import { wordOf } from '../../engine/round/entry.js';
import { useDraft, useOwnDraft } from '../input/draft.js';
import { colors } from '../theme.js';
import { useEngine } from '../use-engine.js';
import { type Shortcuts, TextField } from './text-field.js';

// This is what goes in a round's box. Every character goes into the field, and the engine hears
// nothing until Enter. So a whole word or a held key cannot spill onto the next screen.

type Props = {
  /** The question that is being answered, which stays in view before the field. */
  readonly label?: string;
  readonly shortcuts?: Shortcuts;
  readonly width: number;
};

type EntryProps = Props & ComponentProps<typeof TextField> & { readonly warning?: string };

function Entry({ label, warning = '', width, onSubmit, ...field }: EntryProps): ReactElement {
  const start = label ? `› ${label} ` : '› ';
  const fieldWidth = width - start.length - warning.length;

  function submit(text: string): void {
    field.onChange('');
    onSubmit?.(text);
  }

  return (
    <>
      <Text bold color={colors.accent}>
        {start}
      </Text>
      <Box width={fieldWidth}>
        <TextField {...field} width={fieldWidth} onSubmit={submit} />
      </Box>
      <Text color={colors.warning}>{warning}</Text>
    </>
  );
}

type GuessProps = Props & { readonly isWasted?: (text: string) => boolean };

/** Takes a guess, or the player's reply to the computer's guess. */
export function GuessInput({ isWasted, ...props }: GuessProps): ReactElement {
  const { dispatch } = useEngine();
  const [draft, setDraft] = useDraft();
  return (
    <Entry
      {...props}
      warning={isWasted?.(draft) ? ' already ruled out' : ''}
      value={draft}
      onChange={setDraft}
      onSubmit={(text) => dispatch({ type: 'submit', text })}
      onSubmitAll={(texts) => dispatch({ type: 'submit-all', texts })}
    />
  );
}

/** Takes an answer. It has its own text, so that a half-typed guess outlives a question. */
export function AnswerInput(props: Props): ReactElement {
  const { view, dispatch } = useEngine();
  const [answer, setAnswer] = useOwnDraft();
  const goOn: PlayerAction = view.question ? { type: 'submit', text: 'yes' } : { type: 'done' };
  const submit = (text: string): void =>
    dispatch(wordOf(text) === '' ? goOn : { type: 'submit', text });
  return <Entry {...props} value={answer} onChange={setAnswer} onSubmit={submit} />;
}
