import { container } from './account.ts';

export const SHARED = '/prod/shop/image-tag';

/** web, worker and a scheduled task's family, on one parameter. */
export function addShop(sim) {
  for (const name of ['web', 'worker']) sim.addService({ name, image: `shop/${name}:v1`, parameter: SHARED });
  sim.register({ family: 'cron', containerDefinitions: [container({ image: 'shop/web:v1' })] });
  const inputs = {
    service: '',
    'ssm-parameter': SHARED,
    targets: '- task-definition-family: cron\n- service: web\n- service: worker',
  };
  const state = () => [
    sim.state('web', SHARED),
    sim.state('worker', SHARED),
    sim.latest('cron').containerDefinitions[0].image,
  ];
  return { sim, inputs, state };
}
