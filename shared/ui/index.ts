export { usePlugin } from './context.ts'
export { Button, HeaderAction, IconButton } from './controls/buttons.tsx'
export { Dialog } from './controls/dialog.tsx'
export { Checkbox, FilterInput, Select, TextInput } from './controls/fields.tsx'
export {
  Icon,
  ICON_ALERT,
  ICON_CHECK,
  ICON_CLOSE,
  ICON_FOLDER,
  ICON_INFO,
  ICON_MORE,
  ICON_PLUS,
  ICON_SEARCH,
} from './controls/icons.tsx'
export { MenuButton, type MenuEntry } from './controls/menu.tsx'
export { OptionList, type Option } from './controls/option-list.tsx'
export { Row, SettingsPage, Tabs } from './controls/page.tsx'
export { BusyState, EmptyState, ErrorState, Hint, Notice, ProgressBar } from './controls/states.tsx'
export { VirtualList } from './controls/virtual-list.tsx'
export type { Host } from './host/adapter.ts'
export { definePlugin } from './host/plugin.tsx'
export type { RowMenuItem, RowTarget } from './host/row-menu-dom.ts'
export type { SessionRow, Workspace } from './host/services.ts'
export type { Plugin, Toast, Tools } from './host/tools.ts'
export type { Api, RequestOptions, UploadOptions } from './requests.ts'
export { createStore, useStore, type Store } from './store.ts'
export { formatBytes, formatDate, formatList, formatNumber, shorten } from './text/format.ts'
export type { Translate } from './text/messages.ts'
export { FolderPicker } from './workspaces/folder-picker.tsx'
export { WorkspaceChooser } from './workspaces/workspace-chooser.tsx'
export { createApi } from './requests.ts'
export { addStyles } from './styles.ts'
