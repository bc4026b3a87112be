/** The requests that only a server answers: those that involve other people. */
import { address, ask, forgetVisitor, gamePath } from '@/api/http'
import type { GameList, OfferKind, Race, Schemas, Settings, View } from '@/api/types'

const racePath = (id: string): string => `races/${encodeURIComponent(id)}`

function query(path: string, values: Record<string, string | number | undefined>): string {
  const given = Object.entries(values).filter(([, value]) => value !== undefined)
  return `${path}?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`
}

export const manners = {
  /** Makes the offer, or accepts the opponent's. */
  offer: ({ id, ply }: View, kind: OfferKind) => ask<View>(`${gamePath(id)}/offers/${kind}`, { ply }),
  /** Declines the opponent's offer, or withdraws one's own. */
  decline: ({ id }: View, kind: OfferKind) =>
    ask<View>(`${gamePath(id)}/offers/${kind}`, undefined, 'DELETE'),
  abort: ({ id }: View) => ask<View>(`${gamePath(id)}/abort`, {}),
  claim: ({ id }: View) => ask<View>(`${gamePath(id)}/claim`, {}),
}

export const contests = {
  createRace: (game: string, settings: Settings) => ask<Race>('races', { game, settings }),
  race: (id: string) => ask<Race>(racePath(id)),
  changeRace: (id: string, action: Race['actions'][number]) => ask<Race>(`${racePath(id)}/${action}`, {}),
  daily: (game: string) => ask<Schemas['Daily']>(`daily/${game}`),
  attemptDaily: (game: string) => ask<View>(`daily/${game}`, {}),
}

export const standings = {
  lobby: () => ask<Schemas['Lobby']>('lobby'),
  profile: (name: string) => ask<Schemas['Profile']>(query('profile', { name })),
  gamesOf: (name: string, limit: number, before?: string) =>
    ask<GameList>(query('profile/games', { name, limit, before })),
  leaders: (pool: string) => ask<Schemas['Leaderboard']>(`leaderboards/${pool}`),
  bestTimes: (category: string, limit?: number) =>
    ask<Schemas['BestTimes']>(query('best-times', { category, limit })),
}

/** After those that end in `forgetVisitor`, load the hall again. */
export const account = {
  nameGuest: (name: string | null) => ask('me', { name }, 'PUT').then(forgetVisitor),
  register: (login: Schemas['Login']) => ask('accounts', login).then(forgetVisitor),
  logIn: (login: Schemas['Login']) => ask('session', login).then(forgetVisitor),
  logOut: () => ask('session', undefined, 'DELETE').then(forgetVisitor),
  delete: (password: string) => ask('me/delete', { password }).then(forgetVisitor),
  changePassword: (passwords: Schemas['NewPassword']) => ask('me/password', passwords),
  tokens: () => ask<Schemas['TokenList']>('me/tokens'),
  createToken: (label: string) => ask<Schemas['NewToken']>('me/tokens', { label }),
  revokeToken: (id: string) => ask(`me/tokens/${id}`, undefined, 'DELETE'),
  /** A link, so that the browser saves a file of any size as it comes. */
  gamesFile: () => address('me/games').href,
}
