// The arrows of docs/architecture.md: what each folder of src may import.
const CODE = {
  engine: [],
  ai: ['engine'],
  host: ['engine'],
  text: ['engine'],
  campaign: ['engine'],
  storage: ['engine', 'host', 'text'],
  table: ['engine', 'ai', 'campaign', 'host', 'storage'],
  flow: ['engine', 'campaign', 'table', 'text'],
  scene: ['engine', 'text'],
  ui: ['engine', 'campaign', 'flow', 'scene', 'storage', 'text'],
  playback: ['engine', 'host'],
  replay: ['engine', 'ai', 'flow', 'playback', 'storage', 'text', 'ui'],
  show: ['engine', 'ai', 'host', 'flow', 'playback', 'scene', 'storage', 'text', 'ui'],
  server: ['engine', 'host'],
  cli: ['engine', 'ai', 'text', 'server', 'storage'],
};

// Text makes sentences of other folders' codes, so it may name their types. A battle names a level and languages.
const TYPES_ONLY = { text: ['ai', 'host', 'table'], campaign: ['ai', 'text'] };

const arrows = (name, folder, allowed, dependencyTypesNot = []) => ({
  name,
  severity: 'error',
  from: { path: `^src/${folder}/` },
  to: { path: '^src/', pathNot: `^src/(${[folder, ...allowed].join('|')})/`, dependencyTypesNot },
});

export default {
  forbidden: [
    ...Object.entries(CODE).flatMap(([folder, allowed]) => [
      arrows(`${folder}-imports`, folder, [...allowed, ...(TYPES_ONLY[folder] ?? [])]),
      ...(TYPES_ONLY[folder] ? [arrows(`${folder}-imports-code`, folder, allowed, ['type-only'])] : []),
    ]),
    {
      // These hold whole games. The show's chart and panels get only the frames that its scripts make of them.
      name: 'show-keeps-secrets',
      severity: 'error',
      from: { path: '^src/show/', pathNot: '^src/show/(games|script)/' },
      to: {
        path: '^src/(ai/|host/|playback/recording|show/games/)',
        pathNot: '^src/ai/chance\\.ts$',
        dependencyTypesNot: ['type-only'],
      },
    },
    {
      name: 'engine-stands-alone',
      severity: 'error',
      from: { path: '^src/engine/' },
      to: { pathNot: '^src/engine/' },
    },
    // Imports of types and dynamic imports count: a ring of files cannot be read one at a time.
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true },
    },
  ],
  options: { doNotFollow: { path: 'node_modules' }, tsPreCompilationDeps: true },
};
