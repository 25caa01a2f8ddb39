import { definitionState, planOf, resource, serviceState } from '../../__tests__/support/plans.ts';
import { openAccount } from './contenders.ts';
import { inSeconds, type Figure } from './figures.ts';

const SERVICES = 150;

/** A cluster and its plan. Each service has its own family, no parameter, and a newer revision than the one it runs. */
export async function measureInit(): Promise<Figure[]> {
  const runner = await openAccount(60_000);
  const resources = Array.from({ length: SERVICES }, (_, index) => `service_${index}`).flatMap((name) => {
    runner.addService({ name, parameter: null });
    runner.register({ family: name });
    return [
      resource(`aws_ecs_service.${name}`, serviceState(name)),
      resource(`aws_ecs_task_definition.${name}`, definitionState(name, undefined, { track_latest: false })),
    ];
  });
  const path = runner.file('plan.json', planOf(resources));

  const startedAt = Date.now();
  const { stdout } = await runner.cli(['init', '--cluster=prod', `--terraform-plan=${path}`, '--out=out', '--json'])
    .done;
  const ms = Date.now() - startedAt;
  await runner.close();
  const isMet = JSON.parse(stdout).targets.length === SERVICES && ms < 60_000;
  return [{ measure: 'init on 150 services', value: inSeconds(ms), target: { text: 'under 60 s', isMet } }];
}
