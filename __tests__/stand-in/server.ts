import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { ACCOUNT, ApiError } from './basics.ts';
import { codeDeployOperations } from './codedeploy.ts';
import { definitionOperations } from './definitions.ts';
import { ecrOperations } from './ecr.ts';
import { logOperations } from './logs.ts';
import { answerQuery } from './query-protocol.ts';
import { Quotas } from './quotas.ts';
import { secretOperations } from './secrets.ts';
import { serviceOperations } from './services.ts';
import { ssmOperations } from './ssm.ts';
import { taskOperations } from './tasks.ts';
import { World } from './world.ts';

const APIS = {
  AmazonEC2ContainerServiceV20141113: ['ecs', { ...definitionOperations, ...serviceOperations, ...taskOperations }],
  AmazonSSM: ['ssm', ssmOperations],
  AmazonEC2ContainerRegistry_V20150921: ['ecr', ecrOperations],
  Logs_20140328: ['logs', logOperations],
  secretsmanager: ['secretsmanager', secretOperations],
  CodeDeploy_20141006: ['codedeploy', codeDeployOperations],
};

const ERRORS = {
  throttle: ['ThrottlingException', 'Rate exceeded'],
  'server-error': ['ServerException', 'Service Unavailable. Please try again later.', 500],
  concurrent: ['ClientException', 'Too many concurrent attempts to create a new revision of the specified family.'],
  'too-many-updates': ['TooManyUpdates'],
  'invalid-token': ['UnrecognizedClientException', 'The security token included in the request is invalid.'],
  expired: ['ExpiredTokenException', 'The security token included in the request is expired'],
  'slow-down': ['SlowDown', 'Please reduce your request rate.'],
  'request-timeout': ['RequestTimeoutException', 'The request timed out.'],
  'limit-exceeded': ['LimitExceededException', 'The limit for the resource was exceeded.'],
  'wrong-clock': ['InvalidSignatureException', 'Signature expired or not yet current.'],
  denied: ['AccessDeniedException', 'No identity-based policy allows this action on this resource.'],
  refuse: ['InvalidParameterException', 'The request was refused.'],
};

const signedAt = ({ headers }) => Date.parse(headers['x-amz-date']?.replace(/(....)(..)(..T..)(..)/, '$1-$2-$3:$4:'));

/** Serves on a free loopback port until `close()`. */
export async function listen(handle) {
  const server = createServer((request, response) => void handle(request, response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => {
    server.closeAllConnections();
    return new Promise((resolve) => server.close(resolve));
  };
  return { url: `http://127.0.0.1:${server.address().port}`, close };
}

/** ECS, SSM, Secrets Manager, ECR, CloudWatch Logs and CodeDeploy, over their wire protocol. See README.md beside this file. */
export class StandIn {
  /** Every request that came over HTTP: `operation`, `input`, `at`, `caller` (the access key), and `error`. */
  calls = [];
  rules = [];
  watchers = [];
  isAllowed = () => true;
  /** How far the clock that checks signatures is ahead of this machine's, in milliseconds. */
  clockAhead = 0;

  /** `idle` is told of each request that is held, so that a simulated clock can move on meanwhile. */
  static async start({ quotas = false, idle = (promise) => promise, ...options } = {}) {
    const standIn = new StandIn();
    standIn.world = new World(options);
    standIn.quotas = quotas ? new Quotas(options.now ?? Date.now) : undefined;
    standIn.idle = idle;
    return Object.assign(standIn, await listen((request, response) => standIn.handle(request, response)));
  }

  /** Acts as someone else would, such as Terraform or a person: past faults, IAM, read lag and the log of calls. */
  call(operation, input) {
    this.world.time.catchUp();
    const [, operations] = Object.values(APIS).find(([, candidates]) => operation in candidates);
    const { readLag } = this.world;
    this.world.readLag = () => 0;
    try {
      return JSON.parse(JSON.stringify(operations[operation](this.world, input, this.world.region)));
    } finally {
      this.world.readLag = readLag;
    }
  }

  /** A fault is a key of ERRORS, `drop`, `hang` or `lose-reply`. `match` is an operation, or a test of the call. */
  inject(match, fault, options) {
    this.rules.push({ match, fault, times: 1, skip: 0, ...options });
  }

  /** The call waits for `hook`, before it takes effect or before its reply is sent. */
  before(match, hook, options) {
    this.inject(match, undefined, { ...options, before: hook });
  }

  after(match, hook, options) {
    this.inject(match, undefined, { ...options, after: hook });
  }

  /** Tells `watcher` of each call at the moment that it has taken effect. */
  watch(watcher) {
    this.watchers.push(watcher);
  }

  deny(...actions) {
    this.isAllowed = (action) => !actions.includes(action);
  }

  allowOnly(actions) {
    this.isAllowed = (action) => actions.includes(action);
  }

  async handle(request, response) {
    const body = await text(request).catch(() => undefined);
    if (body === undefined) return;
    if (body.startsWith('Action=')) {
      const [status, xml] = answerQuery(this.world, body);
      return void response.writeHead(status, { 'content-type': 'text/xml' }).end(xml);
    }
    const [api, operation] = request.headers['x-amz-target']?.split('.') ?? [];
    const [prefix, operations = {}] = APIS[api] ?? [];
    const [, caller, region] = /Credential=([^/]+)\/\d+\/([^/]+)/.exec(request.headers.authorization) ?? [];
    const call = {
      operation,
      action: `${prefix}:${operation}`,
      input: JSON.parse(body || '{}'),
      at: this.world.time.clock(),
      caller,
      region,
    };
    const requestId = this.calls.push(call);

    const matching = this.rules.filter(({ match }) =>
      typeof match === 'function' ? match(call) : match === operation,
    );
    const rules = matching.filter((rule) => rule.skip-- <= 0 && rule.times-- > 0);
    const awsTime = Date.now() + this.clockAhead;
    const isOffTime = Math.abs(signedAt(request) - awsTime) > 5 * 60_000;
    const fault = isOffTime ? 'wrong-clock' : rules.find((rule) => rule.fault)?.fault;
    const closed = once(response, 'close');
    const hold = (result) => result instanceof Promise && this.idle(Promise.race([result, closed])).then(() => result);
    for (const rule of rules) await hold(rule.before?.(call));
    if (fault === 'hang') return this.idle(closed);
    if (fault === 'drop' || call.isDropped) return void request.socket.destroy();

    const [status, reply] = this.answer(call, operations[operation], fault);
    for (const rule of rules) await hold(rule.after?.(call));
    if (fault === 'lose-reply') return void request.socket.destroy();
    response
      .writeHead(status, {
        'content-type': 'application/x-amz-json-1.1',
        'x-amzn-requestid': String(requestId),
        date: new Date(Date.now() + this.clockAhead).toUTCString(),
      })
      .end(reply);
  }

  answer(call, operation, fault) {
    try {
      if (!operation) throw new ApiError('UnknownOperationException', `The stand-in has no ${call.action}.`);
      if (ERRORS[fault]) throw new ApiError(...ERRORS[fault]);
      const needed = [
        call.action,
        ...(call.operation === 'RegisterTaskDefinition' && call.input.tags ? ['ecs:TagResource'] : []),
      ];
      const denied = needed.find((action) => !this.isAllowed(action));
      if (denied) {
        const message = `User: arn:aws:sts::${ACCOUNT}:assumed-role/deploy/session is not authorized to perform: ${denied} on resource: * because no identity-based policy allows the ${denied} action`;
        throw new ApiError('AccessDeniedException', message);
      }
      if (this.quotas && !this.quotas.admits(call.operation)) throw new ApiError(...ERRORS.throttle);
      this.world.time.catchUp();
      const reply = JSON.stringify(operation(this.world, call.input, call.region));
      call.appliedAt = this.world.time.stamp();
      for (const watcher of this.watchers) watcher(call);
      return [200, reply];
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      call.error = error.type;
      return [error.status, JSON.stringify({ __type: error.type, message: error.message || undefined })];
    }
  }
}
