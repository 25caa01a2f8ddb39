import { awsEnvironment, startProcess } from './bundle.ts';
import { tool } from './tools.ts';

/** moto in the stand-in's account. It picks its own loopback port: one that was found free could be taken meanwhile. */
export async function startMoto(settings) {
  const env = { ...awsEnvironment('http://127.0.0.1:0'), MOTO_ACCOUNT_ID: '111122223333', ...settings };
  const { child, done } = startProcess(tool('moto_server'), ['-H', '127.0.0.1', '-p', '0'], { env });
  const url = await new Promise((resolve, reject) => {
    let log = '';
    child.stderr.on('data', function findUrl(text) {
      const found = /Running on (\S+)\n/.exec((log += text));
      if (!found) return;
      child.stderr.off('data', findUrl);
      resolve(found[1]);
    });
    done.then(() => reject(new Error(`moto did not start:\n${log}`)), reject);
  });
  return { url, stop: () => child.kill() && done };
}
