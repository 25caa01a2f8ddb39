// Loaded ahead of the bundle, which is not changed. It adds each call and its reply to the file CALLS_FILE.
import { appendFileSync } from 'node:fs';
import { ClientRequest } from 'node:http';
import { basename } from 'node:path';

const by = `${basename(process.argv[1])} ${process.pid}`;
const lastReplies = new Map();
// oxlint-disable-next-line typescript/unbound-method
const { end } = ClientRequest.prototype;

ClientRequest.prototype.end = function (body, ...rest) {
  // STS and SSO, whose replies hold credentials, send no such header.
  const operation = this.getHeader('x-amz-target')?.split('.')[1];
  if (operation) this.prependOnceListener('response', (response) => record(operation, body, response));
  return end.call(this, body, ...rest);
};

function record(operation, body, response) {
  const [chunks, push] = [[], response.push.bind(response)];
  response.push = (chunk) => {
    if (chunk) chunks.push(chunk);
    else save(operation, Buffer.from(body ?? '').toString(), response.statusCode, Buffer.concat(chunks).toString());
    return push(chunk);
  };
}

function save(operation, request, status, reply) {
  const isRepeatedRead = /^(Describe|List|Get)/.test(operation) && lastReplies.get(operation + request) === reply;
  if (isRepeatedRead || !process.env.CALLS_FILE) return;
  lastReplies.set(operation + request, reply);
  const call = { at: new Date(), by, operation, status, request, reply };
  appendFileSync(process.env.CALLS_FILE, `${JSON.stringify(call)}\n`);
}
