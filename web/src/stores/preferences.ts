import { defineStore } from 'pinia'
import { computed, ref, watchEffect } from 'vue'
import { i18n, isLanguage, languageTag, preferredLanguage } from '@/i18n'
import type { Language } from '@/i18n/define'
import { stored } from './stored'

type Theme = 'light' | 'dark'

/** Language and theme follow the browser until the visitor chooses. */
export const usePreferences = defineStore('preferences', () => {
  const muted = stored('muted', false, (value) => typeof value === 'boolean')
  const chosenLanguage = stored<Language | null>('language', null, isLanguage)
  const chosenTheme = stored<Theme | null>('theme', null, (value) => value === 'light' || value === 'dark')

  const darkQuery = matchMedia('(prefers-color-scheme: dark)')
  const systemIsDark = ref(darkQuery.matches)
  darkQuery.addEventListener('change', ({ matches }) => (systemIsDark.value = matches))

  const dark = computed({
    get: () => (chosenTheme.value ? chosenTheme.value === 'dark' : systemIsDark.value),
    // Choosing what the system shows goes back to following it.
    set: (wanted) => (chosenTheme.value = wanted === systemIsDark.value ? null : wanted ? 'dark' : 'light'),
  })
  const language = computed({
    get: () => chosenLanguage.value ?? preferredLanguage(navigator.languages),
    set: (wanted) => (chosenLanguage.value = wanted),
  })

  watchEffect(() => {
    i18n.global.locale.value = language.value
    document.documentElement.lang = languageTag()
    document.documentElement.dataset.theme = dark.value ? 'dark' : 'light'
  })

  return { muted, dark, language }
})
