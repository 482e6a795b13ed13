import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium, firefox } from 'playwright-core'

/** The system's browser, found on `PATH` or named by an environment variable. */
function installed(variable, names) {
  const candidates = names.flatMap(name =>
    process.env.PATH.split(delimiter).map(folder => join(folder, name)),
  )
  const path = process.env[variable] ?? candidates.find(existsSync)
  if (!path) throw new Error(`${names[0]} is not on PATH. Install it, or set ${variable} to its path.`)
  return path
}

export const launchChromium = () =>
  chromium.launch({
    executablePath: installed('CHROMIUM', ['chromium', 'chromium-browser', 'google-chrome', 'chrome']),
    args: ['--disable-quic', '--disable-background-networking', '--disable-component-update'],
  })

export const launchFirefox = () =>
  firefox.launch({ channel: 'moz-firefox', executablePath: installed('FIREFOX', ['firefox', 'firefox-esr']) })
