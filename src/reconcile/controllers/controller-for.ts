import type { Service } from '@aws-sdk/client-ecs';
import { controllerOf, type ServiceRef } from '../../model/service/service.ts';
import type { Context } from '../state/context.ts';
import type { ServiceTarget } from '../state/intent.ts';
import { codeDeployController } from './codedeploy-controller.ts';
import type { Controller } from './controller.ts';
import { ecsController } from './ecs-controller.ts';

const CONTROLLERS = { ECS: ecsController, CODE_DEPLOY: codeDeployController };

export function controllerFor(context: Context, service: ServiceTarget): Controller {
  return CONTROLLERS[service.controller](context, service);
}

/** Nothing for a deployment controller that is not supported. */
export function serviceTargetOf(ref: ServiceRef, service: Service): ServiceTarget | undefined {
  const controller = controllerOf(service);
  if (controller !== 'ECS' && controller !== 'CODE_DEPLOY') return undefined;
  return { ...ref, arn: service.serviceArn ?? '', controller };
}
