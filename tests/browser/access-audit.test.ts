import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { libraryWords } from '../../src/text/army-library.ts';
import { campaignWords } from '../../src/text/campaign.ts';
import { commonWords } from '../../src/text/common.ts';
import { endingWords } from '../../src/text/ending.ts';
import { fileWords } from '../../src/text/files.ts';
import { gamesWords } from '../../src/text/games.ts';
import { learnWords } from '../../src/text/learn.ts';
import { lessonWords } from '../../src/text/lessons.ts';
import { menuWords } from '../../src/text/menu.ts';
import { names } from '../../src/text/names.ts';
import { onlineWords } from '../../src/text/online.ts';
import { playWords } from '../../src/text/play.ts';
import { settingsWords } from '../../src/text/settings.ts';
import { setupWords } from '../../src/text/setup.ts';
import { showWords } from '../../src/text/show.ts';
import { click, PHONE, ready, SMALL, takeOver, useSite } from '../support/page.ts';
import { WANTS_LONG } from '../support/long.ts';

const site = useSite();

/** Words that stick out of the screen or their own box, and a turn's prompt that is cut off. Runs in the page. */
function misfits() {
  const scrolls = (element: Element | null): boolean =>
    Boolean(element) && (element.matches('.tray, .unseen') || scrolls(element.parentElement));
  return [
    ...document.querySelectorAll<HTMLElement>(
      'button, h1, h2, h3, p, th, label:not(.marker), .plaque, legend, .dialog-body, .playing .prompt',
    ),
  ]
    .filter((element) => element.checkVisibility() && !scrolls(element) && !element.matches('.turn p'))
    .filter((element) => {
      const { left, right, bottom } = element.getBoundingClientRect();
      if (element.matches('.prompt'))
        return bottom > innerHeight + 1 || element.scrollHeight > element.clientHeight + 1;
      return left < -1 || right > innerWidth + 1 || element.scrollWidth > element.clientWidth + 1;
    })
    .map((element) => `does not fit: ${element.textContent.slice(0, 60)}`);
}

async function faultsOf(page: Page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const violations = await page.evaluate(async () => {
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({
      resultTypes: ['violations'],
    });
    return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(' ')}`);
  });
  return [...violations, ...(await page.evaluate(misfits))];
}

const VISITS = [
  ['English on a laptop', 'en', SMALL],
  ['Latvian on a phone', 'lv', { ...PHONE, viewport: { width: 360, height: 700 } }],
] as const;

test.each(VISITS.slice(WANTS_LONG ? 0 : 1))(
  'axe-core finds no fault, and every word fits: %s',
  async (_, language, device) => {
    const [menu, play, files, learn, online, library, setup] = [
      menuWords[language],
      playWords[language],
      fileWords[language],
      learnWords[language],
      onlineWords[language],
      libraryWords[language],
      setupWords[language],
    ];
    const page = await site.open(`lang=${language}&seed=1`, device);
    const faults: string[] = [];

    /** Presses buttons in the topmost dialog, or on the screen when there is none. */
    async function press(...buttons: string[]) {
      for (const name of buttons) {
        const root = (await page.locator('dialog[open]').count())
          ? page.locator('dialog[open]').last()
          : page;
        await root
          .getByRole('button', { name: new RegExp(`^${name}( |$)`) })
          .last()
          .click();
      }
    }
    async function audit(screen: string, landmark: string) {
      await page.locator(landmark).first().waitFor();
      faults.push(...(await faultsOf(page)).map((fault) => `${screen}: ${fault}`));
    }
    const close = () => press(commonWords[language].close);
    async function dialog(screen: string, button: string, landmark = 'dialog[open]') {
      await press(button);
      await audit(screen, landmark);
      await close();
    }
    async function leave() {
      await press(play.gameMenu, play.leave);
      await ready(page);
    }

    await audit('menu', '.menu-body');
    const more = menu.settingsAndMore;
    await dialog('more', more);
    for (const [screen, button, landmark] of [
      ['settings', settingsWords[language].title, 'dialog[open] input'],
      ['credits', settingsWords[language].credits, '.credits'],
      ['rules', learn.rules, '.diagram'],
      ['results', endingWords[language].results, '.results'],
    ]) {
      await press(more);
      await dialog(screen, button, landmark);
    }
    await press(campaignWords[language].title);
    await audit('map', '.briefing');
    await press(play.leave);
    await press(more, files.armies);
    await audit('armies', '.army-library');
    await dialog('army import', library.import, 'textarea');
    await press(library.copy);
    await dialog('army name', library.rename, 'dialog[open] ~ dialog[open]');
    await close();

    await press(more, learn.tutorial);
    await audit('chapters', '.chapters');
    await press(lessonWords[language].chapter.repeat.title);
    await audit('lesson', '.coach');
    await click(page, 'e5', 'e4');
    await audit('repeat attack', '.log');
    await leave();

    await press(menu.newGame);
    await page.getByRole('radio', { name: menu.opponents.local }).check();
    await page.locator('summary').click();
    await audit('new game', 'details[open]');
    await press(menu.begin);
    await audit('draw', '.prompt button');
    await press(setup.hand.left);
    await takeOver(page);
    await audit('setup', '.board-grid');
    await press(setup.clear);
    await audit('tray', '.tray');
    await leave();

    await page.goto(site.address(`lang=${language}&scenario=skirmish&opponent=local`));
    await ready(page);
    await audit('handover', '.board-grid');
    await takeOver(page);
    await page.keyboard.press('ArrowUp');
    await audit('tip and keys', '.key-help');
    await click(page, 'e7');
    await audit('guess', '.guesses');
    await click(page, 'f4');
    await audit('selection', '.by-tile');
    await press(names[language].power.bow);
    await click(page, 'a8');
    await audit('aim refused', '.notice');
    await click(page, 'e6');
    await takeOver(page);
    await dialog('takeback', play.takeBack);
    await press(play.gameMenu);
    await audit('game menu', 'dialog[open]');
    await press(play.resign, play.resign);
    await ready(page);
    await audit('victory', '.prompt [role=alert]');
    await dialog('share', files.share);
    await press(files.replay);
    await audit('replay', '.replay-body');
    await press(play.leave);
    await press(more, files.games);
    await page.locator('.entry').first().waitFor();
    await press(gamesWords[language].delete);
    await audit('games', '.entry');
    await close();

    await press(online.playOnline);
    await audit('online', '.code-input');
    await press(online.invite);
    await audit('online options', 'details');
    await press(menu.begin);
    await audit('invitation', '[data-link]');
    const invitation = `game=${new URL(page.url()).searchParams.get('game')}&setup=auto`;
    const guest = await site.open(invitation);
    await page.waitForFunction(() => window.stratego.phase() === 'draw');
    await guest.close();
    await audit('online game', '.prompt');
    await press(play.gameMenu, online.seatAndLinks);
    await audit('seat and links', 'dialog[open] [data-link], dialog[open] input');
    await close();
    await leave();
    await press(online.playOnline, online.bigTable, menu.begin);
    await audit('big table', '[data-link]');
    await leave();

    await press(more, showWords[language].show);
    await audit('showcase', '.show-caption h2');
    await page.locator('.show-touch').click();
    await audit('showcase invitation', '.show-invitation');
    await press(showWords[language].menu, more, showWords[language].tour);
    await audit('tour', '.show-caption h2');

    expect(faults).toEqual([]);
  },
);
