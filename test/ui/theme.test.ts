import { expect, test } from 'vitest';
import { colors } from '../../source/ui/theme.js';

const backgrounds = {
  black: '000000',
  white: 'ffffff',
  'VS Code': '1e1e1e',
  Ubuntu: '300a24',
  'Solarized Dark': '002b36',
  'Solarized Light': 'fdf6e3',
  Dracula: '282a36',
  Nord: '2e3440',
};

/** The red, green and blue of a colour in the fixed part of the 256-colour palette. */
function channelsOf(color) {
  const index = Number(/\((\d+)/.exec(color)[1]);
  if (index >= 232) return Array(3).fill(8 + 10 * (index - 232));
  return [36, 6, 1].map((step) => [0, 95, 135, 175, 215, 255][Math.floor((index - 16) / step) % 6]);
}

/** By WCAG's formula. */
function contrastOf(...pair) {
  const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  const [dark, light] = pair
    .map((channels) => channels.map((channel) => linear(channel / 255)))
    .map(([red, green, blue]) => 0.2126 * red + 0.7152 * green + 0.0722 * blue)
    .sort((a, b) => a - b);
  return (light + 0.05) / (dark + 0.05);
}

test('every colour has a contrast of 3:1 on common themes, except green on Nord', () => {
  const misses = Object.entries(colors).flatMap(([name, color]) =>
    Object.entries(backgrounds).flatMap(([theme, hex]) => {
      const contrast = contrastOf(channelsOf(color), [...Buffer.from(hex, 'hex')]);
      return contrast < 3 ? `${name} on ${theme}: ${contrast.toFixed(1)}` : [];
    }),
  );
  // The only green that passes everywhere is nearly grey.
  expect(misses).toEqual(['good on Nord: 2.8']);
});
