/** Sites on one origin, as on GitHub Pages, share the browser's storage, so every name has the site's path in it. */
export const storageName = (siteUrl: string): string => `banmen:${new URL('.', siteUrl).pathname}`

/** With no release, what all of this site's caches begin with. */
export const cacheName = (siteUrl: string, release = ''): string => `${storageName(siteUrl)}:${release}`
