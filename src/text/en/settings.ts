export const settings = {
  title: 'Settings',
  language: 'Language',
  quality: 'Picture',
  qualities: { auto: 'Automatic', low: 'Low', medium: 'Medium', high: 'High' },
  speed: 'Animation',
  speeds: { off: 'Off', slow: 'Slow', normal: 'Normal', fast: 'Fast' },
  sound: 'Sound',
  volume: 'Volume',
  overhead: 'Overhead view',
  confirmMoves: 'Confirm each action',
  confirmMovesNote: 'Tap the square a second time to play. It guards against a slipped finger.',
  credits: 'Credits',
};
