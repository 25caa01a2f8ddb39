import { expectPromiseKept, TIMEOUT } from './suite.ts';

test('the odd random histories of a whole account keep the promise', () => expectPromiseKept(1), TIMEOUT);
