import type { Definition } from '../model/definition.ts';
import type { ServiceRef } from '../model/service.ts';

export interface LiveService {
  status: string;
  setTo: string;
  isRolling: boolean;
  wasEverHealthy: boolean;
  /** The definition that last completed, if ECS still shows which that is. */
  runs?: Definition;
}

/** What AWS holds now, of all that a plan mentions. Without credentials it is empty. */
export interface Live {
  services: Map<string, LiveService>;
  /** By ARN, `family:revision` or family. */
  definitions: Map<string, Definition>;
  parameters: Map<string, string>;
  /** Whether a cluster has a default capacity provider strategy. */
  clusterDefaults: Map<string, boolean>;
}

export const keyOf = (ref: ServiceRef | undefined): string => (ref ? `${ref.cluster}/${ref.name}` : '');

export function nothingLive(): Live {
  return { services: new Map(), definitions: new Map(), parameters: new Map(), clusterDefaults: new Map() };
}
