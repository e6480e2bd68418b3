import { expect, it } from 'vitest';
import { click, phase, PHONE, press, ready, SMALL, takeOver, text, useSite, view } from '../support/page.ts';

const site = useSite();
const faces = (army) => Object.values(army).filter((tile) => !tile.startsWith('?') && !tile.endsWith('*'));

it('plays from the menu through the draw and setup to victory', async () => {
  const page = await site.open('seed=1', { ...SMALL, draws: true });
  expect([await phase(page), await view(page)]).toEqual(['menu', null]);
  await press(page, /^New game/);
  await page.getByRole('radio', { name: 'Classic' }).check();
  await page.getByRole('radio', { name: 'Friend here' }).check();
  await page.getByRole('textbox', { name: 'First player' }).fill('<b>Rosie</b>');
  await press(page, 'Begin');
  expect(await phase(page)).toBe('draw');
  await press(page, 'Left hand');

  // Each puts one tile on the a-file from the tray: Good its Flag, and Evil a Warg facing it.
  const handovers = [];
  for (let player = 0; player < 2; player++) {
    handovers.push(await text(page));
    await takeOver(page);
    expect(await phase(page)).toBe('setup');
    const isGood = (await text(page)).toLowerCase().includes('good sets up');
    await press(page, 'Clear');
    await press(page, isGood ? /^Flag/ : /^Warg/);
    await click(page, isGood ? 'a4' : 'a7');
    await press(page, isGood ? /^Rider/ : /^Orc/);
    await click(page, isGood ? 'e4' : 'e7');
    await press(page, 'Place the rest');
    await press(page, 'To battle');
  }
  expect(handovers[0]).toContain('<b>Rosie</b>');

  await takeOver(page);
  await click(page, 'a7', 'a4');
  const end = await view(page);
  expect([await phase(page), end.result]).toEqual(['victory', { winner: 'evil', reason: 'flag' }]);
  expect(Object.values({ ...end.good, ...end.evil }).filter((tile) => tile.startsWith('?'))).toEqual([]);
  expect(await text(page)).toContain("Good's Flag is captured.");
  await press(page, 'Rematch');
  expect([await phase(page), await view(page)]).toEqual(['handover', null]);
});

it('uses every power of the skirmish, with its risk told before and its name after', async () => {
  const page = await site.open('scenario=skirmish&opponent=local');
  async function use(from: string, power: string, targets: string[], fire?: RegExp) {
    await takeOver(page);
    await click(page, from);
    await press(page, power);
    expect(await text(page)).toMatch(/is revealed/);
    await click(page, ...targets);
    if (fire) await press(page, fire);
    expect(await page.locator('.log li').first().innerText()).toContain(`${power}:`);
  }
  await use('e5', 'Dwarven Axe', ['e6', 'f6'], /^Strike 2/);
  await takeOver(page);
  await click(page, 'j6', 'j5');
  expect((await view(page)).legal.sort()).toEqual(['j5-i5', 'j5-j4', 'stop']);
  await click(page, 'j4');
  expect(await text(page)).toContain('Repeat Attack: Uruk-hai (6) beats Elf (5) on j4');
  await press(page, /^Stop$/);
  await use('i5', 'Detect Enemy', ['h7']);
  await use('a8', 'Flight', ['a5']);
  await use('b5', 'Swift Steed', ['b7']);
  await takeOver(page);
  await click(page, 'e7', 'e6');
  await use('f4', 'Longbow', ['e6']);
  await use('e6', 'Rampage', [], /^Rampage!/);

  const { good, evil } = await view(page);
  expect(good).toMatchObject({ e5: 'gimli*', i5: 'aragorn*', b7: 'theoden*', f4: 'legolas*' });
  expect(evil).toMatchObject({ j4: 'uruk-hai*', h7: 'haradrim*', a5: 'witch-king*' });
  expect([evil.e6, evil.f6, faces(good), faces(evil)]).toEqual([undefined, undefined, [], []]);
});

it('destroys the Ring by touch on a phone, and a reload resumes on the way', async () => {
  const page = await site.open('scenario=last-march&opponent=local', PHONE);
  async function tap(...squares: string[]) {
    for (const square of squares) {
      const { x, y } = await page.evaluate((name) => window.stratego.pointOf(name), square);
      await page.touchscreen.tap(x, y);
      await ready(page);
    }
  }
  const march = [
    ['e2', 'e3', 'j8', 'j7'],
    ['e3', 'e4', 'j7', 'j6'],
    ['e4', 'e6', 'a9', 'a8'],
    ['e6', 'd8', 'a8', 'a7'],
    ['d8', 'e10', 'a7', 'a6'],
  ];
  for (const [from, to, ...reply] of march) {
    await press(page, /^Show Good/);
    await tap(from);
    if (Number(from[1]) >= 4) await press(page, 'Wear the Ring');
    await tap(to);
    await press(page, /^Show Evil/);
    await tap(...reply);
  }
  const before = await view(page);
  await page.reload();
  await ready(page);
  expect([await phase(page), await view(page)]).toEqual(['handover', before]);
  expect(await text(page)).toContain('0 wearings left');
  await press(page, /^Show Good/);
  await tap('e10');
  await press(page, 'Climb Mount Doom');
  expect((await view(page)).result).toEqual({ winner: 'good', reason: 'ring-destroyed' });
});

it('"Play now" meets a computer that answers, and a refusal says why', async () => {
  const page = await site.open('seed=2');
  await press(page, /^Play now/);
  const start = await view(page);
  expect([start.turn, start.ring.bearer, faces(start.evil)]).toEqual(['good', 'frodo', []]);
  await click(page, 'c4', 'c5');
  expect(await page.getByRole('alert').first().innerText()).toMatch(/Forbidden Zone|never move/);
  const [from, to] = start.legal.find((action) => /^\w4-\w5$/.test(action)).split('-');
  await click(page, from, to);
  expect((await view(page)).turn).toBe('good');
  await press(page, /^Log/);
  expect(await page.locator('.log li').count()).toBeGreaterThanOrEqual(3);

  const left = await view(page);
  await page.goBack();
  await press(page, /^Continue/);
  expect(await view(page)).toEqual(left);
});

it('shows the same page to Good whatever Evil’s hidden tiles are', async () => {
  const page = await site.open('mode=ring&opponent=local&side=good&setup=auto&seed=3');
  async function seenByGood() {
    const handover = await page.locator('#root').innerHTML();
    await takeOver(page);
    await click(page, 'e7');
    return [handover, await page.locator('#root').innerHTML(), await view(page)];
  }
  await takeOver(page);
  await click(page, ...(await view(page)).legal.find((action) => /^[abij]7-\w6$/.test(action)).split('-'));
  await page.reload();
  await ready(page);
  const first = await seenByGood();
  const swapped = await page.evaluate(() => {
    const key = Object.keys(localStorage).find((name) => name.includes(':game'));
    const saved = JSON.parse(localStorage[key]);
    const { evil } = saved.record.start.armies;
    const before = evil.join();
    evil.splice(10, 20, ...evil.slice(10, 30).reverse());
    localStorage[key] = JSON.stringify(saved);
    return evil.join() !== before;
  });
  await page.reload();
  await ready(page);
  expect([swapped, await seenByGood()]).toEqual([true, first]);
});

it('keeps a shared screen’s secrets from a double click and from a question to both', async () => {
  const page = await site.open('mode=classic&opponent=local&side=good');
  for (const side of ['Good', 'Evil']) {
    await page.getByRole('button', { name: `Show ${side}` }).dblclick();
    await ready(page);
    expect(await phase(page)).toBe('setup');
    await page.getByRole('button', { name: 'To battle' }).dblclick();
    await ready(page);
    expect(await phase(page)).toBe('handover');
  }
  await takeOver(page);
  expect(faces((await view(page)).evil)).toHaveLength(40);
  await press(page, 'Game menu');
  await press(page, 'Offer a draw');
  expect(faces((await view(page)).evil)).toEqual([]);
  await press(page, 'We agree');
  expect((await view(page)).result).toEqual({ winner: null, reason: 'agreed' });
});

it('falls back to the menu on a bad parameter, and names it', async () => {
  const page = await site.open('mode=%3Ci%3Echess');
  expect(await phase(page)).toBe('menu');
  expect(await page.getByRole('alert').innerText()).toContain('mode="<i>chess"');
});

it('plays on with a warning when storage is blocked', async () => {
  const page = await site.newPage();
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('blocked', 'SecurityError');
        },
      });
  });
  await page.goto(site.address('scenario=last-march'));
  await ready(page);
  expect(await text(page)).toContain('Storage is full or blocked');
  await click(page, 'b4', 'b5');
  expect(await page.locator('.log li').last().innerText()).toContain('b4 to b5');
});

it('says so in words when there is no WebGL2', async () => {
  const page = await site.newPage();
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(site.address());
  expect(await page.getByRole('alert').innerText()).toContain('WebGL2');
});
