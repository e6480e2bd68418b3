import { describe, expect, test } from 'vitest';
import { createActor, waitFor } from 'xstate';
import { legalActions, makeAction, POWERS, type Action } from '../../src/engine/index.ts';
import { CHAPTER_NAMES, pointerTo, type ChapterName } from '../../src/flow/lesson.ts';
import { flowMachine } from '../../src/flow/machine.ts';
import { openLessonTable } from '../../src/table/lesson.ts';
import { LANGUAGES } from '../../src/text/catalog.ts';
import { lessonWords } from '../../src/text/lessons.ts';

async function openChapter(chapter: ChapterName, confirmsMoves = false) {
  const flow = createActor(flowMachine, {
    input: {
      open: async () => ({ ok: true, table: openLessonTable(chapter) }),
      confirmsMoves: () => confirmsMoves,
      animates: () => false,
      random: () => 0.5,
    },
  }).start();
  flow.send({ type: 'open', request: { type: 'lesson', chapter } });
  await waitFor(flow, (snapshot) => snapshot.hasTag('acting'));
  const context = () => flow.getSnapshot().context;

  /** Does just what the pointer says until the chapter ends. */
  function follow() {
    for (let taps = 0; context().shown.lesson.next; taps++) {
      expect(taps).toBeLessThan(20);
      const pointer = pointerTo(context().shown.lesson.next, context().choice);
      if ('square' in pointer) flow.send({ type: 'tap', square: pointer.square });
      else if (pointer.type === 'pick') flow.send({ type: 'tap', square: pointer.squares[0] });
      else if (pointer.type === 'power') flow.send({ type: 'aim', power: pointer.power });
      else flow.send({ type: pointer.type === 'fire' ? 'confirm' : pointer.type });
      while (flow.getSnapshot().hasTag('busy'))
        flow.send({ type: 'settled', serial: context().frame.serial });
    }
    return context().shown;
  }
  return { flow, context, follow };
}

const eventsOf = async (chapter: ChapterName) =>
  (await openChapter(chapter)).follow().history.flatMap((step) => step.events);

describe.each(CHAPTER_NAMES)('the chapter %s', (chapter) => {
  test.each([false, true])('ends by following its pointer, with confirmations %s', async (confirms) => {
    const { lesson } = (await openChapter(chapter, confirms)).follow();
    for (const language of LANGUAGES)
      expect(lessonWords[language].chapter[chapter].says).toHaveLength(lesson.played + 1);
  });

  test('forgives every other legal action, at every step', () => {
    const table = openLessonTable(chapter);
    const notices = [];
    table.subscribe({ state: () => undefined, notice: (notice) => notices.push(notice.code) });
    for (let state = table.state(); state.lesson.next; state = table.state()) {
      const [side] = state.mine;
      const act = (action: Action) => table.send({ type: 'act', side, ply: state.history.length, action });
      const others = legalActions(state.views[side]).filter(
        (action) => makeAction(action) !== makeAction(state.lesson.next),
      );
      notices.length = 0;
      others.forEach(act);
      expect(table.state()).toBe(state);
      expect(notices).toEqual(others.map(() => 'off-lesson'));
      act(state.lesson.next);
    }
  });
});

test.each([
  ['moving', ['rank defender', 'equal both']],
  ['spies', ['spy defender', 'stronghold attacker', 'sapper defender', 'flag defender']],
  ['bow', ['rank defender']],
  ['axe', Array(3).fill('rank defender')],
  ['steed', ['rank defender']],
  ['rampage', Array(4).fill('rank defender')],
  ['repeat', Array(2).fill('rank defender')],
] as const)('the battles of %s are those that its words describe', async (chapter, battles) => {
  const fought = (await eventsOf(chapter)).filter((event) => event.type === 'battle');
  expect(fought.map(({ rule, fallen }) => `${rule} ${fallen}`)).toEqual(battles);
});

test("every power is used, and the Ring's chapters end in each side's victory", async () => {
  const events = (await Promise.all(CHAPTER_NAMES.map(eventsOf))).flat();
  const used = events.flatMap((event) => (event.type === 'power' ? event.power : []));
  expect(new Set(used)).toEqual(new Set(POWERS));
  expect(events.some((event) => event.type === 'mithril')).toBe(true);
  expect(events.flatMap((event) => (event.type === 'end' ? event.result.reason : []))).toEqual([
    'flag',
    'ring-destroyed',
    'ring-taken',
  ]);
  expect(events.map(({ type }) => type).filter((type) => type.startsWith('ring-'))).toEqual([
    'ring-felt',
    'ring-felt',
    'ring-fell',
    'ring-picked',
  ]);
});

test('after a wrong move the learner is to act again, and can still finish', async () => {
  const { flow, context, follow } = await openChapter('moving');
  flow.send({ type: 'drop', from: 34, to: 35 });
  expect(context().notice).toEqual({ code: 'off-lesson' });
  expect(flow.getSnapshot().hasTag('acting')).toBe(true);
  expect(follow().history).toHaveLength(5);
});

test('a chapter can be begun again, or another picked, from any point', async () => {
  const { flow, context, follow } = await openChapter('ring');
  follow();
  for (const chapter of ['ring', 'rampage'] as const) {
    flow.send({ type: 'command', command: { type: 'chapter', chapter } });
    expect(context().shown.lesson).toMatchObject({ chapter, played: 0 });
    expect(flow.getSnapshot().hasTag('acting')).toBe(true);
  }
  expect(context().seat).toBe('evil');
});
