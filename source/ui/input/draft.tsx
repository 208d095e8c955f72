import { createContext, type ReactElement, type ReactNode, useContext, useState } from 'react';
import { useEngine } from '../use-engine.js';

type Draft = readonly [text: string, setText: (text: string) => void];

/** Holds text that is not yet entered. The engine hears only that it changed, which ends a refusal. */
export function useOwnDraft(firstText = ''): Draft {
  const { dispatch } = useEngine();
  const [text, setText] = useState(firstText);

  function edit(next: string): void {
    setText(next);
    dispatch({ type: 'edit' });
  }

  return [text, edit];
}

const DraftContext = createContext<Draft>(['', () => {}]);

/** Holds the page's draft apart from the page, so that a key renders only the parts that show it. */
export function DraftProvider({ children }: { readonly children: ReactNode }): ReactElement {
  return <DraftContext value={useOwnDraft()}>{children}</DraftContext>;
}

export function useDraft(): Draft {
  return useContext(DraftContext);
}
