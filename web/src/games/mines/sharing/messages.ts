import { defineMessages } from '@/i18n/define'

export default defineMessages({
  en: {
    mines: {
      share: {
        retry: 'Retry board',
        try: 'Try this board',
        button: 'Share board',
        link: 'Link to this board',
        copied: 'Link to this board copied.',
        copyByHand: 'The link is selected: copy it from there.',
        loopback: 'Only this computer can open this hall. The part from # on works in any other.',
        warning: 'A retried or shared board does not count in statistics.',
      },
      shared: {
        title: 'A board for you',
        about:
          'The mines lie exactly where they did for the sender. A shared board does not count in your statistics.',
        play: 'Play this board',
        damaged: 'This link is damaged',
        damagedWhy:
          'Part of the board is missing or has been changed. Ask for the link again, and copy all of it.',
        newer: 'This link is too new',
        newerWhy: 'It was made by a later release of Banmen than this one. Open it in an updated hall.',
      },
    },
  },
  ja: {
    mines: {
      share: {
        retry: '再挑戦',
        try: '挑戦する',
        button: '盤面を共有',
        link: 'この盤面のリンク',
        copied: '盤面のリンクをコピーしました。',
        copyByHand: 'リンクを選択しました。そこからコピーしてください。',
        loopback: 'このアドレスはこのパソコンからしか開けません。#以降の部分は、ほかのBanmenでも使えます。',
        warning: '再挑戦や共有された盤面は、成績に入りません。',
      },
      shared: {
        title: '盤面が届きました',
        about: '地雷の配置は、送った人のときとまったく同じです。共有された盤面は成績に入りません。',
        play: 'この盤面で遊ぶ',
        damaged: 'リンクが壊れています',
        damagedWhy:
          '盤面の一部が欠けているか、書き換わっています。リンクをもう一度もらい、最後までコピーしてください。',
        newer: '新しい形式のリンクです',
        newerWhy: 'これより新しいBanmenで作られたリンクです。更新済みのBanmenで開いてください。',
      },
    },
  },
  zh: {
    mines: {
      share: {
        retry: '重试本局',
        try: '试试本局',
        button: '分享雷区',
        link: '本雷区的链接',
        copied: '已复制雷区链接。',
        copyByHand: '链接已选中，请手动复制。',
        loopback: '这个地址只有本机能打开。从 # 开始的部分可用于任何其他 Banmen。',
        warning: '重试或分享的雷区不计入成绩。',
      },
      shared: {
        title: '有人分享了一个雷区',
        about: '地雷的位置与分享者那一局完全相同。分享的雷区不计入你的成绩。',
        play: '开始这一局',
        damaged: '链接已损坏',
        damagedWhy: '雷区数据不完整或被改动过。请重新获取链接，并完整复制。',
        newer: '链接版本过新',
        newerWhy: '它由更新版本的 Banmen 生成，请在更新后的 Banmen 中打开。',
      },
    },
  },
})
