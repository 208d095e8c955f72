import { type Key as InkKey, useInput } from 'ink';
import { useCallback, useLayoutEffect, useRef } from 'react';

const namesByFlag = {
  return: 'enter',
  escape: 'esc',
  tab: 'tab',
  backspace: 'backspace',
  delete: 'delete',
  upArrow: 'up',
  downArrow: 'down',
  leftArrow: 'left',
  rightArrow: 'right',
  home: 'home',
  end: 'end',
  pageUp: 'pageup',
  pageDown: 'pagedown',
} as const;

type Flag = keyof typeof namesByFlag;

export type PressName =
  (typeof namesByFlag)[Flag] | 'shift+tab' | `${'ctrl' | 'alt'}+${string}` | 'text';

/** A key press under one name, in place of Ink's flags. Only the name `text` comes with a text. */
export type Press = { readonly name: PressName; readonly text: string };

function pressOf(input: string, key: InkKey): Press {
  const flag = (Object.keys(namesByFlag) as Flag[]).find((each) => key[each]);
  if (flag) return { name: key.tab && key.shift ? 'shift+tab' : namesByFlag[flag], text: '' };
  if (key.ctrl || key.meta) return { name: `${key.ctrl ? 'ctrl' : 'alt'}+${input}`, text: '' };
  return { name: 'text', text: input };
}

/**
 * `useInput`, with names for the keys. It subscribes once, so that it keeps its place in the order
 * of listeners.
 */
export function useKeys(onPress: (press: Press) => void, isActive = true): void {
  const latest = useRef(onPress);
  useLayoutEffect(() => {
    latest.current = onPress;
  });
  const listener = useCallback(
    (input: string, key: InkKey) => latest.current(pressOf(input, key)),
    [],
  );
  useInput(listener, { isActive });
}
