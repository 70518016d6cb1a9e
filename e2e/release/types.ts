import { join } from 'node:path';
import { API, type Checker, SignatureKind, SymbolFlags, type Type, TypeFlags } from 'typescript/sync';
import { root } from '../../electron/scripts/checkout.mjs';

/** A type without its name: what a value of it may be, and the shapes of its parts, by their place in `Types.shapes`. */
export interface Shape {
  is: string[];
  /** Fields by name; "[]" for elements, "[key]" for a record's values, "(0)" for an argument and "()" for a result. */
  has?: Record<string, number>;
}

export interface Types {
  /** What a program hands over, and what it gets back. */
  given: Record<string, number>;
  received: Record<string, number>;
  shapes: Shape[];
}

const plainKinds: [TypeFlags, string][] = [
  [TypeFlags.Any | TypeFlags.Unknown, 'unknown'],
  [TypeFlags.String | TypeFlags.TemplateLiteral, 'string'],
  [TypeFlags.Number, 'number'],
  [TypeFlags.Null, 'null'],
  [TypeFlags.Undefined | TypeFlags.Void, 'undefined'],
];

function kindOf(type: Type): string {
  if (type.isLiteralType()) return JSON.stringify(type.value);
  const plain = plainKinds.find(([flags]) => type.flags & flags)?.[1];
  return plain ?? (type.isObjectType() || type.isIntersectionType() ? 'object' : 'generic');
}

const isOurs = (symbol) => !symbol.declarations.some(({ path }) => /\/lib\.[\w.]+\.d\.ts$|\/@types\//.test(path));

function partsOf(checker: Checker, type: Type): [string, Type][] {
  if (checker.isArrayType(type) || checker.isTupleType(type)) {
    return checker.getTypeArguments(type).map((element) => ['[]', element]);
  }
  if (type.getSymbol()?.name === 'Promise') return [['await', checker.getTypeArguments(type)[0]]];
  const signatures = [SignatureKind.Call, SignatureKind.Construct].flatMap((kind) =>
    checker.getSignaturesOfType(type, kind),
  );
  return [
    ...type.getProperties().flatMap((field) => (isOurs(field) ? [[field.name, checker.getTypeOfSymbol(field)]] : [])),
    ...type.getIndexInfos().map(({ valueType }) => ['[key]', valueType]),
    ...signatures.flatMap((signature) => [
      ...signature.parameters.map((_, at) => [`(${at})`, checker.getParameterType(signature, at)]),
      ['()', checker.getReturnTypeOfSignature(signature)],
    ]),
  ];
}

/** The members of a union are merged into one shape, so that their order and their names do not matter. */
function shapeTable(checker: Checker) {
  const shapes: Shape[] = [];
  const places = new Map<string, number>();
  function placeOf(types: Type[]): number {
    const members = [...new Set(types.flatMap((type) => (type.isUnionType() ? type.getTypes() : [type])))];
    const key = members
      .map(({ id }) => id)
      .sort()
      .join();
    if (places.has(key)) return places.get(key);
    const shape: Shape = { is: [...new Set(members.map(kindOf))].sort() };
    places.set(key, shapes.push(shape) - 1);
    const parts = members.flatMap((type) => (kindOf(type) === 'object' ? partsOf(checker, type) : []));
    for (const name of new Set(parts.map(([part]) => part))) {
      shape.has ??= {};
      shape.has[name] = placeOf(parts.flatMap(([part, type]) => (part === name ? [type] : [])));
    }
    return places.get(key);
  }
  return { shapes, placeOf };
}

/** The types of everything that the library exports, and of each call's input and output, as the compiler sees them. */
export function readTypes(entry = join(__dirname, 'entry.ts')): Types {
  const api = new API({ cwd: root });
  try {
    const { options } = api.parseConfigFile(join(root, 'electron/tsconfig.json'));
    const { checker } = api.createProgram([entry], options).getProject();
    const { shapes, placeOf } = shapeTable(checker);
    const types: Types = { given: {}, received: {}, shapes };
    for (const exported of checker.getExportsOfModule(checker.getSymbolOfSourceFile(entry))) {
      const symbol = exported.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
      const isValue = symbol.flags & SymbolFlags.Value;
      const type = isValue ? checker.getTypeOfSymbol(symbol) : checker.getDeclaredTypeOfSymbol(symbol);
      types[exported.name === 'Inputs' ? 'given' : 'received'][exported.name] = placeOf([type]);
    }
    return types;
  } finally {
    api.close();
  }
}

/** The exported types of what a program hands to the library. */
const handedOver = [
  'AnalyseRequest',
  'Host',
  'JudgeDefinition',
  'JudgedClaim',
  'JudgeRequest',
  'KeyStore',
  'ScoringSettings',
];

const isLiteral = (kind: string) => /^["\d]/.test(kind);

function admits({ is }: Shape, kind: string): boolean {
  const wider = isLiteral(kind) && (kind.startsWith('"') ? 'string' : 'number');
  return is.some((own) => own === kind || own === wider || own === 'unknown');
}

/** Every way in which a program written against the `released` types could fail with the `present` ones. */
export function typeBreaks(released: Types, present: Types): string[] {
  const breaks: string[] = [];
  const seen = new Set<string>();
  function compare(path: string, then: number, now: number | undefined, given: boolean): void {
    if (now === undefined) return void breaks.push(`${path} is gone`);
    if (seen.size === seen.add([then, now, given].join()).size) return;
    const [before, after] = [released.shapes[then], present.shapes[now]];
    for (const kind of before.is) {
      // A result may become more certain, but a value that programs compare with must stay.
      if ((given || isLiteral(kind)) && !admits(after, kind)) breaks.push(`${path} can no longer be ${kind}`);
    }
    for (const kind of given ? [] : after.is) {
      const joinsOthers = isLiteral(kind) && before.is.some(isLiteral);
      if (!joinsOthers && !admits(before, kind)) breaks.push(`${path} can now be ${kind}`);
    }
    const turns = (part: string) => /^\(\d+\)$/.test(part);
    for (const [part, place] of Object.entries(before.has ?? {})) {
      compare(`${path}.${part}`, place, after.has?.[part], given !== turns(part));
    }
    for (const [part, place] of Object.entries(after.has ?? {})) {
      const isNew = before.has?.[part] === undefined && before.is.includes('object');
      // A new call is a new field of `Inputs`, which nobody has to give.
      const mustBeGiven = given !== turns(part) && path !== 'Inputs' && !admits(present.shapes[place], 'undefined');
      if (isNew && mustBeGiven) breaks.push(`${path}.${part} is now required`);
    }
  }
  for (const side of ['given', 'received'] as const) {
    for (const [name, place] of Object.entries(released[side])) {
      compare(name, place, present[side][name], side === 'given' || handedOver.includes(name));
    }
  }
  return breaks;
}
