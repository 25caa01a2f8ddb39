/** Burst and refill a second. The calls in a row share one bucket. */
const BUCKETS = [
  [20, 1, 'RegisterTaskDefinition', 'DeregisterTaskDefinition'],
  [50, 20, 'DescribeTaskDefinition'],
  [50, 5, 'UpdateService', 'CreateService', 'DeleteService'],
  [100, 20, 'DescribeServices', 'ListServices'],
  [100, 20, 'ListTasks', 'DescribeTasks'],
  [50, 20, 'ListServiceDeployments', 'DescribeServiceDeployments'],
  [50, 20, 'DescribeServiceRevisions'],
  [100, 40, 'RunTask', 'StopTask'],
  [20, 3, 'PutParameter'],
  [40, 40, 'GetParameter'],
  [3, 3, 'GetParameterHistory'],
  [3, 3, 'DescribeParameters'],
];

export class Quotas {
  /** The part of each refill that other jobs in the account use up. */
  usedByOthers = 0;

  constructor(now) {
    this.now = now;
    this.buckets = BUCKETS.map(([burst, rate, ...operations]) => ({
      burst,
      rate,
      operations,
      tokens: burst,
      at: now(),
    }));
  }

  empty() {
    for (const bucket of this.buckets) Object.assign(bucket, { tokens: 0, at: this.now() });
  }

  admits(operation) {
    const bucket = this.buckets.find(({ operations }) => operations.includes(operation));
    if (!bucket) return true;
    const gained = ((this.now() - bucket.at) / 1000) * bucket.rate * (1 - this.usedByOthers);
    Object.assign(bucket, { tokens: Math.min(bucket.burst, bucket.tokens + gained), at: this.now() });
    if (bucket.tokens < 1) return false;
    bucket.tokens--;
    return true;
  }
}
