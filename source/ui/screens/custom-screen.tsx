import { Box, Text } from 'ink';
import { type ReactElement, type ReactNode, useState } from 'react';
import { switchText } from '../../engine/flow/menu.js';
import {
  type CustomField,
  type CustomProblem,
  type CustomTexts,
  customFields,
  customLabels,
  defaultFor,
  problemText,
  problemWith,
  readCustomRules,
} from '../../engine/modes/custom-rules.js';
import { custom } from '../../engine/modes/table.js';
import { isQuit } from '../../engine/round/entry.js';
import { backBinding } from '../bindings.js';
import { FeedbackLine } from '../components/feedback-line.js';
import { Header } from '../components/header.js';
import { Page } from '../components/page.js';
import { TextField } from '../components/text-field.js';
import type { Binding } from '../keyboard.js';
import { colors, refusalLook } from '../theme.js';
import { useGame } from '../use-game.js';

const rowCount = customFields.length + 1;

type RowProps = {
  readonly label: string;
  readonly isFocused: boolean;
  readonly children: ReactNode;
};

function FormRow({ label, isFocused, children }: RowProps): ReactElement {
  return (
    <Box>
      <Box width={18} flexShrink={0}>
        <Text bold={isFocused} color={isFocused ? colors.accent : undefined}>
          {isFocused ? '›' : ' '} {label}
        </Text>
      </Box>
      {children}
    </Box>
  );
}

/** What a blank field stands for. The guesses have no default until the range is sound. */
function placeholderOf(texts: CustomTexts, field: CustomField): string {
  const hasRange = !problemWith(texts, 'min') && !problemWith(texts, 'max');
  return !texts[field] && (field !== 'guesses' || hasRange) ? String(defaultFor(texts, field)) : '';
}

export function CustomScreen(): ReactElement {
  const game = useGame();
  const { view, dispatch } = game;
  const [texts, setTexts] = useState<CustomTexts>({});
  const [row, setRow] = useState(0);
  const [problem, setProblem] = useState<CustomProblem>();
  const focused = customFields[row];
  const move = (by: number) => (): void => setRow((row + by + rowCount) % rowCount);

  function accept(field: CustomField, text: string): void {
    const found = problemWith(texts, field);
    setProblem(found);
    if (isQuit(text)) dispatch({ type: 'quit' });
    else if (!found) setRow(row + 1);
  }

  function start(): void {
    const rules = readCustomRules(texts, view.hasHints);
    if ('cause' in rules) {
      setProblem(rules);
      setRow(customFields.indexOf(rules.field));
    } else {
      dispatch({ type: 'start', mode: custom(rules) });
    }
  }

  const onSwitch = (): void => dispatch({ type: 'toggle-hints' });
  const rowBindings: Binding[] = focused
    ? [{ help: 'enter next' }]
    : [
        { keys: ['enter'], help: 'enter play', onPress: start },
        { keys: ['left', 'right'], characters: ' h', onPress: onSwitch },
      ];

  return (
    <Page
      header={<Header title="Custom" />}
      bindings={[
        { keys: ['up', 'shift+tab'], onPress: move(-1) },
        { keys: ['down', 'tab'], help: '↑↓ move', isObvious: true, onPress: move(1) },
        ...rowBindings,
        backBinding(game),
      ]}
    >
      <Box flexDirection="column">
        {customFields.map((field) => (
          <FormRow key={field} label={customLabels[field]} isFocused={field === focused}>
            {field === focused ? (
              <TextField
                value={texts[field] ?? ''}
                onChange={(text) => setTexts({ ...texts, [field]: text })}
                onSubmit={(text) => accept(field, text)}
              />
            ) : (
              <Text wrap="truncate-start">{texts[field]}</Text>
            )}
            <Text color={colors.muted}>{placeholderOf(texts, field)}</Text>
          </FormRow>
        ))}
        <FormRow label="Hints" isFocused={!focused}>
          <Text>{switchText(view.hasHints)}</Text>
          {!focused && <Text color={colors.muted}> (space switches)</Text>}
        </FormRow>
      </Box>
      <FeedbackLine message={problem && { ...refusalLook, text: problemText(problem) }} rows={2} />
    </Page>
  );
}
