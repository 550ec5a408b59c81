// Loaded into Node under Wine, before anything else. It stands in for what Windows has and Wine 8 lacks.
const fs = require('node:fs')
const { Socket } = require('node:net')
const { win32 } = require('node:path')

// DSH makes a junction for each of its packages at start. `install.ts` puts them where none is needed.
const { symlinkSync } = fs
fs.symlinkSync = (target, path, type) => (type === 'junction' ? undefined : symlinkSync(target, path, type))

// Wine refuses TCP's keep-alive interval, and the request for a model then fails.
const connect = Reflect.get(Socket.prototype, 'connect')
Socket.prototype.setKeepAlive = function () {
  return this
}
Socket.prototype.connect = function (...args) {
  const keepAlive = Object.getOwnPropertySymbols(this).find(({ description }) => description === 'kSetKeepAlive')
  this[keepAlive] = false
  return connect.apply(this, args)
}

// Wine gives no real path as long as MAX_PATH. It has no links either, so only the letter case is left to find.
const LONGEST = 250
const isLong = (path) => typeof path === 'string' && win32.resolve(path).length > LONGEST
const { native } = fs.realpathSync
function realpathSync(path, options) {
  if (!isLong(path)) return native(path, options)
  const full = win32.resolve(path)
  fs.statSync(full)
  const parent = realpathSync(win32.dirname(full))
  return win32.join(
    parent,
    fs.readdirSync(parent).find((name) => name.toLowerCase() === win32.basename(full).toLowerCase()),
  )
}
const { realpath } = fs.promises
fs.realpathSync.native = realpathSync
fs.promises.realpath = async (path, options) => (isLong(path) ? realpathSync(path) : realpath(path, options))

require('node:module').syncBuiltinESMExports()
