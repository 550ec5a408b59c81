export { parseJson } from '@dsh-housekeeping/core/base'
