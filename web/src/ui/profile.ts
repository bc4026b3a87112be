/** The page of the account with this name. */
export const profilePage = (name: string): string => `/player/${encodeURIComponent(name)}`
