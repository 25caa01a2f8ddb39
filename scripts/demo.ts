import { REPO } from '../__tests__/support/account.ts';
import { Runner } from '../__tests__/support/bundle.ts';

const account = await Runner.open({ speed: 2.5 });
account.addService();

async function show(title: string, inputs: Record<string, string>, expected: string): Promise<void> {
  console.log(`\n━━ ${title}\n`);
  const step = account.start({ ...inputs, 'wait-max-delay-seconds': '' });
  step.child.stdout.on('data', (text: string) => process.stdout.write(text.replace(/^::(\w+)::/gm, '$1: ')));
  const { code, outputs } = await step.done;
  const { revision, latest, parameter } = account.state();
  console.log(`\n   exit ${code}, status ${outputs.status}, in-sync ${outputs['in-sync']}`);
  console.log(`   In the stand-in: service on ${revision}, latest revision ${latest}, parameter ${parameter}`);
  if (outputs.status !== expected) process.exitCode = 1;
}

console.log(`The action's real bundle, against a stand-in for AWS at ${account.aws.url}.`);
await show('A deploy', { image: `${REPO}:v2` }, 'deployed');
await show('A deploy of an image that crashes', { image: `${REPO}:v3-crash` }, 'reverted');
await show('The check that gates Terraform', { mode: 'check' }, 'checked');
await account.close();
