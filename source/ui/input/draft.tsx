import type { ReactElement, ReactNode } from 'react';
import { createContext, useContext, useState } from 'react';
import { parseEntry } from '../../engine/round/entry.js';
import type { Range } from '../../engine/round/range.js';

type Draft = readonly [text: string, setText: (text: string) => void];

const DraftContext = createContext<Draft>(['', () => {}]);

/** Holds a half-typed guess apart from the page, so a key renders only the parts that show it. */
export function DraftProvider({ children }: { readonly children: ReactNode }): ReactElement {
  return <DraftContext value={useState('')}>{children}</DraftContext>;
}

export function useDraft(): Draft {
  return useContext(DraftContext);
}

/** The guess that Enter would make. */
export function useTypedGuess(range: Range): number | undefined {
  const entry = parseEntry(useDraft()[0], range);
  return entry.kind === 'accepted' ? entry.value : undefined;
}
