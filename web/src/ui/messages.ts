import { defineMessages } from '@/i18n/define'

export default defineMessages({
  en: {
    app: {
      home: 'All games',
      language: 'Language',
      mute: 'Mute sounds',
      unmute: 'Turn sounds on',
      light: 'Light theme',
      dark: 'Dark theme',
      close: 'Close',
      cancel: 'Cancel',
      retry: 'Try again',
      loading: 'Loading…',
      missing: 'Nothing here',
      missingWhy: 'This hall has no such game or page. Check that the whole link was copied.',
    },
  },
  ja: {
    app: {
      home: 'ゲーム一覧',
      language: '言語',
      mute: '音を消す',
      unmute: '音を出す',
      light: 'ライトテーマ',
      dark: 'ダークテーマ',
      close: '閉じる',
      cancel: 'キャンセル',
      retry: '再試行',
      loading: '読み込み中…',
      missing: '見つかりません',
      missingWhy: 'この対局またはページはありません。リンクが途中で切れていないか確認してください。',
    },
  },
  zh: {
    app: {
      home: '全部游戏',
      language: '语言',
      mute: '静音',
      unmute: '打开声音',
      light: '浅色主题',
      dark: '深色主题',
      close: '关闭',
      cancel: '取消',
      retry: '重试',
      loading: '加载中…',
      missing: '未找到',
      missingWhy: '没有这个对局或页面。请检查链接是否完整。',
    },
  },
})
