import { expect, test } from 'vitest';
import { makeReport, viewOf } from '../../src/engine/index.ts';
import { openRecording } from '../../src/playback/recording.ts';
import { summaryOf } from '../../src/replay/summary.ts';
import { readRecord } from '../../src/storage/record-file.ts';
import { button, downloaded, someMove, untilPhase, upload } from '../support/files.ts';
import { fixture } from '../support/fixtures.ts';
import { click, openMore, phase, press, ready, useSite, view } from '../support/page.ts';
import { replayOf } from '../support/replay.ts';
import { longTest } from '../support/long.ts';

const site = useSite();
const { record } = replayOf('record-v1.json');
const recording = openRecording(record);
const { turningPoints } = summaryOf(recording);
const moment = (ply: number, eyes = 'all') => makeReport(recording.viewAt(ply, eyes));
const AGAINST_COMPUTER = 'mode=classic&side=good&setup=auto&level=1&seed=3';

test('the list keeps every game, and imports, exports, resumes and deletes', async () => {
  const page = await site.open(AGAINST_COMPUTER);
  await click(page, ...(await someMove(page)));
  await someMove(page);
  const left = await view(page);
  await page.evaluate(() => localStorage.setItem('lotr-stratego:game:later', '{"version":9,"x":1}'));
  await press(page, 'Game menu');
  await press(page, 'Main menu');
  // The online dialog loads a style sheet of its own, which must not restyle the list.
  await button(page, 'Play online').click();
  await page.locator('.code-input').waitFor();
  await page.keyboard.press('Escape');
  await openMore(page);
  await button(page, 'Games').click();
  const heading = page.locator('.entry:not(.aside) h3');
  expect(await heading.evaluate((element) => getComputedStyle(element).flexDirection)).toBe('row');

  const entry = (text: string) => page.getByRole('listitem').filter({ hasText: text });
  const players = { good: '<img src=x>', evil: '' };
  await upload(button(page, 'Import games'), {
    'won.json': JSON.stringify({ ...record, players }),
    'again.json': JSON.stringify({ ...record, players }),
    'wrong.json': JSON.stringify({ ...record, actions: record.actions.with(4, 'a1-j9') }),
  });
  await page.getByText('wrong.json: Action 5 ("a1-j9") is illegal.').waitFor();
  await page.getByText('again.json: this game is already in the list.').waitFor();
  expect(await entry('Good wins').innerText()).toMatch(
    /<img src=x>.*Flag is captured.*184 actions · 1 takeback/s,
  );
  expect(
    await entry('Unfinished')
      .getByRole('button', { name: /Replay|Share/ })
      .count(),
  ).toBe(0);
  expect((await downloaded(button(entry('newer version'), 'Download'))).text).toBe('{"version":9,"x":1}');

  const file = await downloaded(button(entry('Unfinished'), 'Export'));
  expect(makeReport(viewOf(readRecord(Buffer.from(file.text)).value.game, 'good'))).toEqual(left);
  await button(entry('Unfinished'), 'Delete').click();
  await button(entry('Unfinished'), 'Delete').click();
  await entry('Unfinished').waitFor({ state: 'detached' });
  await upload(button(page, 'Import games'), { [file.name]: file.text });
  await button(entry('Unfinished'), 'Resume').click();
  await untilPhase(page, 'play');
  expect(await view(page)).toEqual(left);
});

test('a link replays on the table by keys, graph and autoplay, and can be kept', async () => {
  const page = await site.newPage();
  await page.goto(site.address() + fixture('link-v1.txt').trim());
  await button(page, 'Play').waitFor();
  await untilPhase(page, 'replay');
  expect(await view(page)).toEqual(moment(0));

  for (const [key, ply] of [
    ['ArrowRight', 1],
    ['End', 184],
    ['ArrowLeft', 183],
    ['Home', 0],
    ['PageDown', turningPoints[0].ply],
  ] as const) {
    await page.keyboard.press(key);
    await ready(page);
    expect(await view(page)).toEqual(moment(ply));
  }

  const plot = await page.locator('.graph .plot').boundingBox();
  const { ply } = turningPoints.at(-1);
  await page.mouse.click(plot.x + (plot.width * ply) / 184 + 2, plot.y + 10);
  await ready(page);
  await page.getByRole('radio', { name: "Evil's eyes" }).check();
  expect(await view(page)).toEqual(moment(ply, 'evil'));

  await page.waitForFunction(() => history.state?.moment?.eyes === 'evil', null, { polling: 50 });
  await page.reload();
  await untilPhase(page, 'replay');
  expect(await view(page)).toEqual(moment(ply, 'evil'));

  await page.getByRole('slider').fill('182');
  await press(page, /^Play$/);
  expect(await view(page)).toEqual(moment(184, 'evil'));
  await page.getByRole('status').filter({ hasText: "Good wins. Evil's Flag is captured." }).waitFor();

  await button(page, 'Keep in my games').click();
  await press(page, 'Main menu');
  expect([await phase(page), new URL(page.url()).hash]).toEqual(['menu', '']);
  await openMore(page);
  await button(page, 'Games').click();
  expect(await page.getByRole('listitem').innerText()).toContain('Baggins');

  await page.keyboard.press('Escape');
  await page.goto(page.url() + fixture('link-v1.txt').slice(0, 700));
  await page.getByRole('alert').filter({ hasText: 'damaged or cut short' }).waitFor();
});

longTest(
  'two tabs play one game in turn, and its link replays in a browser that has never seen it',
  async () => {
    const first = await site.open(AGAINST_COMPUTER);
    await someMove(first);
    const second = await first.context().newPage();
    await second.goto(site.address());
    await press(second, /^Continue/);
    const stored = () =>
      first.evaluate(() =>
        Object.entries(localStorage)
          .filter(([key]) => key.includes(':game:'))
          .map(([, text]) => JSON.parse(text).record),
      );

    for (const [round, page] of [first, second, first].entries()) {
      await page.bringToFront();
      await click(page, ...(await someMove(page)));
      // Both tabs ask their computer for the reply, and only one may play it.
      await expect
        .poll(async () => (await stored())[0].actions.length, { timeout: 60_000 })
        .toBe(3 + 2 * round);
      const [saved] = await stored();
      const position = makeReport(viewOf(readRecord(Buffer.from(JSON.stringify(saved))).value.game, 'good'));
      for (const tab of [first, second])
        await expect.poll(() => view(tab), { timeout: 60_000 }).toEqual(position);
    }
    expect(await stored()).toHaveLength(1);

    await press(first, 'Game menu');
    await press(first, 'Resign');
    await press(first, 'Resign');
    await untilPhase(second, 'victory');
    await second.close();
    const end = await view(first);
    await button(first, 'Share').click();
    await expect.poll(() => first.getByLabel('Link').inputValue(), { timeout: 60_000 }).toContain('#replay=');
    const link = new URL(await first.getByLabel('Link').inputValue());
    await first.keyboard.press('Escape');
    await button(first, 'Replay').click();
    await first.waitForURL((url) => url.hash === link.hash);
    await first.close();

    const stranger = await site.newPage();
    await stranger.goto(site.address() + link.hash);
    await press(stranger, 'To the end');
    expect(await view(stranger)).toEqual(end);
  },
);
