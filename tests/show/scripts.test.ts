import { describe, expect, it } from 'vitest';
import { beatTimes, secondsOnScreen } from '../../scripts/bench/beat-times.ts';
import { isHunt, isKnown, TILE_POWERS } from '../../src/engine/index.ts';
import { gameScript } from '../../src/show/script/game-script.ts';
import { pace } from '../../src/show/script/pace.ts';
import { lengthOf } from '../../src/show/script.ts';
import { tourScript } from '../../src/show/script/tour-script.ts';
import { fitsTheSlot } from '../../src/show/games/appeal.ts';
import { openRecording } from '../../src/playback/recording.ts';
import { TOUR } from '../../src/show/games/tour.ts';
import { linesOf } from '../../src/show/panels/wording.ts';
import { ringEventOf } from '../../src/text/ring-events.ts';
import { army } from '../support/positions.ts';
import { HUNT } from '../support/replay.ts';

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

  it('shows the faces of one army, which never plays, and no other secret until the end', () => {
    const telling = beats.filter(({ phase, frame }) => phase !== 'victory' && secretsIn(frame()).length > 0);
    expect(telling).toEqual([chapters[1][0]]);
    expect(TOUR.records.map(({ start }) => start)).not.toContainEqual(TOUR.armies.start);
    expect(chapters[1].map(({ frame }) => frame().from)).toEqual([undefined, undefined]);
  });

  it('lasts three minutes, its animations included', () => {
    expect(Math.abs(secondsOnScreen(beats) - 180)).toBeLessThan(5);
  });

  it('has the draw, the armies, a battle, each power, the hunt, the run and the eruption, in that order', () => {
    const [draw, armies, battle, ...rest] = chapters;
    expect(draw.at(-1).frame().hands.opened.side).toBe('good');
    expect([armies[0].phase, armies[0].frame().entrance]).toEqual(['setup', 'rise']);
    expect(
      eventsIn(battle)
        .slice(0, 3)
        .map(({ type }) => type),
    ).toEqual(['reveal', 'reveal', 'battle']);
    const [hunt, run, finale] = rest.splice(-3);
    const lastPower = (chapter) => eventsIn(chapter).findLast(({ type }) => type === 'power')?.power;
    expect([...rest, finale].map(lastPower)).toEqual([...TILE_POWERS, 'climb']);
    expect(eventsIn(hunt).map(({ type }) => type)).toEqual(
      expect.arrayContaining(['ring-felt', 'ring-picked']),
    );
    expect(run.at(-1).frame().board.ply).toBe(recordings[0].steps.length - 1);
    expect(TOUR.records.filter(isHunt)).toEqual(TOUR.records);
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
    for (const recording of suitable)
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
    if (lull > 4) expect(timings[lull - 1].ms).toBeLessThan(timings[0].ms);
  });

  it('shows no hidden face until the end', () => {
    for (const recording of recordings)
      for (const beat of scriptOf(recording).beats.filter(({ phase }) => phase === 'play'))
        expect(secretsIn(beat.frame())).toEqual([]);
  });

  it('is the same in picture, word and pace wherever a hidden bearer stands', () => {
    const shown = (good) => {
      const position = { ...HUNT.start.position, good: army(good) };
      const actions = [
        'j10-j9',
        'e3-e4',
        'd8-d7',
        'e4-e5',
        'j9-j8',
        'b1-b2',
        'd7-e7',
        'e5-e6',
        'j8-j7',
        'b2-b3',
      ];
      return scriptOf(openRecording({ ...HUNT, start: { position }, actions, result: null })).beats.map(
        (beat) => ({ ...beat, frame: { ...beat.frame(), from: null } }),
      );
    };
    expect(shown('e3 frodo, b1 elf')).toEqual(shown('e3 elf, b1 frodo'));
  });

  it('says nothing new of an action until its tiles have turned, but that somebody attacks', () => {
    for (const { beats } of [tourScript(TOUR), ...recordings.map((recording) => scriptOf(recording))])
      for (const [index, { caption, lead = caption, frame }] of beats.entries()) {
        const { events = [], board } = frame();
        if (events.every(({ type }) => type === 'move') || board.result?.reason.startsWith('ring')) continue;
        if (lead.kind !== 'attack') expect(lead).toEqual(beats[index - 1].caption);
      }
  });

  it('draws the bearer’s path neither before he is found nor away before he falls', () => {
    const trails = scriptOf(openRecording(HUNT))
      .beats.slice(2, 6)
      .map(({ frame }) => frame().marks.trail.length);
    expect(trails).toEqual([0, 2, 2, 0]);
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

  it.each(suitable)(
    'leaves each caption up for two seconds or more, once the scene lets it be said (%#)',
    (recording) => {
      const { beats } = scriptOf(recording);
      const shown = new Map();
      for (const [index, { seconds, lead }] of beatTimes(beats).entries()) {
        const beat = beats[index];
        if (shown.has(beat.lead)) shown.set(beat.lead, shown.get(beat.lead) + lead);
        shown.set(beat.caption, (shown.get(beat.caption) ?? 0) + seconds - lead);
      }
      expect(Math.min(...shown.values())).toBeGreaterThanOrEqual(2);
    },
  );
});

describe('captions', () => {
  const captions = [
    tourScript(TOUR),
    ...[...recordings, openRecording(HUNT)].map((recording) => scriptOf(recording)),
  ].flatMap(({ beats }) => beats.map(({ caption }) => caption));

  it('follow the Ring as it is felt, falls, is taken up and is carried to the Tower', () => {
    const told = [...new Set(scriptOf(openRecording(HUNT)).beats.map(({ caption }) => caption))];
    const headlines = (language) => told.map((caption) => linesOf(language, caption)[0]);
    const [en, lv] = [headlines('en'), headlines('lv')];
    const story = [
      ['One white tile bears the Ring', 'Viens no baltajiem kauliņiem nes Gredzenu'],
      ['A Ringwraith feels the Ring', 'Nazguls sajūt Gredzenu'],
      ['The Ring falls with its bearer', 'Nesējs krīt, un Gredzens nokrīt zemē'],
      ['Merry takes up the Ring', 'Merijs paceļ Gredzenu'],
      ['A Ringwraith seizes the Ring!', 'Nazguls sagrābj Gredzenu!'],
      ['A Ringwraith stands at the gates of Mordor', 'Nazguls ir Mordoras vārtos'],
      ['A Ringwraith carries the Ring to the Dark Tower', 'Nazguls nes Gredzenu uz Tumšo torni'],
      ['The Dark Lord has the Ring!', 'Gredzens ir pie Tumsas pavēlnieka!'],
    ];
    expect(
      en.map((line, index) => [line, lv[index]]).filter(([line]) => story.flat().includes(line)),
    ).toEqual(story);
  });

  it('explain each power the first time that it is used', () => {
    for (const recording of recordings) {
      const plain = recording.steps.filter(
        (step) => !ringEventOf(step) && !step.events.some(({ rule }) => rule === 'spy' || rule === 'flag'),
      );
      const told = scriptOf(recording).beats.map(({ caption }) => caption);
      for (const power of TILE_POWERS) {
        const first = plain.find(({ events }) => events[0]?.power === power);
        if (first) expect(told.find(({ step }) => step === first).point.code).toBe('power');
      }
    }
  });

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
