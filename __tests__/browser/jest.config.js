import config from '../../jest.config.js'

export default {
  ...config,
  rootDir: '../..',
  testMatch: ['<rootDir>/__tests__/browser/*.test.js'],
  maxWorkers: 1,
}
