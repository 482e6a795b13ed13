const project = {
  testEnvironment: '<rootDir>/__tests__/support/environment.js',
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: { '^.+\\.ts$': ['ts-jest', { useESM: true, diagnostics: false }] },
  modulePathIgnorePatterns: ['<rootDir>/dist/package.json'],
}

export default {
  testTimeout: 60_000,
  reporters: ['default', '<rootDir>/__tests__/support/total-reporter.js'],
  projects: [
    { ...project, displayName: 'node', testMatch: ['<rootDir>/__tests__/**/*.test.js', '!**/browser/**'] },
    { ...project, displayName: 'browser', testMatch: ['<rootDir>/__tests__/browser/*.test.js'] },
  ],
}
