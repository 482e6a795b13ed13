export default {
  testMatch: ['<rootDir>/__tests__/**/*.test.js', '!**/__tests__/browser/**'],
  // Jest loads CommonJS, so the source, the tests and the packages that are only ES modules are all compiled.
  transform: {
    '\\.(?:js|tsx?)$': ['@swc/jest', { jsc: { target: 'es2023' }, module: { type: 'commonjs' } }],
  },
  transformIgnorePatterns: ['/playwright-core/'],
  moduleNameMapper: {
    '^(\\..*)\\.js$': ['$1.js', '$1.ts', '$1.tsx'],
    // These export nothing to `require`.
    '^@actions/http-client$': '<rootDir>/node_modules/@actions/http-client/lib/index.js',
    '^@zip.js/.*': '<rootDir>/node_modules/$0',
  },
  modulePathIgnorePatterns: ['<rootDir>/dist/package.json'],
  collectCoverageFrom: ['src/**/*.ts'],
  maxWorkers: '100%',
  // Only a test that hangs should meet this, on however slow a machine.
  testTimeout: 300_000,
}
