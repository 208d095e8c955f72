import * as library from '@alcalzone/ansi-tokenize';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as speedup from '../../source/speedups/ansi-tokenize.js';

test('the speedup draws any line exactly as the library does', () => {
  const codes = ['38;5;99', '38;5;29', '39', '1', '22', '0'].map((code) => `\x1b[${code}m`);
  const line = fc.array(fc.constantFrom(...codes, 'a', ' ', '━', '五'), { maxLength: 30 });
  fc.assert(
    fc.property(line, (parts) => {
      const [ours, theirs] = [speedup, library].map((each) =>
        each.styledCharsToString(each.styledCharsFromTokens(each.tokenize(parts.join('')))),
      );
      expect(ours).toBe(theirs);
    }),
  );
});
