import { Runner } from '../support/bundle.ts';
import { DEPLOY_LOG } from '../support/deploy-log.ts';
import { opener } from '../support/simulation.ts';

const open = opener(Runner);
const [BUILT, LATER] = ['a', 'b'].map((digit) => digit.repeat(40));

test("image-from never logs the workflow's commit, which would refuse the deploys of earlier ones", async () => {
  const runner = await open();
  const commitLogged = async (inputs, GITHUB_SHA) => {
    expect(await runner.run({ 'deploy-log': true, ...inputs }, { GITHUB_SHA })).toMatchObject({ status: 'deployed' });
    return JSON.parse(runner.value(DEPLOY_LOG)).deployed.commit;
  };
  expect(await commitLogged({ 'image-tag': 'v2' }, BUILT)).toBe(BUILT);
  runner.register({ memory: '1024' });
  expect(await commitLogged({ 'image-from': 'running' }, LATER)).toBe(BUILT);
  runner.put('v3', '/staging');
  expect(await commitLogged({ 'image-from': '/staging' }, LATER)).toBeUndefined();
  runner.put('v4', '/staging');
  expect(await commitLogged({ 'image-from': '/staging', commit: BUILT }, LATER)).toBe(BUILT);
});
