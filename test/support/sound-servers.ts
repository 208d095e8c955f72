import { spawn, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { newFolder } from './folders.js';
import { needs, needsLinux } from './needs.js';
import { findProgram } from './program.js';

const format = ['--rate=22050', '--channels=1'];

/** A private session: its own sockets, no hardware, and nothing of the user's. */
function openSession(programs) {
  needsLinux('a sound server');
  needs(programs, programs.split(' ').every(findProgram));
  const folder = newFolder();
  const bus = `unix:path=${folder}/bus`;
  const env = {
    HOME: folder,
    XDG_RUNTIME_DIR: folder,
    DBUS_SESSION_BUS_ADDRESS: bus,
    DBUS_SYSTEM_BUS_ADDRESS: bus,
  };
  const run = (name, ...args) =>
    spawnSync(findProgram(name), args, { env, encoding: 'utf8', timeout: 5000 });

  function start(name, ...args) {
    const child = spawn(findProgram(name), args, { env, stdio: ['ignore', 'pipe', 'ignore'] });
    const closed = new Promise((resolve) => child.on('close', resolve));
    onTestFinished(async () => {
      child.kill('SIGKILL');
      await closed;
    });
    return child;
  }

  /** Gives a function for all the samples heard so far. */
  async function record(name, ...args) {
    const chunks = [];
    start(name, ...args, ...format).stdout.on('data', (chunk) => chunks.push(chunk));
    await expect.poll(() => chunks.length).toBeGreaterThan(0);
    return () => samplesOf(Buffer.concat(chunks));
  }

  /** The game's environment, in which this is the only player. */
  function envWith(player) {
    const PATH = newFolder();
    symlinkSync(findProgram(player), join(PATH, player));
    return { ...env, PATH };
  }

  const socket = (name) => expect.poll(() => existsSync(join(folder, name))).toBe(true);
  return { folder, bus, run, start, record, envWith, socket };
}

export function samplesOf(bytes) {
  return Array.from({ length: bytes.length >> 1 }, (_, index) => bytes.readInt16LE(2 * index));
}

async function startPulseAudio() {
  const session = openSession('pulseaudio paplay parec pactl');
  const modules = ['module-native-protocol-unix', 'module-null-sink sink_name=null'];
  session.start(
    'pulseaudio',
    '-n',
    '--exit-idle-time=-1',
    ...modules.flatMap((name) => ['-L', name]),
  );
  await session.socket('pulse/native');
  await expect.poll(() => session.run('pactl', 'list', 'short', 'sinks').stdout).toContain('null');
  const heard = await session.record(
    'parec',
    '-d',
    'null.monitor',
    '--format=s16le',
    '--latency-msec=50',
  );
  return { env: session.envWith('paplay'), heard };
}

/** With no session manager, nothing is ever connected to an output. */
export async function startBarePipeWire() {
  const session = openSession(
    'pipewire wireplumber dbus-daemon pw-play pw-record pw-cli pw-metadata',
  );
  session.start('dbus-daemon', '--session', '--nofork', `--address=${session.bus}`);
  await session.socket('bus');
  session.start('pipewire');
  await session.socket('pipewire-0');
  return session;
}

/** WirePlumber 0.4 reads only the first of these, and 0.5 only the second. */
const noDevices = {
  'main.lua.d/51-no-devices.lua': 'alsa_monitor.enabled = false\n',
  'wireplumber.conf.d/51-no-devices.conf':
    'wireplumber.profiles = { main = { hardware.audio = disabled, hardware.bluetooth = disabled } }\n',
};

async function startPipeWire() {
  const session = await startBarePipeWire();
  // WirePlumber would otherwise find the machine's real devices, and might choose one.
  for (const [file, text] of Object.entries(noDevices)) {
    const path = join(session.folder, '.config/wireplumber', file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  session.start('wireplumber');
  const sink = 'factory.name=support.null-audio-sink node.name=sink media.class=Audio/Sink';
  const options = 'object.linger=true audio.position=[FL FR] priority.session=9999';
  session.run('pw-cli', 'create-node', 'adapter', `{ ${sink} ${options} }`);
  await expect
    .poll(() => session.run('pw-metadata').stdout)
    .toMatch(/default\.audio\.sink.*"sink"/);
  const capture = ['--target', 'sink', '-P', '{stream.capture.sink=true}', '--format=s16', '-'];
  // PipeWire 1.4 needs this flag, and older versions refuse it.
  const raw = session.run('pw-record', '--help').stdout.includes('--raw') ? ['--raw'] : [];
  const heard = await session.record('pw-record', ...raw, ...capture);
  return { env: session.envWith('pw-play'), heard };
}

export const pulseAudio = {
  name: 'PulseAudio',
  start: startPulseAudio,
};

export const pipeWire = {
  name: 'PipeWire',
  start: startPipeWire,
};
