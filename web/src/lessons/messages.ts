import { defineMessages } from '@/i18n/define'

/** The links to the lessons. The lessons' own words come with them. */
export default defineMessages({
  en: { lesson: { short: 'Learn', link: 'Learn to play', title: 'Learn to play {game}' } },
  ja: { lesson: { short: '遊び方', link: 'はじめての方へ', title: '{game}の遊び方' } },
  zh: { lesson: { short: '入门', link: '新手入门', title: '{game}入门' } },
})
