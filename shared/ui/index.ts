export { usePlugin } from './context.ts'
export { DeleteCard, DeleteDialog, DeleteResults } from './conversations/delete-confirmation.tsx'
export { ConversationList } from './conversations/list.tsx'
export { Results, ResultsDialog } from './conversations/results.tsx'
export { ListRow, Remark, Tag } from './conversations/row.tsx'
export {
  conversationsPage,
  pageEntries,
  withoutConversationsPage,
  type ActionDialogProps,
  type PageAction,
  type PageTarget,
} from './conversations/shared-page.ts'
export { sessionKey, useConversations, type ListedConversation } from './conversations/use-conversations.ts'
export { Button, HeaderAction, IconButton } from './controls/buttons.tsx'
export { Dialog } from './controls/dialog.tsx'
export { Checkbox, FilterInput, Select, TextInput } from './controls/fields.tsx'
export {
  Icon,
  ICON_ALERT,
  ICON_CHECK,
  ICON_CLOSE,
  ICON_DELETE,
  ICON_FOLDER,
  ICON_INFO,
  ICON_PLUS,
  ICON_UP,
} from './controls/icons.tsx'
export { MenuButton } from './controls/menu.tsx'
export { OptionList } from './controls/option-list.tsx'
export { Row, SettingsPage, Tabs } from './controls/page.tsx'
export { allOf, toggled } from './controls/selection.ts'
export { BusyState, EmptyState, ErrorState, Hint, Notice, ProgressBar } from './controls/states.tsx'
export { RequestProgress, TaskDialog } from './controls/task-dialog.tsx'
export { VirtualList } from './controls/virtual-list.tsx'
export { afterPageStart } from './host/page-start.ts'
export { definePlugin } from './host/plugin.tsx'
export type { RowTarget } from './host/row-menu-dom.ts'
export { isConversation, type Workspace } from './host/services.ts'
export type { Plugin, Toast, Tools } from './host/tools.ts'
export { createApi } from './requests/api.ts'
export { useReply, useRequest } from './requests/use-request.ts'
export { createStore, useStore } from './store.ts'
export { addStyles } from './styles.ts'
export { wordFilter } from './text/filter.ts'
export { formatBytes, formatDate, formatList, formatNumber, shorten } from './text/format.ts'
export type { Translate } from './text/messages.ts'
export { counted, someOf } from './text/phrases.ts'
export { FolderPicker } from './workspaces/folder-picker.tsx'
export { WorkspaceChooser } from './workspaces/workspace-chooser.tsx'
