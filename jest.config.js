const project = {
  // Jest loads CommonJS, so the source, the tests and the packages that are only ES modules are all compiled.
  transform: {
    '\\.(?:js|tsx?)$': ['@swc/jest', { jsc: { target: 'es2023' }, module: { type: 'commonjs' } }],
  },
  transformIgnorePatterns: [],
  moduleNameMapper: {
    '^(\\..*)\\.js$': ['$1.js', '$1.ts', '$1.tsx'],
    // These export nothing to `require`.
    '^@actions/http-client$': '<rootDir>/node_modules/@actions/http-client/lib/index.js',
    '^@zip.js/.*': '<rootDir>/node_modules/$0',
  },
  modulePathIgnorePatterns: ['<rootDir>/dist/package.json'],
}

export default {
  maxWorkers: '100%',
  // Only a test that hangs should meet this, on however slow a machine.
  testTimeout: 300_000,
  collectCoverageFrom: ['src/**/*.ts'],
  projects: [
    { ...project, displayName: 'node', testMatch: ['<rootDir>/__tests__/**/*.test.js', '!**/browser/**'] },
    {
      ...project,
      transformIgnorePatterns: ['/playwright-core/'],
      displayName: 'browser',
      testMatch: ['<rootDir>/__tests__/browser/*.test.js'],
    },
  ],
}
