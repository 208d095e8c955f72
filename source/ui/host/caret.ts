import type { DOMElement } from 'ink';
import { createContext, type RefObject, useContext, useLayoutEffect, useRef } from 'react';
import type { Point } from '../../terminal/painter.js';
import { useLayout } from '../layout/page-layout.js';

/** Moves the terminal's own cursor, which input methods and screen magnifiers follow. */
export const CaretContext = createContext<(caret: Point | undefined) => void>(() => {});

/** Undefined inside a hidden box. */
function cornerOf(element: DOMElement | undefined): Point | undefined {
  if (!element?.yogaNode) return { x: 0, y: 0 };
  const parent = element.style.display === 'none' ? undefined : cornerOf(element.parentNode);
  const { left, top } = element.yogaNode.getComputedLayout();
  return parent && { x: parent.x + left, y: parent.y + top };
}

/** Keeps the cursor so many columns into the box that takes the returned ref. */
export function useCaret(column: number): RefObject<DOMElement | null> {
  const box = useRef<DOMElement>(null);
  const place = useContext(CaretContext);
  // The box moves with the page, so a new layout must bring a new render.
  useLayout();
  useLayoutEffect(() => {
    const corner = cornerOf(box.current ?? undefined);
    place(corner && { ...corner, x: corner.x + column });
    return () => place(undefined);
  });
  return box;
}
