import { ring } from './heraldry.ts';
import { icon, oval, type Drawing, type Pen } from './pen.ts';

/** A bust with curls, leaf-shaped ears and a cloak. `mouth` is the hobbit's own mood. */
function hobbit(pen: Pen, mouth: string, cheeks: number, fair: boolean): void {
  pen.over('M92 506Q100 400 210 376H302Q412 400 420 506z');
  pen.groove('M186 392L256 452L326 392', 11);
  pen.both((half) => half.outline('M170 236L108 196Q108 290 176 302z', 12));
  pen.outline(`M164 190Q${160 - cheeks} 384 256 384Q${352 + cheeks} 384 348 190Q256 100 164 190z`, 13);
  const curls = [
    [146, 196],
    [142, 146],
    [172, 102],
    [218, 76],
    [270, 70],
    [320, 88],
    [358, 128],
    [368, 186],
    [322, 164],
    [272, 156],
    [224, 160],
    [184, 172],
  ];
  pen.fill(oval(256, 130, 100, 50));
  for (const [x, y] of curls) pen.fill(oval(x, y, 35));
  for (const [x, y] of curls.filter((_, index) => fair || index % 2))
    pen.groove(`M${x - 16} ${y + 6}a17 17 0 1 1 20 12`, fair ? 11 : 7);
  pen.both((half) =>
    half
      .fill(oval(216, 256, 13, 15))
      .cut(oval(220, 251, 4))
      .line('M196 228Q214 216 234 224', 8),
  );
  pen.line('M244 296Q256 306 268 296', 8).line(mouth, 9);
}

export const frodo: Drawing = (pen) => {
  pen.at(186, 276, 0.9, (bust) => hobbit(bust, 'M236 336Q256 330 276 336', 0, false));
  pen.line('M250 400Q330 400 384 250', 7).at(400, 190, 0.4, ring);
  for (const angle of [-50, -22, 6, 34])
    pen.at(400, 190, 1, (ray) => ray.fill('M247 152L256 84L265 152z'), angle);
  pen.cut('M186 456Q216 470 186 500Q156 470 186 456z');
};

export const sam: Drawing = (pen) => {
  pen.fill('M14 340Q14 300 60 300H300V440H14z').groove('M50 304V440', 9);
  pen.at(190, 276, 0.9, (bust) => hobbit(bust, 'M226 328Q256 354 286 328', 20, true));
  pen
    .lineOver('M420 260L404 494', 28)
    .over(oval(420, 200, 88))
    .groove(oval(420, 200, 66), 9)
    .cut(oval(405, 478, 6));
  pen.line('M390 84Q372 62 392 42T394 8M446 84Q428 62 448 42T450 8', 11);
};

export const merry: Drawing = (pen) => {
  pen.at(186, 276, 0.9, (bust) => hobbit(bust, 'M226 330Q262 348 288 324', 8, true));
  pen.line('M214 346Q290 344 330 390T420 412', 16).over('M384 310H474Q482 424 424 428Q380 424 384 310z', 12);
  pen.groove('M384 330H474', 8).line('M430 284Q400 250 430 220T426 170', 12);
  pen.line(oval(432, 116, 58, 28), 14).line(oval(452, 40, 36, 17), 11);
};

export const pippin: Drawing = (pen) => {
  pen.at(186, 276, 0.9, (bust) => {
    hobbit(bust, 'M220 322Q256 372 292 322z', -6, false);
    bust.groove('M170 386Q256 430 342 386V424Q256 470 170 424zM290 444L300 506M340 426L356 506', 10);
  });
  pen.at(412, 300, 0.42, (apple) =>
    apple.over(icon('shiny-apple'), 50).cut(oval(460, 250, 70) + oval(450, 340, 60)),
  );
  pen.fill('M420 204Q420 130 496 130Q496 200 420 204z');
};
