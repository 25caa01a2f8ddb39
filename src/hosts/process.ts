import { setFlagsFromString } from 'node:v8';
import { systemClock } from '../clock.ts';
import type { Host } from './host.ts';

/** What the action and the command line take from the process alike. */
export function processHost(): Pick<Host, 'clock' | 'random' | 'env' | 'showsDebug'> {
  // The SDK is bundled and pinned, so its advice to change Node or update it is not the user's to take.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';
  // A workflow cannot unset a variable, only empty it, and the SDK would take "" as a region or a profile.
  for (const [name, value] of Object.entries(process.env))
    if (name.startsWith('AWS_') && !value) delete process.env[name];
  // Polling makes short-lived garbage, for which V8 would grow its young heap by some 100 MB over a long run.
  setFlagsFromString('--semi-space-growth-factor=1');
  // A reader that went away, as in `| head`, must not end a deploy halfway.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
  return { clock: systemClock, random: Math.random, env: process.env, showsDebug: process.env.RUNNER_DEBUG === '1' };
}

/** Ends the process once its output is out. Polls and idle connections would keep it for a while longer. */
export async function exit(code: number): Promise<never> {
  const flushed = [process.stdout, process.stderr].map((stream) => new Promise((resolve) => stream.write('', resolve)));
  await Promise.all(flushed);
  process.exit(code);
}
