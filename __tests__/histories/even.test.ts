import { expectPromiseKept, TIMEOUT } from './suite.ts';

test('the even random histories of a whole account keep the promise', () => expectPromiseKept(0), TIMEOUT);
