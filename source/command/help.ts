export const helpText = `Examples
  guess                       Find a number from 1 to 100 in five guesses
  guess menu                  Every mode, your stats and how to play
  guess --coach               See the odds and the best guesses as you play
  guess levels very-hard      Go straight to a level
  guess custom --max 1000     Play by your own rules

Commands
  menu                        The title screen
  levels [LEVEL] [--no-hints] Five levels, by number or by name
  arcade                      Round after round, for the high score
  custom [--min A] [--max B] [--guesses N] [--no-hints]
                              Numbers from 0 to 1000000000, 1 to 100 guesses
  daily                       One puzzle a day, the same for everyone
  reverse [--min A] [--max B] The computer guesses your number
  stats [--json]              Your record, and where its files are

Options
  --coach                     Start with the coach on (not in daily)
  --seed TEXT                 Draw the numbers from TEXT, and record nothing
  --sound, --no-sound         Turn sound on or off for this run
  --plain                     A line at a time, for scripts and screen readers
  --no-color                  Draw without colour (or set NO_COLOR)
  -h, --help                  Show this help
  --version                   Show the version

Set GUESS_HOME to keep all the files in one folder of your choice.`;
