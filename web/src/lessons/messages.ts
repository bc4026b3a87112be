import { defineMessages } from '@/i18n/define'

/** The links to the lessons. The lessons' own words come with them. */
export default defineMessages({
  en: { lesson: { link: 'Learn to play', title: 'Learn to play {game}' } },
  ja: { lesson: { link: '遊び方', title: '{game}の遊び方' } },
  zh: { lesson: { link: '入门', title: '{game}入门' } },
})
