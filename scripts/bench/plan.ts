import { definition, REPO } from '../../__tests__/support/account.ts';
import { openAccount } from './contenders.ts';
import { inSeconds, type Figure } from './figures.ts';

const SERVICES = 150;
const BYTES = 50e6;

function change(type: string, name: string, actions: string[], before: object, after: object): object {
  return { address: `${type}.${name}`, mode: 'managed', type, name, change: { actions, before, after } };
}

/** A made-up plan of 50 MB that replaces the definitions of 150 live services. The rest of it is other resources. */
export async function measurePlan(): Promise<Figure[]> {
  const runner = await openAccount(60_000);
  const changes = Array.from({ length: SERVICES }, (_, index) => `service-${index}`).flatMap((name) => {
    runner.addService({ name, image: `${REPO}:v1` });
    const planned = { family: name, container_definitions: JSON.stringify(definition().containerDefinitions) };
    const service = { name, cluster: 'prod', task_definition: `${name}:1` };
    return [
      change('aws_ecs_task_definition', name, ['delete', 'create'], planned, { ...planned, memory: '1024' }),
      change('aws_ecs_service', name, ['update'], service, { ...service, task_definition: null }),
    ];
  });
  const attributes = Object.fromEntries(
    Array.from({ length: 40 }, (_, index) => [`attribute_${index}`, `value ${index}`]),
  );
  const other = (_: unknown, index: number): object =>
    change('aws_route53_record', `r${index}`, ['no-op'], attributes, attributes);
  const others = Array.from({ length: BYTES / JSON.stringify(other(undefined, 0)).length }, other);
  const path = runner.file('plan.json', { format_version: '1.2', resource_changes: [...changes, ...others] });

  const startedAt = Date.now();
  const { code, details } = await runner.checkPlan(path);
  const ms = Date.now() - startedAt;
  await runner.close();
  const isMet = code === 0 && details.length === 2 * SERVICES && ms < 10_000;
  return [
    { measure: 'A 50 MB plan that changes 150 services', value: inSeconds(ms), target: { text: 'under 10 s', isMet } },
  ];
}
