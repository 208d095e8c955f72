// Dates are `YYYY-MM-DD`. Counting them in UTC keeps daylight saving out of the arithmetic.

const msPerDay = 86_400_000;

export function dayNumber(date: string): number {
  return Date.parse(`${date}T00:00:00Z`) / msPerDay;
}

export function dateOf(day: number): string {
  return new Date(day * msPerDay).toISOString().slice(0, 10);
}

export function isDate(text: string): boolean {
  const day = dayNumber(text);
  return /^\d{4}-/.test(text) && !Number.isNaN(day) && dateOf(day) === text;
}

export function dayBefore(date: string): string {
  return dateOf(dayNumber(date) - 1);
}

/** The date on the player's own wall calendar. */
export function localDate(time: Date): string {
  return dateOf(Date.UTC(time.getFullYear(), time.getMonth(), time.getDate()) / msPerDay);
}
