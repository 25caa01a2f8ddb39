import { AsyncLocalStorage } from 'node:async_hooks';
import { createRequire } from 'node:module';
import vm from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';
import './isolate.js';

// Jest leaves a storage enabled for each test file, and before Node 24 every promise pays for each of them.
const storages = new Set();
AsyncLocalStorage.prototype.run = new Proxy(Reflect.get(AsyncLocalStorage.prototype, 'run'), {
  apply(run, storage, args) {
    storages.add(storage);
    return run.apply(storage, args);
  },
});

/** Jest's own environment, less what slows each call to AWS. Jest's fake timers do not reach into it. */
export default class Environment extends TestEnvironment {
  constructor(...args) {
    super(...args);
    // In jest's context, each use of a global such as `Object` goes through an interceptor and a proxy.
    const context = vm.createContext(vm.constants?.DONT_CONTEXTIFY);
    const global = vm.runInContext('this', context);
    for (const key of Reflect.ownKeys(this.context)) global[key] = this.context[key];
    // The SDK lives outside the context (see load-outside.js), and must mean the same by `Date`.
    Object.assign(global, { global, Date, requireOutside: createRequire(import.meta.url) });
    Object.assign(this, { context, global });
  }

  async setup() {
    // The SDK makes an error for every call, and jest has just raised this to 100.
    Error.stackTraceLimit = 10;
  }

  async teardown() {
    for (const storage of storages) storage.disable();
    storages.clear();
    await super.teardown();
  }
}
