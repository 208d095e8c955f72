import { createContext, useContext, useLayoutEffect } from 'react';
import { withAsciiDigits } from '../../engine/round/entry.js';
import type { Key, KeyName } from '../../terminal/keys.js';

/** Returns whether it used the key. */
type Listener = (key: Key) => boolean;

/** Takes keys to the parts of the screen that listen. */
export class Keyboard {
  /** In the order that they are asked. */
  readonly listeners = {
    /** Heard even while the keyboard is disabled. */
    always: new Set<Listener>(),
    field: new Set<Listener>(),
    /** Takes the keys that would be misread as commands. */
    guard: new Set<Listener>(),
    command: new Set<Listener>(),
  };
  isEnabled = true;

  /** Text goes to a field in one piece. Elsewhere each character may lead to another screen. */
  *strokesOf(key: Key): Generator<Key> {
    if (key.name !== 'text') {
      yield key;
      return;
    }
    let used = 0;
    for (const character of key.text) {
      if (this.listeners.field.size > 0) {
        yield { name: 'text', text: key.text.slice(used) };
        return;
      }
      used += character.length;
      yield { name: 'text', text: character };
    }
  }

  press(key: Key): boolean {
    const { always, field, guard, command } = this.listeners;
    const asked = this.isEnabled ? [...always, ...field, ...guard, ...command] : [...always];
    return asked.some((listener) => listener(key));
  }
}

export const KeyboardContext = createContext(new Keyboard());

export function useKeys(kind: keyof Keyboard['listeners'], listener: Listener): void {
  const listeners = useContext(KeyboardContext).listeners[kind];
  useLayoutEffect(() => {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }, [listeners, listener]);
}

/** One command: what triggers it and how the help line names it. */
export type Binding = {
  readonly keys?: readonly KeyName[];
  /** Characters that trigger it, in either case. */
  readonly characters?: string;
  readonly onPress?: () => void;
  readonly help?: string;
  /** Players would try it anyway, so it is the first to leave a narrow help line. */
  readonly isObvious?: boolean;
};

function matches({ keys, characters }: Binding, key: Key): boolean {
  if (key.name === 'text')
    return [...(characters ?? '')].includes(withAsciiDigits(key.text).toLowerCase());
  return keys?.some((name) => name === key.name) ?? false;
}

export function useBindings(
  bindings: readonly Binding[],
  kind: 'always' | 'command' = 'command',
): void {
  useKeys(kind, (key) => {
    const binding = bindings.find((candidate) => matches(candidate, key));
    binding?.onPress?.();
    return binding !== undefined;
  });
}
