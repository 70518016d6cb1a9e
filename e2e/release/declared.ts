import type { Command, Option } from 'commander';
import { z } from 'zod';
import { bin, main, types } from '../../package.json';
import { routes } from '../../shared/bridge';

/** By place: one thing that programs may rely on, which must stay as it is. */
export type Facts = Record<string, unknown>;

/** By place: what is refused or demanded, which may loosen and never tighten. */
export type Limits = Record<string, Record<string, unknown>>;

const upperBounds = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'];
const lowerBounds = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'];
const otherLimits = ['pattern', 'format', 'integer', 'closed'];

function walk(path: string, schema, facts: Facts, limits: Limits): void {
  const own = { ...schema, integer: schema.type === 'integer', closed: schema.additionalProperties === false };
  const named = [...upperBounds, ...lowerBounds, ...otherLimits];
  limits[path] = { ...limits[path] };
  for (const name of named) if (own[name] !== undefined && own[name] !== false) limits[path][name] = own[name];
  // An object's default is made of its fields' defaults, which are pinned one by one.
  if ('default' in schema && schema.type !== 'object') facts[`default of ${path}`] = schema.default;
  for (const option of schema.anyOf ?? []) walk(path, option, facts, limits);
  for (const [name, field] of Object.entries(schema.properties ?? {})) walk(`${path}.${name}`, field, facts, limits);
  if (schema.items) walk(`${path}[]`, schema.items, facts, limits);
}

const trialValues = ['0', '0.5', '1', '20', '100', '1024', '1000000', '10%'];

function acceptedBy({ argChoices, parseArg }: Option): string[] {
  if (argChoices || !parseArg) return argChoices ?? [];
  return trialValues.filter((value) => {
    try {
      return parseArg(value, undefined) !== undefined;
    } catch {
      return false;
    }
  });
}

function describeCommand(command: Command, facts: Facts, limits: Limits): void {
  const name = command.name();
  facts[`command ${name}`] = true;
  const demands = [
    ...command.registeredArguments.flatMap(({ required }, at) => (required ? [`argument ${at + 1}`] : [])),
    ...command.options.flatMap(({ mandatory, long }) => (mandatory ? [long] : [])),
  ];
  limits[name] = Object.fromEntries(demands.map((demand) => [`needs ${demand}`, true]));
  command.registeredArguments.forEach(({ variadic }, at) => {
    facts[`${name} argument ${at + 1}`] = true;
    if (variadic) facts[`${name} argument ${at + 1} takes many`] = true;
  });
  for (const option of command.options) {
    const place = `${name} ${option.long}`;
    facts[place] = option.required ? 'takes a value' : 'stands alone';
    limits[place] = option.argChoices || option.parseArg ? { checked: true } : {};
    if (option.short) facts[`${name} ${option.short}`] = option.long;
    if (option.variadic) facts[`${place} takes many`] = true;
    if (option.defaultValue !== undefined) facts[`default of ${place}`] = option.defaultValue;
    for (const value of acceptedBy(option)) facts[`${place} accepts ${value}`] = true;
  }
}

/** What the table of calls, the commands, the routes and package.json declare. */
export function readDeclared(calls, program: Command): { facts: Facts; limits: Limits } {
  const facts: Facts = { 'package main': main, 'package types': types, 'package bin': bin };
  const limits: Limits = {};
  for (const route of Object.values(routes)) facts[`route ${route}`] = true;
  for (const [name, { input, allowedWhileBlind }] of Object.entries(calls)) {
    if (allowedWhileBlind) facts[`${name} is allowed while blind`] = true;
    walk(name, z.toJSONSchema(input, { io: 'input', unrepresentable: 'any' }), facts, limits);
  }
  for (const command of program.commands) describeCommand(command, facts, limits);
  return { facts, limits };
}

export function factBreaks(released: Facts, present: Facts): string[] {
  return Object.entries(released).flatMap(([place, value]) => {
    if (!(place in present)) return [`${place} is gone`];
    const [before, after] = [value, present[place]].map((it) => JSON.stringify(it));
    return before === after ? [] : [`${place} was ${before}, and is ${after}`];
  });
}

export function limitBreaks(released: Limits, present: Limits): string[] {
  return Object.entries(released).flatMap(([place, before]) =>
    Object.entries(present[place] ?? {}).flatMap(([name, now]) => {
      const looser = upperBounds.includes(name) ? now > before[name] : lowerBounds.includes(name) && now < before[name];
      return now === before[name] || looser ? [] : [`${place} has a tighter limit: ${name} ${now}`];
    }),
  );
}
