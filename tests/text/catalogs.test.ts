import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { CHARACTERS, parseAction, SIDES } from '../../src/engine/index.ts';
import { wordsIn } from '../../src/text/catalog.ts';
import { counted } from '../../src/text/lv/grammar.ts';
import { lv } from '../../src/text/lv/names.ts';
import { names } from '../../src/text/names.ts';
import { actionLabel } from '../../src/text/play.ts';

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true }).flatMap((name) =>
    /\.tsx?$/.test(String(name)) ? `${folder}/${name}` : [],
  );

/** Every fixed sentence of a catalog's language, by its path. */
const leaves = (words: unknown, path: string): [string, string][] =>
  typeof words === 'string'
    ? [[path, words]]
    : Object.entries(words ?? {}).flatMap(([key, value]) => leaves(value, `${path}.${key}`));

const sentences = (language: 'en' | 'lv') => new Map(leaves(wordsIn(language), ''));
const [english, latvian] = [sentences('en'), sentences('lv')];

describe('Latvian', () => {
  test('has every sentence that English has, lists included', () => {
    expect(english.size).toBeGreaterThan(400);
    expect([...latvian.keys()].sort()).toEqual([...english.keys()].sort());
  });

  test('leaves nothing in English but the name of the game', () => {
    const same = [...english].filter(([path, text]) => latvian.get(path) === text && /[a-z]{3}/.test(text));
    expect(same.map(([, text]) => text)).toEqual(['Stratego']);
  });

  test('keeps common terms in lower case inside a sentence', () => {
    const capitals = [...latvian].filter(([, text]) =>
      /\p{Ll},? (Karog|Nocietinājum|Aizliegt|Spieg)/u.test(text),
    );
    expect(capitals).toEqual([]);
  });

  test('uses the terms of the Latvian rules', () => {
    expect(Object.values(names.lv.power).slice(0, 7).sort()).toEqual(
      [
        'Lidošana',
        'Noteikt ienaidnieku',
        'Loks',
        'Dvarfu cirvis',
        'Ātrums',
        'Atkārtotais uzbrukums',
        'Slaktiņš',
      ].sort(),
    );
    expect([lv.nom('flag'), lv.nom('stronghold'), names.lv.mountDoom, names.lv.forbiddenZone]).toEqual([
      'Karogs',
      'Nocietinājums',
      'Nolemtības kalns',
      'Aizliegtā zona',
    ]);
  });

  test('counts 1 and 21 in the singular, but not 11', () => {
    expect(
      [0, 1, 2, 11, 21, 111].map((count) => counted(count, 'kauliņš', 'kauliņi', 'kauliņu')).join(', '),
    ).toBe('0 kauliņu, 1 kauliņš, 2 kauliņi, 11 kauliņi, 21 kauliņš, 111 kauliņi');
  });

  test.each([
    ['gandalf', 'Gendalfs Gendalfa Gendalfam Gendalfu'],
    ['legolas', 'Legolass Legolasa Legolasam Legolasu'],
    ['soldier', 'Kareivis Kareivja Kareivim Kareivi'],
    ['eowyn', 'Ēovina Ēovinas Ēovinai Ēovinu'],
    ['grima', 'Grīma Grīmas Grīmam Grīmu'],
    ['frodo', 'Frodo Frodo Frodo Frodo'],
  ] as const)('declines %s', (character, forms) => {
    expect([lv.nom, lv.gen, lv.dat, lv.acc].map((form) => form(character)).join(' ')).toBe(forms);
  });

  test('gives every character and side a name of its own', () => {
    const all = [...CHARACTERS, ...SIDES].map(lv.nom);
    expect(new Set(all).size).toBe(all.length);
  });
});

describe('words on screen', () => {
  const WORDED = /^(aria-(label|valuetext|description)|title|alt|placeholder|label|note)$/;

  /** Words written straight into markup, as children or as attributes that are shown or spoken. */
  function literalsIn(source: string): string[] {
    const found: string[] = [];
    function shown(node: ts.Node | undefined): string[] {
      if (!node) return [];
      if (ts.isJsxText(node) || ts.isStringLiteralLike(node)) return [node.text];
      if (ts.isJsxExpression(node) || ts.isParenthesizedExpression(node)) return shown(node.expression);
      if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(shown);
      if (ts.isBinaryExpression(node) && !/[=<>]/.test(node.operatorToken.getText()))
        return shown(node.right);
      if (ts.isTemplateExpression(node))
        return [node.head.text, ...node.templateSpans.map((span) => span.literal.text)];
      return [];
    }
    function visit(node: ts.Node) {
      if (ts.isJsxElement(node) || ts.isJsxFragment(node)) found.push(...node.children.flatMap(shown));
      if (ts.isJsxAttribute(node) && WORDED.test(node.name.getText())) found.push(...shown(node.initializer));
      ts.forEachChild(node, visit);
    }
    visit(ts.createSourceFile('file.tsx', source, ts.ScriptTarget.Latest, true, ts.ScriptKind.TSX));
    return found.filter((text) => /\p{Ll}{2}/u.test(text)).map((text) => text.trim());
  }

  test('are noticed when they stand in markup', () => {
    expect(literalsIn('<p title="One" id="no">Two {a ? "Three" : b} {c && `${d} four`}</p>')).toHaveLength(4);
  });

  test('all come from the catalogs', () => {
    const files = filesIn('src').filter((file) => file.endsWith('.tsx'));
    expect(
      files.flatMap((file) => literalsIn(readFileSync(file, 'utf8')).map((text) => `${file}: ${text}`)),
    ).toEqual([]);
  });
});

test.each([
  ['e4-e5', 'e4 → e5'],
  ['bow e4 e5', 'Longbow, e4 → e5'],
  ['axe e4 f5 d5', 'Dwarven Axe, e4 → d5, f5'],
  ['rampage e6', 'Rampage, e6'],
  ['stop', 'Stop'],
])('a hint or a confirmation words "%s" as "%s"', (action, label) => {
  expect(actionLabel('en', parseAction(action))).toBe(label);
});
