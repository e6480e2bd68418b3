// Writes docs/statechart.md from the machine itself. A test fails when the page is out of date.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { flowMachine } from '../src/flow/machine.ts';

const nameOf = (node: AnyStateNode): string => node.path.join('_');
const childrenOf = (node: AnyStateNode): AnyStateNode[] => Object.values(node.states);
const allUnder = (node: AnyStateNode): AnyStateNode[] => [node, ...childrenOf(node).flatMap(allUnder)];

function labelOf(event: string, guard: unknown): string {
  const named = typeof guard === 'string' ? guard : (guard as { params?: unknown } | undefined)?.params;
  const cause = event.replace(/^xstate\.(after|done|error).*/, '$1');
  return [cause, typeof named === 'string' ? `[${named}]` : ''].filter(Boolean).join(' ');
}

const transitionsOf = (node: AnyStateNode): AnyTransitionDefinition[] => [
  ...[...node.transitions.values()].flat(),
  ...(node.always ?? []),
];

/**
 * One level of the chart. A transition is drawn between the children of `parent` that hold its two ends. An end
 * that lies outside goes by its whole path.
 */
function diagram(parent: AnyStateNode): string {
  const holder = (node: AnyStateNode): AnyStateNode | undefined =>
    childrenOf(parent).find((child) => allUnder(child).includes(node));
  const edges = new Map<string, Set<string>>();
  const outside = new Set<AnyStateNode>();
  for (const source of allUnder(flowMachine.root))
    for (const { eventType, guard, target: [target] = [] } of transitionsOf(source)) {
      if (!target || holder(source) === holder(target) || (source === parent && !holder(target))) continue;
      const [from, to] = [source, target].map((end) => {
        if (end === parent) return end === source ? 'any' : '[*]';
        if (!holder(end)) outside.add(end);
        return nameOf(holder(end) ?? end);
      });
      const edge = `${from} --> ${to}`;
      edges.set(edge, (edges.get(edge) ?? new Set<string>()).add(labelOf(eventType, guard)));
    }
  const lines = [
    ...childrenOf(parent).map((child) => `state "${child.key}" as ${nameOf(child)}`),
    ...[...outside].map((node) => `state "${node.path.join('.')}" as ${nameOf(node)}`),
    ...parent.initial.target.map((first) => `[*] --> ${nameOf(first)}`),
    ...[...edges].map(([edge, labels]) =>
      [edge, [...labels].filter(Boolean).join(', ')].filter(Boolean).join(': '),
    ),
  ];
  const notes = childrenOf(parent).flatMap((child) =>
    child.description ? `- \`${child.key}\`: ${child.description}` : [],
  );
  return [
    `## ${parent.path.join('.') || 'Top level'}`,
    ['```mermaid', 'stateDiagram-v2', ...lines.map((line) => `  ${line}`), '```'].join('\n'),
    ...(notes.length > 0 ? [notes.join('\n')] : []),
  ].join('\n\n');
}

export const statechartPage = (): string =>
  [
    '# The statechart',
    'Generated from `src/flow/machine.ts` by `npm run statechart`, one level at a time. `any` stands for every state of that level. A state of another level goes by its whole path. Events that change no state are left out.',
    'The central loop is in [game.play](#gameplay): `turn`, `sending`, `resolving`, and by way of `game.routing` to whoever is next.',
    ...allUnder(flowMachine.root)
      .filter((node) => node.type === 'compound')
      .map(diagram),
  ].join('\n\n') + '\n';

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync('docs/statechart.md', statechartPage());
