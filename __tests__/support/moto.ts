import { setTimeout as delay } from 'node:timers/promises';
import { listen } from '../stand-in/server.ts';
import { awsEnvironment, startProcess } from './bundle.ts';
import { tool } from './tools.ts';

/** moto on a free loopback port, in the stand-in's account. */
export async function startMoto(settings) {
  const { url, close } = await listen(() => undefined);
  await close();
  const env = { ...awsEnvironment(url), MOTO_ACCOUNT_ID: '111122223333', ...settings };
  const { child, done } = startProcess(tool('moto_server'), ['-H', '127.0.0.1', '-p', new URL(url).port], { env });
  while (child.exitCode === null && !(await fetch(`${url}/moto-api/`).catch(() => false))) await delay(200);
  return { url, stop: () => child.kill() && done };
}
