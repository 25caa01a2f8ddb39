import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { definitionState, resource, serviceState } from './plans.ts';

export const BARE = { parameter: null };
export const PROD = ['--cluster', 'prod'];
export const DIGEST = `sha256:${'a'.repeat(64)}`;

export async function init(runner, plan, args = plan ? [] : PROD) {
  const planArgs = plan ? ['--terraform-plan', runner.file('plan.json', plan)] : [];
  const result = await runner.cli(['init', '--out', 'out', '--json', ...planArgs, ...args]).done;
  const json = JSON.parse(result.stdout);
  const read = (name) => readFileSync(join(runner.workspace, 'out', name), 'utf8');
  if (result.code !== 0) return { ...result, ...json };
  const [targets, , , ...policies] = json.files.map(({ path }) => read(path.slice('out/'.length)));
  const steps = policies.pop();
  const [policy] = policies;
  const lacks = Object.fromEntries(json.targets.map((item) => [item.target, item.lacks]));
  return {
    ...result,
    ...json,
    read,
    lacks,
    steps,
    policies,
    text: targets,
    items: parse(targets),
    policy: JSON.parse(policy),
  };
}

export const run = (runner, command, ...args) =>
  runner.cli([command, '--targets-file', 'out/targets.yml', '--wait-max-delay-seconds', '0.1', ...args]).done;

/** A service and its definition, as a plan has them when nothing changes. */
export const planned = (name, { containers, fields, references, service } = {}) => [
  resource(`aws_ecs_service.${name}`, serviceState(name, service)),
  resource(`aws_ecs_task_definition.${name}`, definitionState(name, containers, fields), { references }),
];
export const reading = (name, value = 'v1') => resource('data.aws_ssm_parameter.tag', { name, insecure_value: value });
export const READS = { references: ['data.aws_ssm_parameter.tag.insecure_value', 'data.aws_ssm_parameter.tag'] };
