export const access = {
  board: 'Board',
  keys: 'Arrows move, or type a square. Enter picks and plays. N: next choice. P: power. Esc: put down. Tab: buttons.',
  setupKeys:
    'Arrows move, or type a square. Enter picks up and puts down. Delete: to the tray. Tab: buttons.',
  lookKeys: 'Arrows move, or type a square. Tab: buttons.',
  empty: 'empty',
  gate: 'gate',
  moved: 'has moved',
  fallenRing: 'the Ring lies here',
  bearer: 'Ringbearer',
  mark: {
    moves: 'can move here',
    attacks: 'can attack',
    targets: 'can aim here',
    picked: 'picked',
    suggested: 'suggested',
    last: 'last action',
  },
  selected: (tile: string): string => `Selected: ${tile}.`,
  choices: { moves: 'Moves', attacks: 'Attacks', targets: 'Targets', picked: 'Picked' },
  powers: 'Powers',
  takenBack: 'The last turn was taken back.',
};
