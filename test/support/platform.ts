import { onTestFinished } from 'vitest';

/** For the code that asks which system it is on as it runs. */
export function pretendWindows() {
  const real = Object.getOwnPropertyDescriptor(process, 'platform');
  Object.defineProperty(process, 'platform', { value: 'win32' });
  onTestFinished(() => void Object.defineProperty(process, 'platform', real));
}
