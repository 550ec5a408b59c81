export { inPieces } from './json-reply.ts'
export { idSchema, jsonRoute, type JsonRoute } from './json-route.ts'
export { acceptsStream, respond, type Task } from './respond.ts'
export { asRefusal, NO_STORE, type Addresses, type FailureStyle, type Route, type Routes } from './route.ts'
