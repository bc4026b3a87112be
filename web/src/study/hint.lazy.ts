import { defineMessages } from '@/i18n/define'

export default defineMessages({
  en: { hint: { ask: 'Hint', try: 'Hint: {move}' } },
  ja: { hint: { ask: 'ヒント', try: 'ヒント：{move}' } },
  zh: { hint: { ask: '提示', try: '提示：{move}' } },
})
