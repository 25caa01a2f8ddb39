import { ACCOUNT, Timeline } from './basics.ts';

/** In milliseconds: how long ECS takes over each thing. */
export const TIMING = {
  schedule: 1500,
  start: 4000,
  healthy: 2500,
  crash: 1500,
  /** From an old task being told to stop until it leaves the load balancer. */
  deregister: 10_000,
  drain: 2000,
  complete: 1000,
  stage: 3000,
  job: 5000,
  shift: 15_000,
  /** The rollback of a blue/green deployment. */
  rollBack: 70_000,
};

const BEHAVIOURS = /\b(crash|exits|quits|finishes|missing|oom|unhealthy|unplaceable|alarm|spot|hang|noexit|stuck)\b/;

/** All the state of one account in one region. */
export class World {
  families = new Map();
  services = new Map();
  clusters = new Map();
  tasks = new Map();
  parameters = new Map();
  images = [];
  pullThroughPrefixes = [];
  /** By ARN. */
  secrets = new Map();
  /** Their tags, by `REGION NAME`. */
  logGroups = new Map();
  logStreams = new Map();
  codeDeployGroups = new Map();
  codeDeployments = new Map();
  /** Listeners and their rules, by ARN. */
  routes = new Map();
  /** Overrides what an image's tag says of how it behaves. */
  behaviours = new Map();
  /** How every task launched from now on behaves, whatever its image. */
  outage = undefined;
  /** While false, no task of a service can be placed. */
  hasRoom = true;
  /** Other words for why a `missing` image cannot be pulled. */
  pullError = undefined;
  /** Containers that AWS adds to every task, as DescribeTasks shows them. */
  addedContainers = [];
  /** A new deployment of the same revision comes up on the digests of the one before, as from an instance's cache. */
  keepsDigests = false;
  /** Milliseconds until a line that a container wrote can be read. */
  logDelay = 0;
  containerLog = ['starting', 'Error: DATABASE_URL is not set'];
  /** Reads of a service, after each update, that still show it as it was before. */
  staleReads = 0;
  /** Gives, for each read of any kind, how many milliseconds of writes it does not show yet. */
  readLag = () => 0;
  lastId = 0;

  constructor({ now = Date.now, region = 'us-east-1', timing = {}, speed = 1, pageSize = 100, unsure = {} } = {}) {
    this.time = new Timeline(now);
    this.region = region;
    this.partition = region.startsWith('cn-') ? 'aws-cn' : region.startsWith('us-gov-') ? 'aws-us-gov' : 'aws';
    this.timing = { ...Object.fromEntries(Object.entries(TIMING).map(([name, ms]) => [name, ms / speed])), ...timing };
    this.minute = 60_000 / speed;
    this.pageSize = pageSize;
    this.unsure = unsure;
  }

  arn(service, resource) {
    return `arn:${this.partition}:${service}:${this.region}:${ACCOUNT}:${resource}`;
  }

  /** The moment that one read shows. */
  readMoment() {
    const lag = this.readLag();
    return lag > 0 ? this.time.now - lag : Infinity;
  }

  nextId(length) {
    return String(++this.lastId).padStart(
      length,
      '1234567890'
        .repeat(4)
        .slice(0, length - 6)
        .padEnd(length, '0'),
    );
  }

  /** An image whose tag has the word `crash` crashes, and so on. */
  behaviourOf(image) {
    const tags = this.findImage(image)?.tags ?? [];
    return this.behaviours.get(image) ?? BEHAVIOURS.exec([lastTag(image), ...tags].join(' '))?.[1] ?? 'healthy';
  }

  findImage(image) {
    const [, repository, tag, digest] = /^[^/]+\.ecr\.[^/]+\/([^:@]+)(?::([^@]+))?(?:@(.+))?$/.exec(image) ?? [];
    const isIt = (item) => (digest ? item.digest === digest : item.tags.includes(tag ?? 'latest'));
    return this.images.find((item) => item.repository === repository && isIt(item));
  }
}

const lastTag = (image) => /:([^:/@]+)(@|$)/.exec(image)?.[1] ?? '';
