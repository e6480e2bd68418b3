import { deflateSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import {
  makeGameFile,
  makeRecordFile,
  readGameFile,
  readRecord,
  saveOfShared,
  sharedOf,
} from '../../src/storage/record-file.ts';
import { RECORD_LIMIT } from '../../src/storage/record.ts';
import { makeShareLink, readShareLink } from '../../src/storage/share-link.ts';
import { SHARE_MARK } from '../../src/storage/share-mark.ts';
import { fileProblemText } from '../../src/text/files.ts';
import { fixture } from '../support/fixtures.ts';
import { valueOf } from './support.ts';

const text = fixture('record-v1.json');
const record = JSON.parse(text);
const changed = (changes: object) => JSON.stringify({ ...record, ...changes });
const read = (file: string) => readRecord(Buffer.from(file));

describe('records', () => {
  test('are written as they were read', () => expect(makeRecordFile(valueOf(read(text)).record)).toBe(text));

  test('read the same as Windows saves them', () => {
    const windows = `\ufeff${text.replaceAll('\n', '\r\n')}`;
    expect(valueOf(read(windows)).record).toEqual(record);
    expect(valueOf(readRecord(Buffer.from(windows, 'utf16le'))).record).toEqual(record);
  });

  test('get their actions in clean form, and the result that those reach', () => {
    const actions = record.actions.map((action: string) => ` ${action.toUpperCase()} `);
    expect(valueOf(read(changed({ actions, result: null, note: 'ignored' }))).record).toEqual(record);
  });

  test.each([
    ['Action 8 ("a1-a9") is illegal.', changed({ actions: record.actions.with(7, 'a1-a9') })],
    ['Action 185 ("stop") is illegal. The game is over.', changed({ actions: [...record.actions, 'stop'] })],
    ['newer version of the game (format 3; this one reads 2)', changed({ version: 3, actions: {} })],
    ['recorded result is not one', changed({ result: { winner: 'evil', reason: 'flag' } })],
    ['"actions.3" cannot be 7.', changed({ actions: record.actions.with(3, 7) })],
    ['"mode" is missing; it may be "classic", "powers", "ring".', changed({ mode: undefined })],
    ['"rules.quiet" is -1', changed({ rules: { quiet: -1 } })],
    ['"start.armies" is missing', changed({ start: {} })],
    ['An army has 40 tiles, and this one has 0.', changed({ start: { armies: { good: [], evil: [] } } })],
    ['c5 is in the Forbidden Zone', changed({ start: { position: { good: { c5: 'sam' }, evil: {} } } })],
    ['not a game record', '[1, 2]'],
    ['other Stratego programs', '<?xml version="1.0"?><stratego><game/></stratego>'],
    ['other Stratego programs', '\x08\x06\x02\x07'],
    ['not valid JSON', text.slice(0, 900)],
    ['it is empty', '\n'],
    ['larger than 2 MiB', text.padEnd(RECORD_LIMIT + 1)],
  ])('are refused with: %s', (cause, file) => {
    const result = read(file);
    expect(result.ok || fileProblemText('en', result.problem)).toContain(cause);
  });
});

describe('an exported game', () => {
  test.each(['save-v1.json', 'save-v1-setup.json'])('imports as the same game: %s', (name) => {
    const game = { ...JSON.parse(fixture(name)), updated: 1e12 };
    const imported = valueOf(readGameFile(Buffer.from(makeGameFile(game)), 'new'));
    expect(imported).toEqual({ ...game, id: 'new', revision: 1 });
  });

  test('is a record', () => {
    const game = JSON.parse(fixture('save-v1.json'));
    expect(valueOf(read(makeGameFile(game))).record).toEqual({
      ...game.record,
      options: game.options,
      updated: game.updated,
    });
  });

  test('keeps its opponent and date through a link', async () => {
    const game = { ...JSON.parse(fixture('save-v1.json')), updated: 1e12 };
    const link = new URL(await makeShareLink('https://example.org/', sharedOf(record, game)));
    const kept = saveOfShared('new', valueOf(await readShareLink(link.hash)).record);
    expect([kept.options.opponent, kept.updated, kept.record]).toEqual(['computer', game.updated, record]);
  });

  test.each([8e15, -1, 'Tuesday'])('takes the time of import in place of the date %s', (updated) => {
    const before = Date.now();
    const imported = valueOf(readGameFile(Buffer.from(changed({ updated })), 'new'));
    expect(imported.updated).toSatisfy((time: number) => time >= before && time <= Date.now());
  });

  test('without options goes on between two people', () => {
    const { options } = valueOf(readGameFile(Buffer.from(changed({ actions: [], result: null })), 'new'));
    expect(options).toMatchObject({ opponent: 'local', side: 'good', names: ['Baggins', 'Ļaunā Acs'] });
  });
});

describe('share links', async () => {
  const link = new URL(await makeShareLink('https://example.org/games/lotr/?mode=ring#old', record));
  const packed = (file: string) => SHARE_MARK + deflateSync(file).toString('base64url');
  const codeOf = async (fragment: string) => {
    const result = await readShareLink(fragment);
    return result.ok || result.problem.code;
  };

  test('hold the whole game in the fragment, at the same sub-path', async () => {
    expect([link.pathname, link.search]).toEqual(['/games/lotr/', '']);
    expect(valueOf(await readShareLink(link.hash)).record).toEqual(record);
  });

  test('survive a line break and a full stop', async () =>
    expect(await codeOf(`${link.hash.slice(0, 70)}%0A${link.hash.slice(70)}.`)).toBe(true));

  test('say when they are damaged', async () => {
    const swapped = link.hash.slice(0, 500) + (link.hash[500] === 'A' ? 'B' : 'A') + link.hash.slice(501);
    for (const fragment of [link.hash.slice(0, -8), swapped, SHARE_MARK, `${SHARE_MARK}%`])
      expect(await codeOf(fragment)).toBe('bad-link');
  });

  test('open no unfinished game', async () =>
    expect(await codeOf(packed(changed({ actions: [], result: null })))).toBe('unfinished'));

  // Only a reader that went on to the end would find that the checksum is cut off.
  test('stop unpacking at the limit of a record', async () =>
    expect(await codeOf(packed(text.padEnd(5 * RECORD_LIMIT)).slice(0, -8))).toBe('too-big'));
});
