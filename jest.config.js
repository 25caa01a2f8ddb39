const common = {
  roots: ['<rootDir>/__tests__'],
  extensionsToTreatAsEsm: ['.ts'],
  transform: {
    '\\.ts$': ['@swc/jest', { jsc: { target: 'es2022', experimental: { keepImportAttributes: true } } }],
    '/node_modules/@(aws-sdk|smithy)/': '<rootDir>/__tests__/support/load-outside.js',
  },
  transformIgnorePatterns: ['/node_modules/(?!@(aws-sdk|smithy)/)'],
  testEnvironment: '<rootDir>/__tests__/support/environment.js',
};

export default {
  testTimeout: 300_000,
  // Enough to keep two cores busy, since the bundle's tests wait on the real clock.
  maxWorkers: 3,
  projects: [
    {
      ...common,
      displayName: 'core',
      testMatch: ['<rootDir>/__tests__/**/*.test.ts'],
      testPathIgnorePatterns: ['<rootDir>/__tests__/tools/'],
    },
    { ...common, displayName: 'tools', testMatch: ['<rootDir>/__tests__/tools/**/*.test.ts'] },
  ],
};
