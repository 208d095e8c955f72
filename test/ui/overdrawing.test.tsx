import { Box, Text } from 'ink';
import { render } from 'ink-testing-library';
import { act } from 'react';
import { expect, onTestFinished, test } from 'vitest';
import { watchOverdrawing } from '../support/overdrawing.js';

// The walk trusts this check, so here it is shown pages that are wrong on purpose.

globalThis.IS_REACT_ACT_ENVIRONMENT = true;

const spilling = (overflowY) => (
  <Box flexDirection="column">
    <Box height={1} alignItems="flex-start" overflowY={overflowY}>
      <Box flexShrink={0}>
        <Text>{'first row\nsecond row'}</Text>
      </Box>
    </Box>
    <Text>below</Text>
  </Box>
);

const overBorder = (title) => (
  <Box borderStyle="round" flexDirection="column">
    <Box marginTop={-1}>
      <Text>{title}</Text>
    </Box>
  </Box>
);

test.each([
  ['a text that spills out of its box', spilling('visible'), ['below']],
  ['a text that its box clips', spilling('hidden'), []],
  ['a text on a border', overBorder('stray'), ['stray']],
])('the check for overdrawing judges %s', async (_, page, covering) => {
  const overdrawn = watchOverdrawing();
  const { unmount } = await act(async () => render(page));
  onTestFinished(() => act(async () => unmount()));
  expect(overdrawn()).toEqual(covering);
});
