import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { chromium } from 'playwright-core'
import which from 'which'

// The shell has no windows or toolbars to draw, and so is quicker.
const COMMANDS = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
]
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  ...['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap((name) => {
    const base = process.env[name]
    return base ? join(base, 'Google/Chrome/Application/chrome.exe') : []
  }),
]

function installedBrowser(): string | undefined {
  const onPath = COMMANDS.flatMap((command) => which.sync(command, { nothrow: true }) ?? [])
  return process.env.CHROME_PATH ?? [...onPath, ...USUAL_PLACES, chromium.executablePath()].find(existsSync)
}

function installBrowser(): void {
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } } as const
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    console.log('No Chrome or Chromium found. Installing Chromium with apt.')
    const install =
      'apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium-headless-shell fonts-wqy-microhei'
    // Two test files can get here at once, and apt does not wait for its own lock.
    execFileSync('flock', ['/run/dsh-housekeeping-apt.lock', 'sh', '-c', install], options)
    return
  }
  console.log("No Chrome or Chromium found. Installing Playwright's Chromium.")
  const playwright = dirname(createRequire(import.meta.url).resolve('playwright-core/package.json'))
  execFileSync(process.execPath, [join(playwright, 'cli.js'), 'install', '--no-shell', 'chromium'], options)
}

/** The path of Chrome or Chromium, installed first if there is none. */
export function ensureBrowser(): string {
  if (!installedBrowser()) installBrowser()
  const path = installedBrowser()
  if (!path) throw new Error('No Chrome or Chromium found. Install one, or set CHROME_PATH.')
  return path
}
