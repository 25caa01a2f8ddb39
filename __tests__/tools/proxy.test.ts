import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { join } from 'node:path';
import { mustRun, ROOT, Runner, startProcess } from '../support/bundle.ts';
import { startProxy } from '../support/proxy.ts';
import { opener } from '../support/simulation.ts';
import { tool } from '../support/tools.ts';

const open = opener(Runner);
const CERTIFICATE =
  'req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=aws.test -addext subjectAltName=DNS:aws.test';
const DEPLOY = 'deploy --cluster prod --image-tag v2 --ssm-parameter /prod/{service}/image-tag --max-retries 0';

test.each([
  ['this Node', () => process.execPath],
  ['Node 24', () => tool('node')],
])('%s deploys over TLS through a proxy, and reuses its tunnels', async (_, node) => {
  const runner = await open(false);
  const names = Array.from({ length: 8 }, (_name, index) => `s${index}`);
  for (const name of names) runner.addService({ name });
  const cwd = runner.workspace;
  await mustRun(tool('openssl'), CERTIFICATE.split(' '), { cwd });
  const [key, cert] = ['key.pem', 'cert.pem'].map((name) => readFileSync(join(cwd, name)));
  const aws = createServer({ key, cert }, (request, response) => void runner.aws.handle(request, response));
  await once(aws.listen(0, '127.0.0.1'), 'listening');
  const proxy = await startProxy({ 'aws.test': `https://127.0.0.1:${aws.address().port}` }, 'me:dummy');
  const env = {
    ...runner.env,
    AWS_ENDPOINT_URL: 'https://aws.test',
    HTTPS_PROXY: `http://me:dummy@${proxy.address}`,
    NODE_EXTRA_CA_CERTS: join(cwd, 'cert.pem'),
  };
  const args = [join(ROOT, 'dist/cli.js'), ...DEPLOY.split(' '), '--service', names.join()];
  const result = await startProcess(node(), args, { cwd, env }).done;
  await proxy.close();
  aws.close();
  expect(result).toMatchObject({ code: 0, stderr: '' });
  expect(names.map((name) => runner.state(name).parameter)).toEqual(names.map(() => 'v2'));
  expect(proxy.tunnels.size).toBeLessThan(runner.aws.calls.length / 2);
});
