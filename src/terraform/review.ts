import { groupBy } from '../model/collections.ts';
import { definitionNotes } from './definition-rules.ts';
import { dependencyNotes, destroyedIn } from './dependency-rules.ts';
import type { Finding } from './finding.ts';
import { ImageRules } from './image-rules.ts';
import type { Live } from './live.ts';
import { logResourceNotes } from './log-rules.ts';
import { textOf, type Resource, type TerraformPlan } from './plan.ts';
import { definitionOf } from './planned.ts';
import { serviceNotes } from './service-rules.ts';

export interface Review {
  resource: Resource;
  notes: Finding[];
}

/** What there is to say of the services, task definitions and image parameters in a plan that are `chosen`. */
export function review(plan: TerraformPlan, live: Live, chosen: (resource: Resource) => boolean): Review[] {
  const images = new ImageRules(plan, live);
  const definitions = new Map(plan.services.map((service) => [service, definitionOf(plan, service)]));
  const users = groupBy(plan.services, (service) => definitions.get(service));
  const recorders = new Set(images.imageParameters());
  const destroyed = destroyedIn(plan);
  return [
    ...plan.services.filter(chosen).map((resource) => ({
      resource,
      notes: [
        ...images.serviceNotes(resource, definitions.get(resource)),
        ...serviceNotes(plan, resource, live),
        ...dependencyNotes(destroyed, resource, definitions.get(resource), live),
      ],
    })),
    ...plan.definitions.filter(chosen).map((resource) => ({
      resource,
      notes: [
        ...(users.has(resource) ? [] : images.familyNotes(resource)),
        ...definitionNotes(resource, users.get(resource) ?? [], live, images.sources),
      ],
    })),
    ...plan.parameters
      .filter(chosen)
      .filter(({ after, before }) => recorders.has(textOf(after ?? before, 'name') ?? ''))
      .map((resource) => ({ resource, notes: images.parameterNotes(resource) })),
    ...plan.parameters
      .filter(chosen)
      .map((resource) => ({ resource, notes: logResourceNotes(resource, live) }))
      .filter(({ notes }) => notes.length > 0),
  ];
}
