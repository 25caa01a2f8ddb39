const common = {
  roots: ['<rootDir>/__tests__'],
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': ['@swc/jest', { jsc: { target: 'es2022', experimental: { keepImportAttributes: true } } }] },
  setupFiles: ['<rootDir>/__tests__/support/isolate.ts'],
};

export default {
  testTimeout: 300_000,
  maxWorkers: 2,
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
