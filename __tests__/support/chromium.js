import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium } from 'playwright-core'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome']

/** The system's Chromium, found on `PATH` or in `CHROMIUM`. */
export function launchChromium() {
  const candidates = NAMES.flatMap(name =>
    process.env.PATH.split(delimiter).map(folder => join(folder, name)),
  )
  const executablePath = process.env.CHROMIUM ?? candidates.find(path => existsSync(path))
  if (!executablePath) throw new Error('Chromium is not on PATH. Install it, or set CHROMIUM to its path.')
  return chromium.launch({
    executablePath,
    args: ['--disable-quic', '--disable-background-networking', '--disable-component-update'],
  })
}
