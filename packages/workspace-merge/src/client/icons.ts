export const ICON_ROOTS = 'M1.5 8h13M4 8c4 0 3-4.5 7-4.5h3.5M4 8c4 0 3 4.5 7 4.5h3.5'
export const ICON_OPEN = 'M4 6l4 4l4-4'
