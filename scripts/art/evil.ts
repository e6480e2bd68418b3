import type { Character } from '../../src/engine/index.ts';
import { crown, lidlessEye, sword, whiteHand } from './heraldry.ts';
import { icon, oval, type Drawing } from './pen.ts';

// Evil's emblems are pale on dark iron, so here ink is light and a cut is shadow.

const witchKing: Drawing = (pen) => {
  pen.fill('M14 506L50 420L20 370L110 384Q130 300 150 230H362Q382 300 402 384L492 370L462 420L498 506z');
  pen.groove('M120 400Q170 470 230 500M392 400Q342 470 282 500', 10);
  pen.cut('M160 220H352Q366 390 256 476Q146 390 160 220z');
  pen.both((half) => {
    half.over(
      'M257 2L236 170L196 52L190 178L122 74L146 196L52 140L140 250L176 400L196 300L170 252L236 264L257 350z',
      14,
    );
  });
  pen.fill('M256 2L276 170L266 260L256 350L246 260L236 170z');
  pen.both((half) => half.groove('M160 216L232 226', 8).fill('M204 282L236 292L212 302z'));
};

const saruman: Drawing = (pen) => {
  pen.at(250, 256, 1, (head) => {
    head.fill('M256 30C140 30 140 170 134 260Q128 400 100 500H412Q384 400 378 260C372 170 372 30 256 30z');
    head
      .groove('M256 30V86', 8)
      .groove('M256 88Q190 96 180 190Q178 330 210 420L256 504L302 420Q334 330 332 190Q322 96 256 88z', 14);
    head.both((half) => {
      half.cut('M250 196L186 152L192 178L244 210zM196 200L238 216Q212 234 196 200z');
      half
        .cut('M256 292Q214 286 202 366Q228 316 256 314z')
        .groove('M244 222L238 272L256 284M194 244L214 274', 8);
      half.groove('M160 250Q160 380 142 480', 8);
    });
    head.cut('M238 336H274L256 440z');
  });
  pen
    .lineOver('M440 200V506', 20)
    .fill('M440 236L396 150L402 10L422 136H458L478 10L484 150z')
    .over(oval(440, 104, 27), 12);
  pen.at(74, 420, 0.36, (hand) =>
    hand.negative((gap) => gap.at(256, 256, 1.2, whiteHand)).at(256, 256, 1, whiteHand),
  );
};

const ringwraith: Drawing = (pen) => {
  pen.fill(
    'M256 8Q150 50 124 190Q116 250 84 290Q30 340 14 500L60 456L84 506L130 462L170 506H342L382 462L428 506L452 456L498 500Q482 340 428 290Q396 250 388 190Q362 50 256 8z',
  );
  pen.cut('M256 84Q176 130 166 236Q200 290 256 320Q312 290 346 236Q336 130 256 84z');
  pen.both((half) => half.groove('M116 270Q150 330 214 350M104 340Q84 390 84 440M160 380L150 440', 10));
  pen.at(256, 400, 0.62, sword, 180);
};

const urukHai: Drawing = (pen) => {
  pen.fill('M256 10Q130 20 70 130L150 170H362L442 130Q382 20 256 10z');
  pen.over(
    'M256 80Q130 90 124 250L60 330L136 326L160 480L216 420V330H296V420L352 480L376 326L452 330L388 250Q382 90 256 80z',
  );
  pen.cut('M150 262L256 286L362 262L350 304L272 316V340H240V316L162 304z');
  pen.at(256, 180, 0.33, (mark) => mark.negative(whiteHand));
  pen.fill('M228 350H284L276 386L266 362H246L236 386zM226 440L234 396L246 422H266L278 396L286 440L256 470z');
};

const falchion: Drawing = (pen) =>
  pen.fill('M232 400V20H330L286 64V400z').line('M256 400V496M214 404H300', 22);

const berserker: Drawing = (pen) => {
  pen.both((half) => half.at(236, 256, -1.12, falchion, -42));
  pen.over('M256 110Q150 116 150 250L168 420Q256 500 344 420L362 250Q362 116 256 110z', 30);
  pen.both((half) => half.cut('M172 236L244 268L236 290L182 276z').groove('M214 140L226 220', 9));
  pen.cut('M196 336Q256 306 316 336L300 424Q256 450 212 424z').groove('M256 124V230', 9);
  pen.fill(
    'M200 330L218 378L234 334L256 356L278 334L294 378L312 330L256 306zM214 430L230 390L244 424H268L282 390L298 430L256 452z',
  );
};

const haradrim: Drawing = (pen) => {
  pen.at(250, 330, 0.94, (beast) => beast.fill(icon('elephant')));
  pen
    .over('M110 190L124 112H270L284 190Q200 160 110 190z', 16)
    .fill('M96 84L196 24L298 84zM192 30V2L250 10z');
  pen.line('M134 84V116M196 84V116M260 84V116', 12).groove('M140 130L168 160L196 130L224 156L252 130', 8);
  pen.over('M380 330Q460 390 508 290Q496 430 368 362z', 14);
};

const stronghold: Drawing = (pen) => {
  pen.both((half) =>
    half
      .fill(
        'M257 176Q186 160 166 4Q120 130 196 216L200 290L172 250L176 370L134 316L132 440L84 396L60 506H257z',
      )
      .groove('M226 240L220 340M200 390L194 470', 9),
  );
  pen.at(256, 88, 0.3, lidlessEye).cut('M232 508V450L256 410L280 450V508z');
};

export const EVIL: Partial<Record<Character, Drawing>> = {
  'witch-king': witchKing,
  saruman,
  ringwraith,
  gothmog: (pen) => pen.fill(icon('ogre')).groove('M330 70L290 210M296 100L340 116M286 140L330 156', 10),
  lurtz: (pen) => {
    pen.fill(
      'M256 30C110 30 100 180 90 280Q80 400 30 470L110 440L100 506L170 460H342L412 506L402 440L482 470Q432 400 422 280C412 180 402 30 256 30z',
    );
    pen.cut('M256 70Q146 80 140 230Q140 400 200 470H312Q372 400 372 230Q366 80 256 70z');
    pen.at(258, 172, 0.4, whiteHand);
    pen.both((half) => {
      half
        .over('M160 250L236 280Q190 310 160 250z', 14)
        .cut(oval(200, 279, 8))
        .groove('M116 250Q116 350 90 410', 8);
      half
        .line('M226 330L256 340M180 420Q190 366 256 370M190 430Q220 470 256 468', 11)
        .fill('M200 378L216 424L232 372zM222 458L236 420L250 466z');
    });
  },
  sharku: (pen) =>
    pen
      .at(180, 170, 0.68, (rider) => rider.fill(icon('goblin-head')))
      .at(330, 366, 0.68, (mount) => mount.over(icon('wolf-head'), 36)),
  'uruk-hai': urukHai,
  berserker,
  haradrim,
  orc: (pen) => pen.fill(icon('orc-head')),
  warg: (pen) => pen.fill(icon('wolf-head')),
  grima: (pen) =>
    pen.at(236, 236, 0.92, (worm) => worm.fill(icon('snake-tongue'))).at(330, 446, 0.36, crown, 12),
  stronghold,
  flag: (pen) => {
    pen.line('M60 60V500', 22).fill('M60 0L76 50L104 24L84 80H36L16 24L44 50z');
    pen.fill(
      'M84 84Q200 50 300 80T506 70L450 140L500 180L440 230L496 300L430 320L470 410L370 376L340 430L290 380L220 420L190 376L84 400z',
    );
    pen.at(262, 230, 0.58, (device) => device.negative(lidlessEye));
  },
};
