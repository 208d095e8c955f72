import { Box, type DOMElement, measureElement } from 'ink';
import {
  type ReactElement,
  type ReactNode,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import type { Size } from '../../terminal/painter.js';
import { LayoutContext, layoutFor, optionalParts } from '../layout.js';

type Props = Size & {
  /** When this changes, the fitting starts again from the fullest layout. */
  readonly content: unknown;
  readonly children: ReactNode;
};

/** Measures its children and drops optional parts until they fit, all before anything is painted. */
export function Fit({ columns, rows, content, children }: Props): ReactElement {
  const box = useRef<DOMElement>(null);
  const task = useMemo(() => ({ columns, rows, content }), [columns, rows, content]);
  const [attempt, setAttempt] = useState({ task, dropped: 0 });
  const dropped = attempt.task === task ? attempt.dropped : 0;
  const layout = useMemo(() => layoutFor(task, dropped), [task, dropped]);

  useLayoutEffect(() => {
    const isTooTall = box.current !== null && measureElement(box.current).height > rows;
    if (isTooTall && dropped < optionalParts.length) setAttempt({ task, dropped: dropped + 1 });
  });

  return (
    <Box ref={box} width={columns} flexDirection="column" flexShrink={0}>
      <LayoutContext value={layout}>{children}</LayoutContext>
    </Box>
  );
}
