import { expect, test } from 'vitest'
import { HallError } from '@/api/transport'
import { GAMES } from '@/games/registry'
import { areas as eager, errorText, preferredLanguage, te } from '.'
import type { Messages } from './define'

const areas = {
  ...eager,
  ...import.meta.glob<(typeof eager)[string]>('../**/*.lazy.ts', { eager: true, import: 'default' }),
}

const flat = (messages: Messages, prefix = ''): [string, string][] =>
  Object.entries(messages).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value]] : flat(value, `${prefix}${key}.`),
  )

const blanks = (messages: Messages) =>
  Object.fromEntries(flat(messages).map(([key, text]) => [key, new Set(text.match(/\{\w+\}/g))]))

test.each(Object.entries(areas))(
  '%s has the same keys and blanks in each language',
  (_file, { en, ja, zh }) => {
    expect(blanks(ja)).toEqual(blanks(en))
    expect(blanks(zh)).toEqual(blanks(en))
  },
)

test('no two areas word the same key', () => {
  const keys = Object.values(areas).flatMap(({ en }) => flat(en).map(([key]) => key))
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([])
})

test.each(GAMES)('$id has the messages that the shared pages ask for', ({ id }) => {
  expect(['name', 'tagline', 'rules', 'controls'].filter((key) => !te(`${id}.${key}`))).toEqual([])
})

test.each([
  [['ja-JP', 'en'], 'ja'],
  [['de', 'zh-Hans-CN', 'en'], 'zh'],
  [['fr', 'constructor'], 'en'],
])('a browser asking for %j gets %s', (tags, language) => {
  expect(preferredLanguage(tags)).toBe(language)
})

test("an unknown error code is told in the hall's words", () => {
  expect(errorText(new HallError('brand-new', 'Not today.'))).toBe('Not today.')
  expect(errorText(new HallError('not-your-turn', 'Not today.'))).toBe('It is not your turn.')
})
