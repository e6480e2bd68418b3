export const common = {
  noLanguage: 'That language could not be fetched. Reload the page when the network is back.',
  titleLead: 'The Lord of the Rings',
  titleGame: 'Stratego',
  close: 'Close',
  cancel: 'Cancel',
  on: 'On',
  off: 'Off',
  noWebGl:
    'This game draws its table with WebGL2, which this browser does not offer. Turn on hardware acceleration, or try a current Firefox, Chrome, Safari or Edge.',
  crashed: (cause: string): string =>
    `Something went wrong: ${cause}. Reload the page to go on from the last saved move.`,
  reload: 'Reload',
  badParameter: (name: string, value: string, allowed: string): string =>
    `The address has ${name}=${value}, which is not known. It may be: ${allowed}.`,
  badSave: (cause: string): string =>
    `The saved game cannot be opened. ${cause} It is kept under Games for download.`,
  notSaved:
    'Storage is full or blocked, so a reload would lose your latest play. Under Games in the main menu, export this game or delete others.',
  notFetched: 'That part of the game could not be fetched. Reload the page when the network is back.',
  otherTab: 'This game has moved on in another tab. Here is its position now.',
  drawDeclined: 'The draw was declined.',
  computerFailed: 'The computer lost its train of thought, and is starting again.',
  refusedInPublic: 'That tile cannot do that. Hold Peek to check it.',
  ownRows: 'Tiles are set up on your own four rows.',
  noHint: 'No hint can be given now.',
};
