// From Node's release schedule.
const endsOfLife = {
  20: '2026-04-30',
  21: '2024-06-01',
  22: '2027-04-30',
  23: '2025-06-01',
  24: '2028-04-30',
  25: '2026-06-01',
  26: '2029-04-30',
};

/** Why an executable that this Node makes should not go to players. */
export function doubtsAbout({ version, platform, arch }, today) {
  const major = Number.parseInt(version.slice(1), 10);
  const end = endsOfLife[major];
  return [
    end < today && `Node ${major} reached its end of life on ${end}, and gets no security fixes.`,
    platform === 'darwin' && arch === 'x64' && 'Node does not support executables on macOS x64.',
    platform === 'linux' &&
      major >= 25 &&
      `Node ${major} needs libatomic.so.1, which many Linux systems lack.`,
  ].filter(Boolean);
}
