/** 0 and 100 are kept for certainties. */
export const wholePercent = (chance: number): number =>
  chance % 1 === 0 ? chance * 100 : Math.min(Math.max(Math.round(chance * 100), 1), 99)

export const percentText = (chance: number): string => `${wholePercent(chance)}%`
