export const LANGUAGES = { en: 'English', ja: '日本語', zh: '简体中文' } as const
export type Language = keyof typeof LANGUAGES

export interface Messages {
  [key: string]: string | Messages
}

/**
 * One area's messages. Default-export the result from a file named `messages.ts` or `*.messages.ts`
 * anywhere under `src/`, and it is merged in. The types hold each language to the English keys.
 */
export function defineMessages<Shape extends Messages>(messages: {
  en: Shape
  ja: NoInfer<Shape>
  zh: NoInfer<Shape>
}): Record<Language, Messages> {
  return messages
}
