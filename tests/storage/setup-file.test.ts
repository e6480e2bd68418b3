import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  armyProblem,
  fullArmy,
  makeRank,
  rankOf,
  seededRandom,
  shuffled,
  SIDES,
} from '../../src/engine/index.ts';
import type { Character, Mode, Side } from '../../src/engine/index.ts';
import { makeSetup, readSetup, SETUP_LIMIT, sideOfSetup, turnedRound } from '../../src/storage/setup-file.ts';
import { setupProblemText } from '../../src/text/armies.ts';
import { names } from '../../src/text/names.ts';

const ARMIES = {
  good: shuffled(fullArmy('good'), seededRandom(1)),
  evil: shuffled(fullArmy('evil'), seededRandom(2)),
};

const rowsOf = (cells: readonly string[]) => [0, 10, 20, 30].map((at) => cells.slice(at, at + 10));
const grid = (cells: readonly string[], between = ' ', end = '\n') =>
  rowsOf(cells)
    .map((row) => row.join(between) + end)
    .join('');
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

function inCodePage(page: string, text: string) {
  const decoder = new TextDecoder(page);
  const letters = Array.from({ length: 256 }, (_, byte) => decoder.decode(Uint8Array.of(byte)));
  return Uint8Array.from([...text], (letter) => letters.indexOf(letter));
}

function outcome(file: string | Uint8Array, side: Side, mode: Mode = 'classic') {
  const read = readSetup(typeof file === 'string' ? Buffer.from(file) : file, side, mode);
  return read.ok ? read.army : setupProblemText('en', read.problem);
}

describe.each(SIDES)('a setup of %s reads the same', (side) => {
  const ids = ARMIES[side];
  const [en, lv] = [ids.map(names.en.character), ids.map(names.lv.character)];
  const clean = grid(ids);
  const forms: Record<string, string | Uint8Array> = {
    'in clean form': clean,
    'with commas': grid(en, ','),
    'with commas and spaces': grid(lv, ', '),
    'with semicolons and CRLF': grid(lv, ';', '\r\n'),
    'with tabs and CR': grid(en, '\t', '\r'),
    'aligned by several tabs': grid(ids, '\t\t'),
    'with no-break spaces': grid(ids, '\u00a0'),
    'with mixed separators': clean.replace(/ (\S+) /g, ', $1; '),
    'with quoted cells': grid(
      lv.map((name) => `"${name}"`),
      ',',
    ),
    'with quoted cells between spaces': grid(lv.map((name) => `“${name}”`)),
    'with each row in one cell': clean.replace(/.+/g, '"$&",,'),
    'in capitals': grid(lv).toUpperCase(),
    'in Latvian, between spaces': grid(lv),
    'in Latvian without accents': grid(lv).normalize('NFD').replace(/\p{M}/gu, ''),
    'with decomposed accents': grid(en).normalize('NFD'),
    'with spaces for hyphens': clean.replaceAll('-', ' '),
    'with dashes for hyphens': clean.replaceAll('-', '–'),
    'after a byte-order mark': `\ufeff${clean}`,
    'in UTF-16 LE': utf16(`\ufeff${grid(lv, '\t', '\r\n')}`),
    'in UTF-16 BE': utf16(`\ufeff${grid(lv, '\t')}`).swap16(),
    'in UTF-16 without a mark': utf16(grid(en)),
    'in code page 1252': inCodePage('windows-1252', grid(en, ';')),
    'in code page 1257': inCodePage('windows-1257', grid(lv, ';')),
    'with empty lines': `\n\n${grid(ids, ' ', '  \n\n')}`.trimEnd(),
    'between a title and a comment': `Frodo, Sam and 2 Orcs\n${clean}Flag\n`,
    'under a title of ten words': `This is the army that won on Friday at home\n${clean}`,
    'with comments': `# ${ids.slice(0, 10).join(' ')}\n${clean.replace('\n', ' # front\n-----\n')}`,
    'in the middle of a sheet': `sep=;\nMy army;;;;;;;;;;;\n;;;;;;;;;;;\n${grid(en, ';').replace(/.+/g, ';$&;')}`,
    'with a legend above or below': `Ranks: 10 9 8 7 6 5 4 3 2 S B F\nMy army\n${clean}Keys 10 9 8 7 6 5 4\n`,
    'under column letters': `a,b,c,d,e,f,g,h,i,j\n${grid(ids, ',')}`,
    'under column numbers': `1,2,3,4,5,6,7,8,9,10\n${grid(ids, ',')}`,
  };
  test.each(Object.keys(forms))('%s', (form) => expect(outcome(forms[form], side)).toEqual(ids));
  test('and is written in clean form', () => expect(makeSetup(ids)).toBe(clean));
});

describe('ranks', () => {
  const roster = fullArmy('good');
  const ranks = roster.map((character) => makeRank(rankOf(character)));

  test('stand for characters in roster order', () => {
    expect(outcome(grid(ranks), 'good')).toEqual(roster);
    expect(outcome(grid(ranks).toLowerCase().replace('s', '1').replaceAll('2', '2.0'), 'good')).toEqual(
      roster,
    );
  });

  test('leave out a character that is named later', () => {
    expect(outcome(grid(ranks.with(6, 'faramir')), 'good').slice(4, 7)).toEqual([
      'theoden',
      'eomer',
      'faramir',
    ]);
  });
});

describe.each(SIDES)('an army of %s, as Stratego players write it', (side) => {
  const FRONT_FIRST =
    '2 6 5 2 9 2 4 7 2 6 7 2 10 S 8 5 2 6 8 5 4 B 3 7 2 B 6 4 3 2 B F B 3 4 5 B 3 B 3'.split(' ');
  const army = outcome(grid(FRONT_FIRST), side);
  const spelled = (symbols: string) =>
    FRONT_FIRST.map((rank) => symbols.split(' ')['10 9 8 7 6 5 4 3 2 S B F'.split(' ').indexOf(rank)]);
  const alphabets = {
    ours: FRONT_FIRST,
    american: spelled('1 2 3 4 5 6 7 8 9 s B F'),
    'X and 1': spelled('X 9 8 7 6 5 4 3 2 1 B F'),
    'M and S': spelled('M 9 8 7 6 5 4 3 2 S B F'),
    gravon: spelled('L K J I H G F E D C B M'),
    'gravon, the other side': spelled('X W V U T S R Q P O N Y'),
  };
  const rows = (cells: string[], write: (row: string[], at: number) => string) =>
    rowsOf(cells).map(write).join('\n');
  const backFirst = (cells: string[]) => rowsOf(cells).toReversed().flat();
  const layouts: Record<string, (cells: string[]) => string> = {
    spaces: (cells) => grid(cells),
    'no separators': (cells) => grid(cells, ''),
    'one word': (cells) => cells.join(''),
    'one line': (cells) => `setup = [${cells.join(',')}]`,
    slashes: (cells) => rows(cells, (row) => row.join('')).replaceAll('\n', '/'),
    JSON: (cells) => JSON.stringify(rowsOf(cells)),
    'indented JSON': (cells) => JSON.stringify(rowsOf(cells), null, 2),
    brackets: (cells) => `[\n${rows(cells, (row) => `  ['${row.join("', '")}'],`)}\n]`,
    'a frame': (cells) =>
      `+--+\n${rows(cells, (row, at) => `${4 - at} | ${row.join(' ')} |`)}\n+--+\na b c d e f g h i j`,
    'box drawing': (cells) => `┌─┬─┐\n${rows(cells, (row) => `│${row.join('│')}│`)}\n└─┴─┘`,
    notes: (cells) =>
      rows(cells, (row, at) => [...row, ['scouts lead', '', 'Spy stays home', ''][at]].join()),
    'notes between spaces': (cells) =>
      rows(cells, (row) => `${row.join(' ')}  Spy stays home and waits for the 10 to come to him`),
    'rows 1 to 4': (cells) => rows(backFirst(cells), (row, at) => `Row ${at + 1}: ${row.join(' ')}`),
    'rows 10 to 7, on both sides': (cells) =>
      rows(backFirst(cells), (row, at) => [10 - at, ...row, 10 - at].join('\t')),
    'rows 7 to 10': (cells) => rows(cells, (row, at) => `${7 + at}. ${row.join('')}`),
    "Evil's squares from Good's seat": (cells) =>
      `,a,b,c,d,e,f,g,h,i,j\n${rows(cells.toReversed(), (row, at) => [10 - at, ...row].join())}`,
    'labels in comments': (cells) =>
      rows(backFirst(cells), (row, at) => `${['# back row\n', '', '', '# front row\n'][at]}${row.join(' ')}`),
    'labels beside': (cells) =>
      rows(backFirst(cells), (row, at) => `${['back: ', '', '', 'front: '][at]}${row.join(' ')}`),
    'a title that gives the order': (cells) => `Back row first\n${grid(backFirst(cells))}`,
    'a title that only speaks of the back': (cells) => `Flag at the back\n${grid(cells)}`,
    'labels that overrule numbers': (cells) =>
      `Front\n${rows(cells, (row, at) => `${at + 1} ${row.join(' ')}`)}`,
  };

  test.each(Object.keys(layouts))('in every alphabet, with %s', (layout) => {
    expect(army).toHaveLength(40);
    for (const cells of Object.values(alphabets))
      expect(readSetup(Buffer.from(layouts[layout](cells)), side, 'classic'), layouts[layout](cells)).toEqual(
        { ok: true, army, mayBeUpsideDown: false },
      );
  });

  test('by classic names', () => {
    const named = spelled(
      'Marshal General Colonel Major Captain Lieutenant Sergeant Miner Scout Spy Bomb Flag',
    );
    expect(outcome(grid(named, ','), side)).toEqual(army);
  });

  test('a Flag in the first row brings a doubt, unless that row is called the front', () => {
    const text = grid(backFirst(FRONT_FIRST));
    expect(readSetup(Buffer.from(text), side, 'classic')).toMatchObject({ mayBeUpsideDown: true });
    expect(readSetup(Buffer.from(`front\n${text}`), side, 'classic')).toMatchObject({
      mayBeUpsideDown: false,
    });
    expect(turnedRound(outcome(text, side) as Character[]).map(rankOf)).toEqual(
      (army as Character[]).map(rankOf),
    );
  });

  test('a slip is named in the alphabet of the rest', () => {
    expect(outcome(grid(alphabets.american.with(0, '4')), side)).toContain(
      '4 tiles of rank 7 ("4"), the army has 3',
    );
    expect(outcome(grid(alphabets.gravon.with(11, '?'), ''), side)).toContain('Row 2, column 2');
    expect(outcome(FRONT_FIRST.slice(1).join(), side)).toBe('Line 1 has 39 cells, an army has 40.');
  });

  test('a typo does not hide whose army it is', () =>
    expect(
      SIDES.map((usual) =>
        sideOfSetup(Buffer.from(grid((ARMIES[side] as string[]).with(25, 'orrc'))), usual),
      ),
    ).toEqual([side, side]));
});

describe('a wrong setup names the cell and the cause', () => {
  const roster: string[] = fullArmy('evil');
  const ranks = fullArmy('evil').map((character) => makeRank(rankOf(character)));
  const faults: [string | Uint8Array, string][] = [
    [
      grid(roster.with(12, 'balrog')),
      'Row 2, column 3 (line 2, square h8): "balrog" is not a character or a rank.',
    ],
    [`Title\n\n${grid(roster.with(0, '11'))}`, 'Row 1, column 1 (line 3, square j7): "11" is not'],
    [grid(roster.with(0, '1.0.')), '"1.0." is not'],
    [grid(roster.with(0, 'orc*')), '"orc*" is not'],
    [grid(roster.with(0, '#N/A'), ','), 'Row 1, column 1 (line 1, square j7): "#N/A" is not'],
    [grid(roster.with(10, ''), ','), 'Row 2, column 1 (line 2, square j8): the cell is empty.'],
    [grid(roster.with(1, 'frodo')), "column 2 (line 1, square i7): Frodo on i7 is not in Evil's army."],
    [
      grid(roster.with(20, 'b')),
      'Row 4, column 9 (line 4, square b10): Evil has 7 Strongholds, the army has 6. Missing: Orc.',
    ],
    [
      grid(roster.with(5, 'gothmog')),
      'column 6 (line 1, square e7): Evil has 2 Gothmogs, the army has 1. Missing: Lurtz.',
    ],
    [
      grid(ranks.with(7, '7')),
      'column 8 (line 1, square c7): 4 tiles of rank 7, the army has 3. Missing: Uruk-hai.',
    ],
    [grid(roster.with(25, '')), 'Row 3 (line 3) has 9 cells, a row has 10.'],
    [grid(roster.with(39, 'flag orc')), 'Row 4 (line 4) has 11 cells'],
    [`Army 2\n${grid(roster.slice(0, 30))}`, 'The grid has 3 rows (lines 2–4), an army has 4.'],
    [grid(roster) + grid(roster), 'The grid has 8 rows'],
    [grid(roster.map((id, at) => (at < 8 ? 'z' : id))), 'Row 1, column 1 (line 1, square j7): "z" is not'],
    ['', 'it is empty'],
    ['# only a comment', 'No army was found'],
    [Uint8Array.from({ length: 80 }, (_, at) => (at * 7) % 10), 'This is not text'],
    ['<?xml version="1.0"?>\n<stratego><game type="classic"></game></stratego>', 'another Stratego program'],
    ['{ "format": "lotr-stratego/game" }', 'Import it under Games'],
    ['Dear Bilbo,\nthank you.', 'No army was found'],
    [Uint8Array.of(80, 75, 3, 4, 20, 0), 'Save it as CSV'],
    [grid(roster).padEnd(SETUP_LIMIT + 1), 'larger than 64 KiB'],
  ];
  test.each(faults.map(([file, text]) => [text, file] as const))('%s', (text, file) =>
    expect(outcome(file, 'evil')).toContain(text),
  );

  test('a file of exactly 64 KiB is read', () =>
    expect(outcome(grid(roster).padEnd(SETUP_LIMIT), 'evil')).toEqual(roster));

  test('only Ring mode keeps Strongholds off the gates', () => {
    expect(outcome(grid(roster), 'evil', 'powers')).toEqual(roster);
    expect(outcome(grid(roster), 'evil', 'ring')).toContain(
      'column 4 (line 4, square g10): A Stronghold may not stand on the gate g10',
    );
  });
});

test('whatever is changed in a file, the reader gives a legal army or a sentence in both languages', () => {
  const cell = fc.oneof(
    fc.constantFrom<Character | string>(...fullArmy('good'), 'orc', '7', '8', 'B', ''),
    fc.string(),
  );
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.nat(39), cell), { maxLength: 3 }),
      fc.constantFrom(' ', ',', '\t'),
      (edits, between) => {
        const cells = edits.reduce<string[]>((army, [at, text]) => army.with(at, text), ARMIES.good);
        const read = readSetup(Buffer.from(grid(cells, between)), 'good', 'ring');
        if (read.ok) expect(armyProblem(read.army, 'good', 'ring')).toBeNull();
        else
          for (const language of ['en', 'lv'] as const)
            expect(setupProblemText(language, read.problem)).toMatch(/^\S.*\.$/);
      },
    ),
    { seed: 6, numRuns: 400 },
  );
});
