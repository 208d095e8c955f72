import { Text } from 'ink';
import type { ReactElement } from 'react';
import type { Question } from '../../engine/flow/state.js';
import { questionTexts } from '../../engine/flow/view.js';
import { colors } from '../theme.js';

export function QuestionLine({ question }: { readonly question: Question }): ReactElement {
  return (
    <Text bold color={colors.accent}>
      › {questionTexts[question]}
    </Text>
  );
}
