import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { switchText } from '../../engine/flow/menu.js';
import type { CustomForm } from '../../engine/flow/state.js';
import {
  type CustomField,
  type CustomTexts,
  customFields,
  customLabels,
  defaultFor,
  firstProblemUpTo,
  withLast,
} from '../../engine/modes/custom.js';
import { Banner } from '../components/big-text.js';
import { BoxlessPage } from '../components/boxless-page.js';
import { Page } from '../components/page.js';
import { Prose } from '../components/prose.js';
import { TextField } from '../components/text-field.js';
import { type Binding, backBinding } from '../input/bindings.js';
import { useOwnDraft } from '../input/draft.js';
import { lastWithin } from '../input/entry-window.js';
import { smallestSize } from '../plan.js';
import { colors, refusalLook } from '../theme.js';
import { useEngine } from '../use-engine.js';
import { usePlan } from '../use-plan.js';

type RowProps = {
  readonly label: string;
  readonly isFocused: boolean;
  readonly children: ReactNode;
};

/** The form just fits the smallest page. */
const formWidth = smallestSize.columns;
const labelWidth = 18;
const fieldWidth = formWidth - labelWidth;
/** A problem's rows are kept free, so that the form holds still. */
const problemRows = 2;

function FormRow({ label, isFocused, children }: RowProps): ReactElement {
  return (
    <Box>
      <Box width={labelWidth} flexShrink={0}>
        <Text bold={isFocused} color={isFocused ? colors.accent : undefined}>
          {isFocused ? '›' : ' '} {label}
        </Text>
      </Box>
      {children}
    </Box>
  );
}

/** What a blank field stands for. The guesses have no default until the range is valid. */
function placeholderOf(texts: CustomTexts, last: CustomTexts, field: CustomField): string {
  const hasRange = !firstProblemUpTo(withLast(texts, last), 'max');
  const isShown = !texts[field] && (field !== 'guesses' || hasRange);
  return isShown ? String(defaultFor(texts, last, field)) : '';
}

type FormProps = {
  readonly form: CustomForm;
  /** The text of the focused field. */
  readonly draft: string;
  readonly onChange: (text: string) => void;
};

function Rows({ form, draft, onChange }: FormProps): ReactElement {
  const { view, dispatch } = useEngine();
  const { airInForm } = usePlan();
  const texts = { ...form.texts, [form.focus]: draft };
  const isOnHints = form.focus === 'hints';

  return (
    <Box width={formWidth} flexDirection="column" rowGap={airInForm}>
      {customFields.map((field) => (
        <FormRow key={field} label={customLabels[field]} isFocused={field === form.focus}>
          {field === form.focus ? (
            <TextField
              value={draft}
              width={fieldWidth}
              onChange={onChange}
              onSubmit={(text) => dispatch({ type: 'submit', text })}
            />
          ) : (
            <Text>{lastWithin(texts[field] ?? '', fieldWidth)}</Text>
          )}
          <Text color={colors.muted}>{placeholderOf(texts, view.lastCustom, field)}</Text>
        </FormRow>
      ))}
      <FormRow label="Hints" isFocused={isOnHints}>
        <Text>{switchText(view.hasCustomHints)}</Text>
        {isOnHints && <Text color={colors.muted}> (space switches)</Text>}
      </FormRow>
    </Box>
  );
}

function Form(props: FormProps): ReactElement {
  const { response } = useEngine().view;
  const { hasFrame, align, airInForm } = usePlan();
  const problem = response?.isAboutNumber ? `${refusalLook.glyph} ${response.texts[0]}` : '';

  return (
    <>
      <Banner text="CUSTOM" />
      <Box flexDirection="column" alignItems={align} rowGap={1}>
        {hasFrame && <Text>Choose the numbers, and how many guesses you get</Text>}
        <Box
          borderStyle={hasFrame ? 'round' : undefined}
          borderColor={colors.accent}
          paddingX={hasFrame ? 2 : 0}
          paddingY={airInForm}
        >
          <Rows {...props} />
        </Box>
        <Box minHeight={problemRows}>
          <Prose bold color={refusalLook.color}>
            {problem}
          </Prose>
        </Box>
      </Box>
    </>
  );
}

/** This is mounted anew whenever the focus moves, so its draft is always the focused field's. */
export function CustomScreen({ form }: { readonly form: CustomForm }): ReactElement {
  const engine = useEngine();
  const { hasFrame } = usePlan();
  const [draft, setDraft] = useOwnDraft(form.focus === 'hints' ? '' : form.texts[form.focus]);
  const move = (by: number): void => engine.dispatch({ type: 'move-focus', by, text: draft });
  const moves: Binding[] = [
    { keys: ['up', 'shift+tab'], onPress: () => move(-1) },
    { keys: ['down', 'tab'], help: '↑↓ move', isObvious: true, onPress: () => move(1) },
  ];
  const content = <Form form={form} draft={draft} onChange={setDraft} />;

  // The last row has no field, so there typing goes to the help line's row.
  if (form.focus === 'hints') {
    const toggle: Binding = {
      keys: ['left', 'right'],
      character: ' ',
      onPress: () => engine.dispatch({ type: 'toggle-hints' }),
    };
    return (
      <BoxlessPage
        title="Custom"
        bindings={[...moves, toggle]}
        submitHelp="enter play"
        isCentred={hasFrame}
      >
        {content}
      </BoxlessPage>
    );
  }

  const next: Binding = { keys: ['enter'], help: 'enter next' };
  return (
    <Page title="Custom" bindings={[...moves, next, backBinding(engine)]} isCentred={hasFrame}>
      {content}
    </Page>
  );
}
