import type { Definition } from '../model/definition/definition.ts';
import type { Lack } from '../model/definition/lacks.ts';
import type { DeployLog } from '../model/log/deploy-log.ts';
import type { ServiceRef } from '../model/service/service.ts';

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
  /** The deploy logs that exist and may be read, by their parameter. `newer` is one that this release cannot read. */
  logs: Map<string, DeployLog | 'newer'>;
  /** Of the targets that a log lists and the plan does not have, those that were looked for. */
  listed: Map<string, { family?: string; isGone?: boolean }>;
  /** By a new definition's address, what it names that neither exists nor is in the plan. */
  lacks: Map<string, Lack[]>;
  /** When the logs were read, by AWS's clock. */
  now: number;
  /** Whether a cluster has a default capacity provider strategy. */
  clusterDefaults: Map<string, boolean>;
}

export const keyOf = (ref: ServiceRef | undefined): string => (ref ? `${ref.cluster}/${ref.name}` : '');

export function nothingLive(): Live {
  return {
    services: new Map(),
    definitions: new Map(),
    parameters: new Map(),
    logs: new Map(),
    listed: new Map(),
    lacks: new Map(),
    now: 0,
    clusterDefaults: new Map(),
  };
}
