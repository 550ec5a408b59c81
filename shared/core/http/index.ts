export { idSchema, jsonRoute, type JsonRoute } from './json-route.ts'
export { acceptsStream, respond, type Task } from './respond.ts'
export { failedItem, NO_STORE, type FailureStyle, type Route, type Routes } from './route.ts'
export { taskRoutes } from './task-routes.ts'
