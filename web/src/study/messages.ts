import { defineMessages } from '@/i18n/define'

export default defineMessages({
  en: {
    doors: {
      analysis: 'Analysis board',
      analysisAbout: 'Try any position, with live values',
      practice: 'Practice',
      practiceAbout: 'Learn from your own mistakes',
      practiceDue: 'One exercise is waiting | {n} exercises are waiting',
      import: 'Open a file',
      importAbout: 'Review a game played elsewhere',
    },
    play: {
      review: 'Review',
      reviewGame: 'Review the game',
    },
  },
  ja: {
    doors: {
      analysis: '検討盤',
      analysisAbout: 'どんな局面も評価値つきで検討',
      practice: '練習',
      practiceAbout: '自分のミスから学ぶ',
      practiceDue: '復習する問題が{n}問あります',
      import: 'ファイルを開く',
      importAbout: 'ほかで打った対局を振り返る',
    },
    play: {
      review: '振り返り',
      reviewGame: '対局を振り返る',
    },
  },
  zh: {
    doors: {
      analysis: '分析棋盘',
      analysisAbout: '研究任意局面，实时评估',
      practice: '练习',
      practiceAbout: '从自己的失误中学习',
      practiceDue: '有 {n} 道题待复习',
      import: '打开文件',
      importAbout: '复盘在别处下的对局',
    },
    play: {
      review: '复盘',
      reviewGame: '复盘这一局',
    },
  },
})
