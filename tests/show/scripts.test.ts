import { describe, expect, it } from 'vitest';
import { isKnown, TILE_POWERS } from '../../src/engine/index.ts';
import { gameScript } from '../../src/show/script/game-script.ts';
import { pace } from '../../src/show/script/pace.ts';
import { lengthOf } from '../../src/show/script.ts';
import { tourScript } from '../../src/show/script/tour-script.ts';
import { fitsTheSlot } from '../../src/show/games/appeal.ts';
import { openRecording } from '../../src/playback/recording.ts';
import { TOUR } from '../../src/show/games/tour.ts';
import { linesOf } from '../../src/show/panels/wording.ts';

const MINUTE = 60_000;
const recordings = TOUR.records.map(openRecording);
const scriptOf = (recording, manner = 'moving') => gameScript(recording, { round: 0, manner, isFirst: true });
const eventsIn = (beats) => beats.flatMap((beat) => beat.frame().events ?? []);
const secretsIn = ({ board }) =>
  board.tiles.filter((tile) => isKnown(tile) && !tile.revealed).map((tile) => tile.character);

describe('the tour', () => {
  const { beats, highlights } = tourScript(TOUR);
  const chapters = highlights.map(({ from, to }) => beats.slice(from, to + 1));

  it('is cut from records that the engine replays to their stored results', () => {
    expect(TOUR.records.map((record) => openRecording({ ...record, result: null }).result)).toEqual(
      TOUR.records.map(({ result }) => result),
    );
    const broken = { ...TOUR.records[0], actions: ['a1-a5'] };
    expect(() => tourScript({ ...TOUR, records: [broken] })).toThrow(/refused at a1-a5/);
  });

  it('lasts three minutes', () => {
    expect(Math.abs(lengthOf(beats) - 3 * MINUTE)).toBeLessThan(2000);
  });

  it('has the draw, the armies, a battle, each power, the run and the eruption, in that order', () => {
    const [draw, armies, battle, ...rest] = chapters;
    expect(draw.at(-1).frame().hands.opened.side).toBe('good');
    expect([armies[0].phase, armies[0].frame().entrance]).toEqual(['setup', 'rise']);
    expect(
      eventsIn(battle)
        .slice(0, 3)
        .map(({ type }) => type),
    ).toEqual(['reveal', 'reveal', 'battle']);
    const powers = rest.map((chapter) => eventsIn(chapter).findLast(({ type }) => type === 'power')?.power);
    expect(powers).toEqual([...TILE_POWERS, 'ring', 'climb']);
    expect(beats.at(-1).frame().board.result.reason).toBe('ring-destroyed');
  });
});

describe('a game of the show', () => {
  const suitable = recordings.filter(({ steps }) => fitsTheSlot(steps));

  it('shows every action in order, and lasts five to eight minutes', () => {
    expect(suitable.length).toBeGreaterThan(0);
    for (const recording of suitable) {
      const { beats } = scriptOf(recording);
      expect(eventsIn(beats)).toEqual(recording.steps.flatMap(({ events }) => events));
      expect(lengthOf(beats)).toBeGreaterThan(5 * MINUTE);
      expect(lengthOf(beats)).toBeLessThan(8 * MINUTE);
    }
  });

  it('shows about an action a second with motion off', () => {
    for (const recording of recordings)
      expect(
        Math.abs(lengthOf(scriptOf(recording, 'still').beats) / recording.steps.length - 1000),
      ).toBeLessThan(250);
  });

  it.each([
    [32, 1],
    [50, 13],
    [70, 9],
  ])('fits %i battles with %i quiet moves before each, and hurries the quiet ones', (battles, lull) => {
    const weights = Array.from({ length: battles }, () => [...Array(lull).fill('quiet'), 'battle']).flat();
    const timings = pace(weights, 5 * MINUTE, 6.5 * MINUTE);
    expect(lengthOf(timings)).toBeGreaterThan(4.9 * MINUTE);
    expect(lengthOf(timings)).toBeLessThanOrEqual(6.5 * MINUTE);
    expect(timings[lull].ms).toBeGreaterThan(Math.max(2400, 3 * timings[lull - 1].ms));
  });

  it('lets the audience in on the Ringbearer and on no other secret, until the end', () => {
    for (const recording of recordings)
      for (const beat of scriptOf(recording).beats.filter(({ phase }) => phase === 'play')) {
        const frame = beat.frame();
        const truth = recording.viewAt(frame.board.ply, 'all');
        const bearer = truth.tiles.find((tile) => tile.character === truth.ring.bearer);
        expect(secretsIn(frame)).toEqual(bearer && !bearer.revealed ? ['frodo'] : []);
      }
  });

  it('begins with the very beats of its opening', () => {
    const [recording] = recordings;
    const opening = scriptOf(
      openRecording({ ...recording.record, actions: recording.record.actions.slice(0, 24), result: null }),
    );
    const frames = (beats) => beats.map((beat) => ({ ...beat.frame(), from: null }));
    expect(opening.isWhole).toBe(false);
    expect(frames(scriptOf(recording).beats.slice(0, opening.beats.length))).toEqual(frames(opening.beats));
  });

  it('leaves each caption up for two seconds or more', () => {
    for (const recording of suitable) {
      const { beats } = scriptOf(recording);
      for (const caption of new Set(beats.map((beat) => beat.caption)))
        expect(lengthOf(beats.filter((beat) => beat.caption === caption))).toBeGreaterThanOrEqual(2000);
    }
  });
});

describe('captions', () => {
  const captions = [tourScript(TOUR), ...recordings.map((recording) => scriptOf(recording))].flatMap(
    ({ beats }) => beats.map(({ caption }) => caption),
  );

  it('are whole, short and different in the two languages', () => {
    for (const caption of new Set(captions)) {
      const [en, lv] = [linesOf('en', caption), linesOf('lv', caption)];
      for (const [headline, note] of [en, lv]) {
        expect(headline).toMatch(/^\p{Lu}.{3,49}$/u);
        expect(note).toMatch(/^.{10,72}[.!]$/);
        expect(headline + note).not.toMatch(/undefined|NaN|null/);
      }
      expect(lv[1]).not.toBe(en[1]);
    }
  });

  it.each([
    ['gandalf', 'orc', 'defender', 'rank', 'Gandalf defeats an Orc', 'Gendalfs pieveic orku'],
    [
      'elf',
      'witch-king',
      'attacker',
      'rank',
      'An Elf attacks the Witch-king and falls',
      'Elfs uzbrūk Raganu karalim un krīt',
    ],
    ['eowyn', 'witch-king', 'defender', 'spy', 'Éowyn slays the Witch-king', 'Ēovina nogalina Raganu karali'],
    ['rider', 'warg', 'both', 'equal', 'A Rider and a Warg both fall', 'Krīt gan jātnieks, gan vargs'],
    ['sam', 'flag', 'defender', 'flag', 'Sam captures the Flag!', 'Sems sagrābj karogu!'],
  ])('tell who did what when %s meets %s', (a, d, fallen, rule, en, lv) => {
    const [attacker, defender] = [
      { side: 'good', character: a },
      { side: 'evil', character: d },
    ];
    const step = {
      side: 'good',
      events: [{ type: 'battle', manner: 'attack', attacker, defender, fallen, rule }],
    };
    const caption = { kind: 'action', step, point: { code: 'rule' } };
    expect([linesOf('en', caption)[0], linesOf('lv', caption)[0]]).toEqual([en, lv]);
  });
});
