import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { wordOf } from '../../engine/round/entry.js';
import { type Binding, useBindings } from '../input/bindings.js';
import { useDraft, useOwnDraft } from '../input/draft.js';
import { borderColumns } from '../plan.js';
import { colors } from '../theme.js';
import { useEngine } from '../use-engine.js';
import { usePlan } from '../use-plan.js';
import { TextField, type TextFieldProps } from './text-field.js';

// This is a round's box. Every character goes into the field, and the engine reads nothing until
// Enter. So a whole word or a held key cannot spill onto the next screen.

/** The question mark, or the number. */
export type Figure = { readonly text: string; readonly color: string };

type Props = {
  /** The question that is being answered, which stays in view before the field. */
  readonly label?: string;
  /** A page with no frame has no big figure, so it shows a small one at the end of the box. */
  readonly figure: Figure;
};

type GuessProps = Props &
  Pick<TextFieldProps, 'shortcuts'> & { readonly isWasted?: (text: string) => boolean };

/** Takes a guess, or the player's reply to the computer's guess. */
export function GuessInput({ isWasted, ...props }: GuessProps): ReactElement {
  const { dispatch } = useEngine();
  const [draft, setDraft] = useDraft();
  return (
    <InputBox
      {...props}
      warning={isWasted?.(draft) ? ' already ruled out' : ''}
      value={draft}
      onChange={setDraft}
      onSubmit={(text) => dispatch({ type: 'submit', text })}
      onSubmitAll={(texts) => dispatch({ type: 'submit-all', texts })}
    />
  );
}

type AnswerProps = Props & {
  /** Keys that act only while nothing is typed, as Home and End must. */
  readonly whileEmpty?: readonly Binding[];
};

/** Takes an answer. It has its own text, so that a half-typed guess outlives a question. */
export function AnswerInput({ whileEmpty = [], ...props }: AnswerProps): ReactElement {
  const { view, dispatch } = useEngine();
  const [answer, setAnswer] = useOwnDraft();
  useBindings(answer === '' ? whileEmpty : []);

  /** An empty box means yes. If nothing was asked, it means that the player is done. */
  function submit(text: string): void {
    if (wordOf(text) !== '') dispatch({ type: 'submit', text });
    else if (view.question) dispatch({ type: 'submit', text: 'yes' });
    else dispatch({ type: 'done' });
  }

  return <InputBox {...props} value={answer} onChange={setAnswer} onSubmit={submit} />;
}

type BoxProps = Props & Omit<TextFieldProps, 'width'> & { readonly warning?: string };

function InputBox({ label, figure, warning = '', onSubmit, ...field }: BoxProps): ReactElement {
  const { boxWidth, hasFrame } = usePlan();
  const prompt = label ? `› ${label} ` : '› ';
  const smallFigure = hasFrame ? '' : ` [${figure.text}]`;
  const innerWidth = hasFrame ? boxWidth - borderColumns : boxWidth;
  const fieldWidth = innerWidth - prompt.length - warning.length - smallFigure.length;

  function submit(text: string): void {
    field.onChange('');
    onSubmit?.(text);
  }

  return (
    <Box
      borderStyle={hasFrame ? 'round' : undefined}
      borderColor={colors.accent}
      paddingX={hasFrame ? 1 : 0}
    >
      <Text bold color={colors.accent}>
        {prompt}
      </Text>
      <Box width={fieldWidth}>
        <TextField {...field} width={fieldWidth} onSubmit={submit} />
      </Box>
      <Text color={colors.warning}>{warning}</Text>
      <Text bold color={figure.color}>
        {smallFigure}
      </Text>
    </Box>
  );
}
