import type { Character } from '../../src/engine/index.ts';
import { axe, crown, sword, whiteTree } from './heraldry.ts';
import { frodo, merry, pippin, sam } from './hobbits.ts';
import { icon, oval, star, type Drawing } from './pen.ts';

const gandalf: Drawing = (pen) => {
  pen.fill('M130 210Q110 330 60 400Q40 450 36 506H396Q392 450 372 400Q322 330 302 210z');
  pen.at(216, 256, 1, (head) => {
    head.outline('M190 214Q176 330 204 400Q226 462 256 504Q286 462 308 400Q336 330 322 214z', 10);
    head.both((half) => {
      half.fill('M246 262Q216 232 186 256Q214 254 244 274z').fill(oval(218, 278, 9, 8));
      half.fill('M256 322Q210 318 190 376Q226 362 256 340z');
      half.line('M220 384Q226 420 238 440', 8).line('M246 282L240 312L256 320', 8);
    });
    head.line('M256 372V456', 8);
  });
  pen.over(
    'M8 232Q60 186 146 176Q180 90 214 24Q262 -2 322 56Q280 44 258 62Q268 120 292 174Q370 182 418 222Q330 246 216 226Q100 254 8 232z',
    16,
  );
  pen.groove('M150 178Q216 200 288 176', 10);
  pen.lineOver('M446 500Q438 380 452 290Q446 220 456 160', 20);
  pen.line('M456 164Q416 130 428 84M456 164Q496 130 486 84', 14).fill(star(457, 78, 62, 4, 0.24));
};

const aragorn: Drawing = (pen) => {
  pen.fill('M40 506Q50 420 150 396H290Q390 420 400 506z');
  pen.at(220, 256, 1, (head) => {
    head.over(
      'M256 80C130 80 126 200 124 280Q120 340 96 372L136 364L128 404L180 376H332L384 404L376 364L416 372Q392 340 388 280C386 200 382 80 256 80z',
    );
    head.cut('M256 160Q200 176 178 236Q176 330 212 384Q256 424 300 384Q336 330 334 236Q312 176 256 160z');
    head.both((half) => {
      half.fill('M246 246L232 230L190 230L186 242z').fill(oval(216, 256, 13, 8));
      half.fill(
        'M257 316Q222 312 210 346Q190 326 182 296Q184 376 257 410V364Q236 366 224 350Q236 332 257 334z',
      );
    });
    head.line('M262 256L270 298L252 302', 8);
    head.over(
      'M146 172L122 50L184 104L206 44L230 92L256 8L282 92L306 44L328 104L390 50L366 172Q256 128 146 172z',
      16,
    );
    head.cut(star(256, 112, 28));
  });
  pen.at(220, 470, 0.17, (badge) => badge.negative(whiteTree));
  pen.at(436, 256, 0.98, sword);
};

const legolas: Drawing = (pen) => {
  pen.at(190, 256, 1, (head) => {
    head.fill('M96 506Q110 420 200 400H312Q402 420 416 506z');
    head.groove(
      'M256 50C150 50 150 170 152 260Q152 380 140 470Q200 440 210 360H302Q312 440 372 470Q360 380 360 260C362 170 362 50 256 50z',
      30,
    );
    head.outline(
      'M256 50C150 50 150 170 152 260Q152 380 140 470Q200 440 210 360H302Q312 440 372 470Q360 380 360 260C362 170 362 50 256 50z',
      14,
    );
    head.both((half) =>
      half
        .outline('M184 210L92 140Q112 250 188 282z', 13)
        .line('M176 300Q180 380 168 420M230 78Q186 100 178 170', 8),
    );
    head.outline(
      'M256 128Q196 116 184 190Q178 300 222 350Q256 382 290 350Q334 300 328 190Q316 116 256 128z',
      13,
    );
    head.both((half) =>
      half.fill('M246 214L196 188L198 202L244 222zM200 228Q222 212 242 236Q218 246 200 228z'),
    );
    head.line('M260 240L266 284L252 288M236 316H276', 8);
  });
  pen
    .line('M392 22V490', 7)
    .over(
      'M380 4C400 90 500 120 486 256C500 392 400 422 380 508C370 400 462 380 456 256C462 132 370 112 380 4z',
      14,
    );
  pen.lineOver('M250 470L470 330', 12).fill('M510 304L466 362L440 320z');
};

const gimli: Drawing = (pen) => {
  pen.at(384, 190, 0.74, axe, 12).line('M384 190L340 500', 22);
  pen.at(170, 292, 0.92, (head) => {
    head.over(
      'M140 220Q84 330 96 420L140 396L160 466L196 440L256 496L316 440L352 466L372 396L416 420Q428 330 372 220z',
    );
    head.cut('M176 210H336V276Q296 280 280 300H232Q216 280 176 276z');
    head.both((half) => {
      half.fill('M250 246L180 216V236L246 260z').fill(oval(212, 260, 10, 9));
      half.groove('M250 334Q196 330 184 376', 10).groove('M170 290Q130 330 132 366', 9);
      for (const y of [388, 416, 444]) half.groove(`M${y / 4 + 86} ${y}l18 14l18 -14`, 9);
      half.over('M128 206H168V288L124 262z', 14);
    });
    head.outline(oval(256, 290, 25, 22), 9).cut('M232 356Q256 344 280 356Q256 372 232 356z');
    head.over('M126 204Q124 70 256 44Q388 70 386 204z', 16).groove('M126 160H386M232 56V160M280 56V160', 9);
    for (let x = 156; x < 370; x += 40) head.cut(star(x, 184, 14, 4, 0.7));
  });
};

const eowyn: Drawing = (pen) => {
  pen.at(226, 256, 1, (head) => {
    head.fill(
      'M256 40C140 40 150 170 126 230C100 290 50 300 40 370Q70 346 90 346Q50 420 70 490Q100 440 130 430Q120 470 140 506H372Q410 440 380 370C356 300 400 40 256 40z',
    );
    head.cut(
      'M262 104Q226 170 182 190Q182 290 226 334L222 372L190 400L256 470L322 400L290 372L286 334Q332 290 330 190Q286 164 262 104z',
    );
    head.line('M216 324Q256 366 296 324', 9).groove('M164 150Q256 96 350 150', 12);
    head.both((half) =>
      half.line('M202 204Q222 194 242 206', 7).fill('M196 224Q222 210 242 234Q214 244 196 224z'),
    );
    head.line('M250 274H262', 8).fill('M232 302Q246 290 256 296Q266 290 280 302Q256 322 232 302z');
    head.groove('M160 230C150 310 110 330 112 390M180 320Q150 400 160 470M346 260Q336 340 356 420', 9);
  });
  pen.at(430, 256, 0.98, sword, 4);
};

const arwen: Drawing = (pen) => {
  pen.fill(
    'M256 14C140 14 132 140 128 230Q126 330 84 400Q66 450 80 506H432Q446 450 428 400Q386 330 384 230C380 140 372 14 256 14z',
  );
  pen.cut(
    'M256 82Q214 130 180 160Q176 260 226 306L222 346L168 380Q180 470 256 508Q332 470 344 380L290 346L286 306Q336 260 332 160Q298 130 256 82z',
  );
  pen.both((half) => {
    half
      .outline('M172 186L96 124Q112 222 178 250z', 11)
      .groove('M142 112Q200 116 250 80M146 280Q146 360 116 440', 9);
    half
      .line('M200 172Q222 160 242 176', 7)
      .fill('M192 192Q222 180 242 204Q212 214 192 192z')
      .line('M216 354Q226 392 256 404', 5);
  });
  pen
    .line('M214 294Q256 340 298 294M250 244H262', 8)
    .fill('M232 272Q246 260 256 266Q266 260 280 272Q256 292 232 272z');
  pen
    .fill(star(256, 436, 56, 6, 0.36))
    .cut(oval(256, 436, 9))
    .fill(star(256, 126, 17));
};

/** The Horn of Gondor, hung from its baldric before a round shield. */
const boromir: Drawing = (pen) => {
  pen
    .fill(oval(236, 160, 146))
    .groove(oval(236, 160, 120), 9)
    .at(236, 156, 0.42, (device) => device.negative(whiteTree));
  const horn = 'M26 270L48 262C120 400 300 400 384 220L498 300C400 530 90 530 26 270z';
  pen.groove(horn, 44).outline(horn, 15).fill('M8 256L58 236L78 300L40 316z');
  pen.fill('M368 254L480 336L452 376L344 290zM196 362L230 364L226 468L184 462z').line('M318 322L414 412', 9);
  pen.at(442, 258, 1, (bell) => bell.over(oval(256, 256, 76, 30), 10).cut(oval(256, 254, 54, 14)), 35);
};

/** A hooded ranger of Ithilien, with the White Tree on his breast and a quiver at his back. */
const faramir: Drawing = (pen) => {
  for (const [x, y, lean] of [
    [410, 130, 14],
    [454, 170, 26],
  ])
    pen.at(
      x,
      y,
      1,
      (shaft) => shaft.line('M256 180V500', 11).fill('M256 196L284 156V230L256 268L228 230V156z'),
      lean,
    );
  pen.at(226, 256, 1, (head) => {
    head.over(
      'M256 8Q140 60 126 210Q124 270 150 310Q60 350 44 506H468Q452 350 362 310Q388 270 386 210Q372 60 256 8z',
    );
    head.cut('M256 104Q196 120 182 180Q184 270 218 304Q256 330 294 304Q328 270 330 180Q316 120 256 104z');
    head.both((half) => {
      half
        .fill('M244 186L234 174L196 174L192 184z')
        .fill(oval(218, 198, 12, 8))
        .fill('M257 96Q230 160 176 168L190 110z');
      half
        .line('M256 256Q232 254 224 276M198 262Q214 304 256 308', 9)
        .groove('M250 64Q160 120 156 220Q160 320 256 350M150 330L140 506', 9);
    });
    head
      .line('M260 200L268 236L252 240M242 280H270', 7)
      .at(256, 426, 0.34, (device) => device.negative(whiteTree));
  });
};

const horseHead: Drawing = (pen) =>
  pen
    .fill(
      'M110 500Q80 250 230 130L240 60L286 116Q330 130 360 190L462 330Q476 380 426 392Q390 392 366 350Q310 340 282 296Q270 400 370 500z',
    )
    .over(
      'M210 116Q110 110 60 190L104 186Q40 240 30 310L70 286Q30 360 36 430L66 396L84 470Q60 240 210 116z',
      10,
    )
    .cut('M310 196Q340 196 346 226Q316 226 310 196z' + oval(432, 346, 10))
    .groove('M282 296Q256 256 268 220M372 344L408 284', 9);

const treebeard: Drawing = (pen) => {
  pen.both((half) => {
    half.line(
      'M200 170Q150 130 130 60M160 126Q100 130 56 90M230 140Q214 80 228 36M170 300Q90 290 56 210M84 258L26 262',
      20,
    );
    for (const [x, y, turn] of [
      [122, 36, -20],
      [36, 70, -50],
      [226, 26, 0],
      [178, 64, 10],
      [48, 182, -20],
      [96, 170, -100],
      [104, 222, 20],
    ])
      half.at(x, y, 1, (leaf) => leaf.fill('M256 224Q286 256 256 288Q226 256 256 224z'), turn);
    half.fill('M257 110L220 130L176 120Q160 240 146 330Q134 400 150 460L176 420L192 490L220 446L257 510z');
    half.cut('M184 218Q212 194 238 226Q206 244 184 218z').fill(oval(212, 219, 9));
    half.groove(
      'M180 190Q214 170 240 196L232 290L256 304M246 326Q200 316 178 370M214 352Q200 390 204 426M240 364L238 436M184 260L170 320M226 146V160',
      9,
    );
  });
};

const stronghold: Drawing = (pen) => {
  pen.fill('M240 220V70L256 6L272 70V220zM262 14L330 28L266 48z').fill('M228 84H284V104H228z');
  [
    [186, 190],
    [136, 262],
    [82, 338],
    [24, 416],
  ].forEach(([left, top]) => {
    pen.over(`M${left} ${top}H${512 - left}V${top + 84}H${left}z`, 18);
    pen.both((half) => {
      half.fill(`M${left} ${top}v-30l17 -26l17 26v30z`).cut(`M${left + 11} ${top + 8}h12v26h-12z`);
      for (let x = left + 50; x < 230; x += 36) half.cut(`M${x} ${top - 1}h14v16h-14z`);
    });
  });
  pen.over('M234 196H278L256 410z', 16).cut('M228 502V466Q256 424 284 466V502z');
};

export const GOOD: Partial<Record<Character, Drawing>> = {
  gandalf,
  aragorn,
  legolas,
  gimli,
  faramir,
  theoden: (pen) => pen.at(256, 312, 0.82, horseHead).at(262, 84, 0.44, crown),
  eomer: (pen) => {
    pen.fill(
      'M306 130C330 -10 130 -30 70 110Q30 220 8 300Q46 276 62 240Q60 340 30 420Q100 370 112 270Q124 320 116 370Q170 260 170 170Q200 70 280 130z',
    );
    pen.groove('M270 56Q140 20 92 210M220 82Q150 100 138 230', 8);
    pen.at(316, 306, 0.84, (helm) => helm.over(icon('light-helm')));
  },
  boromir,
  arwen,
  haldir: (pen) => {
    pen.fill('M256 6C300 90 430 150 420 290Q410 410 256 430Q102 410 92 290C82 150 212 90 256 6z');
    pen.both((half) =>
      half.groove('M256 380Q170 350 136 280M256 300Q190 270 166 206M256 220Q220 190 208 140', 12),
    );
    pen
      .groove('M256 90V430', 14)
      .lineOver(
        'M256 420C256 520 60 510 50 420C46 370 90 350 120 390M256 420C256 520 452 510 462 420C466 370 422 350 392 390',
        15,
      );
  },
  treebeard,
  elf: (pen) => pen.at(256, 256, 1.02, (helm) => helm.fill(icon('elf-helmet'))),
  frodo,
  sam,
  merry,
  pippin,
  soldier: (pen) =>
    pen
      .fill('M76 50Q180 56 256 8Q332 56 436 50Q456 380 256 506Q56 380 76 50z')
      .at(256, 222, 0.8, (device) => device.negative(whiteTree)),
  rider: (pen) => pen.fill(icon('mounted-knight')),
  eowyn,
  stronghold,
  flag: (pen) => {
    pen.line('M60 60V500', 22).fill('M60 0L84 50L60 76L36 50z');
    pen.fill('M84 70Q190 30 290 64T504 60L440 220L504 380Q400 420 290 384T84 390z');
    pen.at(256, 206, 0.64, (device) => device.negative(whiteTree));
  },
};
