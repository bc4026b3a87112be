import { usePreferences } from '@/stores/preferences'

/** A note that starts at once and dies away. `to` bends its pitch. */
interface Note {
  hz: number
  to?: number
  seconds: number
  volume: number
  after?: number
  wave?: OscillatorType
}

export type Sound = readonly Note[]

const chime = (...pitches: number[]): Sound =>
  pitches.map((hz, index) => ({
    hz,
    seconds: 0.5,
    volume: 0.1,
    after: 0.25 + index * 0.12,
    wave: 'triangle',
  }))

export const WIN = chime(523, 659, 784, 1047)
export const LOSS = chime(392, 330, 262)
export const NEUTRAL = chime(523, 784)
export const TICK: Sound = [{ hz: 660, seconds: 0.12, volume: 0.12, wave: 'triangle' }]
export const LOW_TIME: Sound = [0, 0.16, 0.32].map((after) => ({
  hz: 988,
  seconds: 0.1,
  volume: 0.14,
  after,
}))
export const REFUSAL: Sound = [{ hz: 170, to: 120, seconds: 0.14, volume: 0.14, wave: 'triangle' }]

let context: AudioContext | undefined

/** Browsers let sound begin only during a press, and most of ours answer the hall, a moment later. */
export function allowSound(): void {
  if (usePreferences().muted || !window.AudioContext) return
  context ??= new AudioContext()
  if (context.state !== 'running') void context.resume()
}

export function playSound(sound: Sound): void {
  if (usePreferences().muted || !context) return
  for (const { hz, to = hz, seconds, volume, after = 0, wave = 'sine' } of sound) {
    const start = context.currentTime + after
    const end = start + seconds
    const oscillator = new OscillatorNode(context, { type: wave })
    const envelope = new GainNode(context, { gain: 0 })
    oscillator.frequency.setValueAtTime(hz, start).exponentialRampToValueAtTime(to, end)
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.002)
    envelope.gain.exponentialRampToValueAtTime(0.0001, end)
    oscillator.connect(envelope).connect(context.destination)
    oscillator.start(start)
    oscillator.stop(end)
  }
}
