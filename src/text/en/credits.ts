export const credits = {
  fanWork:
    'This is an unofficial fan work. It is not made or endorsed by the owners of The Lord of the Rings or of Stratego, whose names and marks remain theirs.',
  own: 'The table, map, emblems, models and sounds were made for this game. It holds no film stills, film music or publisher’s art.',
  licence: 'The program is free software, under the MIT licence.',
  borrowed: 'With thanks to',
  kind: { icons: 'Icons, used for two power badges', font: 'Typeface' },
  builtWith: (libraries: string): string => `Built with ${libraries}.`,
};
