import { defineMessages } from '@/i18n/define'

export default defineMessages({
  en: {
    editor: { brush: 'Place', black: 'Black', white: 'White', erase: 'Erase', turn: 'Next move' },
    standing: { even: 'Even' },
  },
  ja: {
    editor: { brush: '置く石', black: '黒', white: '白', erase: '消す', turn: '手番' },
    standing: { even: '互角' },
  },
  zh: {
    editor: { brush: '放置', black: '黑子', white: '白子', erase: '擦除', turn: '轮到哪一方' },
    standing: { even: '均势' },
  },
})
