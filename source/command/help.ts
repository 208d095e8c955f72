export const helpText = `Examples
  guess                 Find a number from 1 to 100 in five guesses
  guess --seed friday   The same number for everyone who uses this text
  guess --plain         A line at a time, for scripts and screen readers

Options
  --seed TEXT           Draw the numbers from TEXT
  --plain               Play a line at a time
  --no-color            Draw without colour (or set NO_COLOR)
  -h, --help            Show this help
  --version             Show the version`;
