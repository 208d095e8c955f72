import { createContext, type ReactElement, type ReactNode, useContext, useState } from 'react';

type Draft = readonly [text: string, setText: (text: string) => void];

const DraftContext = createContext<Draft>(['', () => {}]);

/** Holds half-typed text apart from the page, so that a key renders only the parts that show it. */
export function DraftProvider({ children }: { readonly children: ReactNode }): ReactElement {
  return <DraftContext value={useState('')}>{children}</DraftContext>;
}

export function useDraft(): Draft {
  return useContext(DraftContext);
}
